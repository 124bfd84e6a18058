// Requirement: the number changes from game to game.

import {
  type Evidence,
  fail,
  gameUpTo,
  pass,
  type Requirement,
  repeatsToRuleOutLuck,
  unknown,
} from "../finding.js";
import { CLOCK_TICK_MS } from "../game.js";
import { playToWin } from "../plans.js";
import { isLost, isWon, type Round, revealedNumbers } from "../round.js";
import * as words from "../words.js";
import { unreliableHints } from "./hints.js";

export const random: Requirement = {
  judge(evidence) {
    const known = evidence.rounds.filter((round) => secretNumberOf(round, evidence) !== undefined);
    const [number, other] = new Set(known.map((round) => secretNumberOf(round, evidence)));
    if (other !== undefined) return pass(words.NUMBER_CHANGES);
    if (number === undefined)
      return unreliableHints(evidence) && unknown(words.dependsOnText("hints"));

    // Games that start within a second may share a seed from the clock, so they count as one.
    const spacedOut: Round[] = [];
    for (const round of known)
      if (round.startedAt - (spacedOut.at(-1)?.startedAt ?? -Infinity) >= CLOCK_TICK_MS)
        spacedOut.push(round);
    if (spacedOut.length <= repeatsToRuleOutLuck(evidence.rules)) return undefined;
    const proof = spacedOut
      .slice(0, 2)
      .map((round) => gameUpTo(round, round.last?.index ?? Infinity));
    return fail(words.fixedNumberText(number, spacedOut.length), ...proof);
  },
  plan: playToWin,
};

/** The round's number: the winning guess or, if the hints are unusable, the number a loss names. */
export function secretNumberOf(round: Round, { wording, rules }: Evidence): number | undefined {
  if (round.kind === "bad-input") return undefined;
  if (isWon(round)) return round.misses < (rules.limit ?? Infinity) ? round.last.guess : undefined;
  if (!isLost(round) || wording.basis === "tested") return undefined;
  const named = new Set(revealedNumbers(round, [], round.last));
  for (const other of [rules.min, rules.max, rules.limit ?? 0, 0]) named.delete(other);
  return named.size === 1 ? [...named][0] : undefined;
}
