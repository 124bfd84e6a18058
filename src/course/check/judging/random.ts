// Requirement: the number changes from game to game.

import { size } from "../../../core/game/range.js";
import {
  CLOCK_TICK_MS,
  type Evidence,
  isLost,
  isWon,
  ofKind,
  ordinary,
  type SeenRound,
} from "../evidence.js";
import { playToWin } from "../playing/plans.js";
import * as words from "../words.js";
import { fail, pass, type Requirement, repeatsToRuleOutLuck, upTo } from "./finding.js";

/** Two different endings could be a loss and a lucky win. */
const REVEALS_WANTED = 3;

export const random: Requirement = {
  dependsOn: ["errors", "hints"],
  needsClock: true,
  judge(evidence) {
    const { rounds, rules, candidates } = evidence;
    const known = ordinary(rounds);
    const lefts = known.map(candidates);
    const common = {
      min: Math.max(...lefts.map(({ min }) => min)),
      max: Math.min(...lefts.map(({ max }) => max)),
    };
    if (size(common) === 0 || revealedNumbers(known, evidence).size >= REVEALS_WANTED)
      return pass(words.NUMBER_CHANGES);

    // Games that start within a second may share a seed from the clock, so they count as one.
    const spacedOut: SeenRound[] = [];
    for (const round of known.filter(isWon))
      if (round.trial.startedAt - (spacedOut.at(-1)?.trial.startedAt ?? -Infinity) >= CLOCK_TICK_MS)
        spacedOut.push(round);
    if (spacedOut.length <= repeatsToRuleOutLuck(rules)) return undefined;
    const proof = spacedOut.slice(0, 2).map((round) => upTo(round, round.last));
    return fail(words.fixedNumberText(common.min, spacedOut.length), ...proof);
  },
  plan: ({ rules }, count) => playToWin(rules, count),
};

/** What the losses name, other than our last guess. It shows a change even where no hint does. */
function revealedNumbers(rounds: readonly SeenRound[], { rules }: Evidence): Set<string> {
  const losses = ofKind(rounds, "edges").filter(
    (round) => isLost(round) && round.turns.length === rules.limit,
  );
  return new Set(
    losses.map(({ last }) => `${last?.newNumbers.filter((number) => number !== last.guess)}`),
  );
}
