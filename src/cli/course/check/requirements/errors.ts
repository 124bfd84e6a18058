// Requirement: the game runs with no fatal signal, traceback, endless output or shell error.

import { basename } from "node:path";
import escapeStringRegexp from "escape-string-regexp";
import {
  type Evidence,
  type Finding,
  fail,
  gameUpTo,
  pass,
  type Requirement,
  unknown,
} from "../finding.js";
import { type Exchange, hasEnded, repliesOf } from "../game.js";
import { missAtEdges, playToWin } from "../plans.js";
import type { Round } from "../round.js";
import { linesOf, maskNumbers } from "../text.js";
import * as words from "../words.js";
import { badInput, badInputsFor } from "./bad-input.js";

/** A crash report from Python, Java, Node, Rust, Go or Perl. */
const TRACEBACK =
  /Traceback \(most recent call last\):|^ {2}File ".*", line \d+\n|Exception in thread "|\n {4}at .*:\d+:\d+\)?\n|thread '.*' .*panicked at|goroutine \d+ \[running\]|^(?:Undefined subroutine|Can't (?:locate|call|use)|Illegal division) .* line \d+/m;

export const errors: Requirement = {
  judge(evidence) {
    const { rounds, takesGuesses, assignment, rules } = evidence;
    const [start] = rounds;
    const opening = start?.exchanges.at(-1);
    if (start && opening && start.exchanges.length <= assignment.introLines.length + 1) {
      const errorKind = errorKindOf(opening, evidence) ?? (hasEnded(opening) && "no-guess");
      if (errorKind) return fail(words.errorText(errorKind, opening.signal), start);
    }
    // If we never reached a guess, our own input may have caused a crash. We blame the game only if
    // it crashed every time.
    if (!takesGuesses) {
      const faults = rounds.map((round) => firstErrorIn(round, evidence, round.opening + 1));
      return faults.includes(undefined) ? unknown(words.NOT_REACHED) : faults[0];
    }
    const played = rounds.filter(({ kind }) => kind !== "probe");
    const [fault] = played
      .flatMap((round) => firstErrorIn(round, evidence) ?? [])
      .sort((a, b) => transcriptLength(a) - transcriptLength(b));
    const inputs = assignment.requirements.includes("bad-input") ? badInputsFor(rules) : [];
    const hasTriedAll = inputs.every((typed) => played.some((round) => round.badInput === typed));
    return fault ?? (hasTriedAll ? pass(words.NO_ERRORS) : undefined);
  },
  plan(evidence, count) {
    if (evidence.assignment.requirements.includes("bad-input") && count % 10 < 5)
      return badInput.plan(evidence, count);
    return count % 3 === 0 ? missAtEdges(evidence, count) : playToWin(evidence, count);
  },
};

/** Whether the round ended in an error. With "printed", a fatal signal does not count. */
export function hasError(round: Round, evidence: Evidence, only?: "printed"): boolean {
  const { last } = round;
  const errorKind = last && errorKindOf(last, evidence);
  return errorKind !== undefined && !(only && errorKind === "signal");
}

/**
 * Finds the first error up to the end of the round. Later errors are ignored, since our answer to
 * "Play again?" may be one that the assignment never asked the game to handle.
 */
function firstErrorIn(
  round: Round,
  evidence: Evidence,
  until = round.last?.index,
): Finding | undefined {
  for (const [index, exchange] of round.exchanges.entries()) {
    const errorKind = index <= (until ?? index) && errorKindOf(exchange, evidence);
    if (errorKind) return fail(words.errorText(errorKind, exchange.signal), gameUpTo(round, index));
  }
  return undefined;
}

function errorKindOf(
  { printed, end }: Exchange,
  { command }: Evidence,
): words.ErrorKind | undefined {
  // The shell starts its complaints with the script's name, which a game's own "line 1:" lacks.
  const names = ["sh", ...command.map((word) => basename(word))].filter((name) =>
    /^\S+$/.test(name),
  );
  const fromShell = String.raw`(?:${names.map(escapeStringRegexp).join("|")}): (?:-c: )?(?:line )?\d+: `;
  if (new RegExp(fromShell).test(printed)) return "shell";
  if (TRACEBACK.test(printed)) return "traceback";
  if (end === "signal" || end === "flood") return end;
  // A loop that prints slowly never reaches the size limit, but repeats a line until the timeout.
  const lines = end === "timeout" ? linesOf(printed).map(maskNumbers) : [];
  return lines.filter((line) => line === lines.at(-2)).length > 3 ? "flood" : undefined;
}

function transcriptLength({ proof }: Finding): number {
  return proof?.[0] ? repliesOf(proof[0]).length : 0;
}
