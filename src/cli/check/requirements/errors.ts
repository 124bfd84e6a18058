// No fatal signal, traceback, flood or error from the shell.

import { basename } from "node:path";
import { MOMENT_MS } from "../../programs/processes.js";
import { hasWindowsLineEnds } from "../../programs/script.js";
import type { Attempt } from "../attempt.js";
import type { Checker } from "../checker.js";
import type { Finding, Sighting } from "../finding.js";
import { faultIn, isProved, pass, sighting } from "../finding.js";
import { literally } from "../listening.js";
import type { Breakdown } from "../words.js";
import { breakdownText, NO_ERRORS } from "../words.js";

/** Python's, Java's, Node's, Rust's and Go's. */
const TRACEBACK =
  /Traceback \(most recent call last\):|^ {2}File ".*", line \d+\n|Exception in thread "|\n {4}at .*:\d+:\d+\)?\n|thread '.*' .*panicked at|goroutine \d+ \[running\]/m;

export async function checkErrors(checker: Checker): Promise<Finding> {
  const { attempts, command, playUntil } = checker;
  const sightings = (): Sighting[] =>
    attempts.flatMap((attempt) => (attempt.isDisturbed ? [] : (errorIn(attempt, command) ?? [])));
  const [first] = sightings();
  if (first) {
    const lines = first.transcript
      .flatMap(({ typed }) => typed ?? [])
      .slice(checker.assignment.first.length);
    await playUntil(
      () => isProved(sightings()),
      async (attempt) => {
        for (const line of lines) await attempt.type(line);
        await attempt.terminal.quiet(MOMENT_MS + checker.habits.firstAnswerMs);
      },
      4,
      checker.timeoutMs,
    );
  }
  return faultIn(sightings()) ?? pass(NO_ERRORS);
}

export function errorIn(attempt: Attempt, command: readonly string[]): Sighting | undefined {
  const { terminal } = attempt;
  // The shell starts its complaints with the script's name, which a game's own "line 1:" lacks.
  const names = ["bash", "sh", ...command, ...command.map((word) => basename(word))].filter(
    (name) => /^\S+$/.test(name),
  );
  const fromShell = new RegExp(
    String.raw`(?:${names.map(literally).join("|")}): (?:-c: )?(?:line )?\d+: `,
  );
  const end = terminal.end();
  const told = (breakdown: Breakdown, place?: number): Sighting =>
    sighting(
      attempt,
      breakdownText(
        breakdown,
        end?.cause === "signal" ? end.notice : "",
        hasWindowsLineEnds(command),
      ),
      place,
    );

  for (const [place, { printed }] of terminal.exchanges().entries()) {
    if (fromShell.test(printed)) return told("shell", place);
    if (TRACEBACK.test(printed)) return told("traceback", place);
  }
  return end && end.cause !== "exit" ? told(end.cause) : undefined;
}
