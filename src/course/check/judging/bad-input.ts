// Requirement: bad input does not win, end the game or count as a guess, and no valid guess is refused.

import {
  closingNumbers,
  type Evidence,
  has,
  hintsOf,
  isLost,
  isWon,
  ofKind,
  type SeenRound,
  statesCount,
} from "../evidence.js";
import { badInputsFor, GUESSES_AFTER_BAD_INPUT, typeBadInput } from "../playing/plans.js";
import * as words from "../words.js";
import { type Finding, fail, pass, type Requirement, refusedGuess, upTo } from "./finding.js";

/** A trial types its bad input twice, and a game may count one or both. */
const BAD_LINES_COUNTED = [1, 2];

export const badInput: Requirement = {
  dependsOn: ["errors"],
  judge(evidence) {
    const findings = badInputsFor(evidence.rules).map((typed) => judgeInput(typed, evidence));
    const fault = refusedGuess(evidence) ?? findings.find((finding) => finding?.result === "fail");
    return fault ?? (findings.includes(undefined) ? undefined : findings[0]);
  },
  plan({ rules }, count) {
    const inputs = badInputsFor(rules);
    return typeBadInput(rules, inputs[count % inputs.length] ?? "", count);
  },
};

function judgeInput(typed: string, { rounds: all, rules }: Evidence): Finding | undefined {
  const rounds = all.filter(({ trial }) => trial.badInput === typed);
  const misses = ({ turns }: SeenRound): number => turns.filter((turn) => has(turn, "miss")).length;
  // This is the limit that the game really has, so that a wrong limit fails only `limit`.
  const usual = Math.max(0, ...ofKind(all, "edges").map(misses));
  for (const round of rounds) {
    const [first] = round.replies;
    const last = round.replies.findLast(({ role }) => role === "bad-input");
    if (has(last, "won")) return fail(words.badInputText(typed, "won"), upTo(round, last));
    if (has(last, "hung")) return fail(words.badInputText(typed, "stuck"), upTo(round, last));
    // If the game ends even after a valid miss, bad input is not the cause of its ending.
    const isOver =
      has(last, "ended") || (has(last, "lost") && has(last, "asked") && last === first);
    if (isOver && usual > 0) return fail(words.badInputText(typed, "ended"), upTo(round, last));
    // "Too low" may be part of a refusal of -5, so a number must get just what a miss gets.
    const isTaken = typed === "abc" || (rules.limit === undefined && first?.isRoutine);
    if (first && isTaken && hintsOf(first).length === 1)
      return fail(words.badInputText(typed, "hinted"), upTo(round, first));
  }
  const wins = ofKind(all, "win").filter((round) => showsCount(round));
  if (rules.limit === undefined && wins.length > 1 && wins.every(statesCount))
    return judgeCount(typed, rounds.filter(showsCount));
  const wanted = Math.max(1, Math.min(usual, rules.limit ?? GUESSES_AFTER_BAD_INPUT));
  if (rounds.some((round) => misses(round) >= wanted)) return pass(words.SURVIVES_BAD_INPUT);
  // One short game could be a lucky win whose wording we have not learnt, so a failure needs two.
  const [proof, another] = rounds.filter(
    (round) => isLost(round) && round.turns.length <= usual && round.last?.isRoutine,
  );
  return (
    proof &&
    another &&
    fail(words.usesGuessText(typed, proof.turns.length), upTo(proof, proof.last))
  );
}

/** A win on the first guess may be worded differently, and the number must not pass for the count. */
function showsCount(round: SeenRound): boolean {
  return isWon(round) && ![1, round.last?.guess].includes(round.turns.length);
}

/** For a game whose win states the count, which should leave out the bad input. */
function judgeCount(typed: string, wins: readonly SeenRound[]): Finding | undefined {
  const isAdded = (round: SeenRound): boolean =>
    BAD_LINES_COUNTED.some((extra) => closingNumbers(round).includes(round.turns.length + extra));
  const [proof, another] = wins.filter((round) => !statesCount(round) && isAdded(round));
  if (proof && another) return fail(words.countsInputText(typed, proof.turns.length), proof);
  return wins.some((round) => statesCount(round) && !isAdded(round))
    ? pass(words.SURVIVES_BAD_INPUT)
    : undefined;
}
