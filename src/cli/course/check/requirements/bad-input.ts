// Requirement: bad input does not win, end the game or use up a guess, and no valid guess is refused.

import { has, hintsOf, isLost } from "../events.js";
import type { Evidence } from "../evidence.js";
import { type Finding, fail, pass, type Requirement, refusedGuess, upTo } from "../finding.js";
import { badInputsFor, typeBadInput } from "../plans.js";
import * as words from "../words.js";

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
  const rounds = all.filter(({ game }) => game.badInput === typed);
  // This is the limit that the game really has, so that a wrong limit fails only `limit`.
  const usual = Math.max(
    ...all.map(({ game, turns }) =>
      game.kind === "edges" ? turns.filter((turn) => has(turn, "miss")).length : 0,
    ),
  );
  for (const round of rounds) {
    const [first] = round.replies;
    const last = round.last?.role === "bad-input" ? round.last : undefined;
    if (has(last, "won")) return fail(words.badInputText(typed, "won"), upTo(round, last));
    if (has(last, "hung")) return fail(words.badInputText(typed, "stuck"), upTo(round, last));
    // If the game ends even after a valid miss, bad input is not the cause of its ending.
    if (has(last, "ended") && usual > 0)
      return fail(words.badInputText(typed, "ended"), upTo(round, last));
    if (typed === "abc" && first && hintsOf(first).length === 1)
      return fail(words.badInputText(typed, "hinted"), upTo(round, first));
  }
  const wanted = Math.max(1, Math.min(usual, rules.limit ?? 3));
  if (rounds.some(({ turns }) => turns.filter((turn) => has(turn, "miss")).length >= wanted))
    return pass(words.SURVIVES_BAD_INPUT);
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
