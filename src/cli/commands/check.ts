// `guess check`.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { spawn } from "@lydell/node-pty";
import type { Options } from "../../core/modes/options.js";
import type { CheckOptions } from "../check/assignment.js";
import { readAssignment } from "../check/assignment.js";
import { newChecker } from "../check/checker.js";
import { unsure } from "../check/finding.js";
import { findingsJson, showFindings } from "../check/report.js";
import { runChecks } from "../check/run.js";
import { Failure, reasonFor, usageError } from "../io/failure.js";
import { print, showProgress } from "../io/output.js";
import { exitOnSignals } from "../io/signals.js";
import { readJobs, readSeconds } from "../programs/options.js";
import { startPiped } from "../programs/pipes.js";
import { endWithChildren, environmentWith, IS_WINDOWS } from "../programs/processes.js";
import { isBareScript } from "../programs/script.js";
import { cannotStartText } from "../programs/words.js";

export async function check(
  name: string,
  typed: string[],
  options: Options,
  given: CheckOptions,
): Promise<void> {
  const assignment = readAssignment(name, options, given);
  const [timeoutMs, jobs] = [readSeconds(given) * 1000, readJobs(given)];
  if (!typed[0]) throw usageError("The game's command is empty.");
  const command = isBareScript(typed[0]) ? ["bash", ...typed] : typed;

  exitOnSignals();
  const scratch = mkdtempSync(join(tmpdir(), "guess-"));
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  try {
    const launch = await loadTerminals();
    await requireStart(command, scratch);
    const findings = await runChecks(
      newChecker({ launch, assignment, command, scratch, timeoutMs, jobs }),
    ).finally(() => showProgress(""));
    process.exitCode = findings.every(({ result }) => result === "pass") ? 0 : 1;
    if (given.json) print(findingsJson(findings));
    else showFindings(findings);
  } catch (cause) {
    const error = reasonFor(cause);
    // A gradebook needs a row for this student too.
    if (given.json)
      print(
        findingsJson(
          assignment.requirements.map((id) => ({ id, ...unsure(error) })),
          error,
        ),
      );
    throw cause;
  }
}

/** It is native code, so it is neither bundled nor needed by any other command. */
async function loadTerminals(): Promise<typeof spawn> {
  if (IS_WINDOWS) throw new Failure("guess check needs Linux or macOS. On Windows, run it in WSL.");
  try {
    return (await import("@lydell/node-pty")).spawn;
  } catch {
    throw new Failure(
      "guess check needs the optional package @lydell/node-pty. Install guess again, without --omit=optional.",
    );
  }
}

/** On a terminal, a command that cannot start would look like a game that prints an error. */
async function requireStart(command: readonly string[], scratch: string): Promise<void> {
  const { child, close } = await startPiped(
    command,
    environmentWith({ GUESS_DATA_DIR: scratch }),
  ).catch((error: unknown) => {
    throw new Failure(cannotStartText(command[0] ?? "", error, "game"));
  });
  endWithChildren(child.pid ?? 0);
  close();
}
