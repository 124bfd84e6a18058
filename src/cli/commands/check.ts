// `guess check`.

import { setTimeout as sleep } from "node:timers/promises";
import type { Options } from "../../core/modes/options.js";
import { printable } from "../../core/text/safe.js";
import { assignmentFrom, type CheckOptions } from "../../course/assignments/assignment.js";
import { readAssignmentFile } from "../../course/assignments/file.js";
import { unknown } from "../../course/check/judging/finding.js";
import { findingLines, findingsJson, learntWordingOf } from "../../course/check/report.js";
import { runChecks } from "../../course/check/run.js";
import { bestObserver } from "../../course/programs/activity.js";
import { readJobs, readSeconds } from "../../course/programs/options.js";
import { hasWindowsLineEnds, isBareScript } from "../../course/programs/script.js";
import { type GameStarter, starterFor } from "../../course/programs/starter.js";
import { WINDOWS_LINE_ENDS } from "../../course/programs/words.js";
import { ComputerFailure, reasonFor, usageError } from "../io/failure.js";
import { print, show, showProgress } from "../io/output.js";
import { exitOnSignals } from "../io/signals.js";

export async function check(
  name: string,
  typed: string[],
  options: Options,
  given: CheckOptions,
): Promise<void> {
  const assignment = assignmentFrom(readAssignmentFile(name), options, given);
  const [timeoutMs, jobs] = [readSeconds(given) * 1000, readJobs(given)];
  if (!typed[0]) throw usageError("The game's command is empty.");
  const command = isBareScript(typed[0]) ? ["bash", ...typed] : typed;

  exitOnSignals();
  try {
    const start = withProgress(await starterFor(command, process.cwd(), bestObserver()));
    const config = { assignment, command, start, clock: { now: Date.now, sleep }, timeoutMs, jobs };
    const { verdicts, session } = await runChecks(config).finally(() => showProgress(""));
    const findings = verdicts.map((each) =>
      each.id === "errors" && each.result === "fail" && hasWindowsLineEnds(command)
        ? { ...each, message: `${each.message} ${WINDOWS_LINE_ENDS}` }
        : each,
    );
    process.exitCode = findings.every(({ result }) => result === "pass") ? 0 : 1;
    if (given.json) print(printable(JSON.stringify(findingsJson(findings, session))));
    else show(findingLines(findings, learntWordingOf(session)));
  } catch (cause) {
    const error = reasonFor(cause);
    const findings = assignment.requirements.map((id) => ({ id, ...unknown(error) }));
    // With --json, print a report even now, so that a marking script gets one for every student.
    const isComputerAtFault = cause instanceof ComputerFailure;
    const json = { ...findingsJson(findings, error), isComputerAtFault };
    if (given.json) print(printable(JSON.stringify(json)));
    throw cause;
  }
}

function withProgress(start: GameStarter): GameStarter {
  let games = 0;
  return (draw) => {
    showProgress(`Playing game ${++games}`);
    return start(draw);
  };
}
