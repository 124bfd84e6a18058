// Requirement: the number changes from game to game.

import { size } from "../../../core/game/range.js";
import { isLost, isWon, type Round } from "../events.js";
import type { Evidence } from "../evidence.js";
import { fail, pass, type Requirement, repeatsToRuleOutLuck, upTo } from "../finding.js";
import { CLOCK_TICK_MS } from "../game.js";
import { playToWin } from "../plans.js";
import * as words from "../words.js";

export const random: Requirement = {
  dependsOn: ["errors", "hints"],
  needsClock: true,
  judge(evidence) {
    const { rounds, rules, candidates } = evidence;
    const known = rounds.filter(
      (round) => round.game.kind !== "bad-input" && round.game.kind !== "far",
    );
    const lefts = known.map(candidates);
    const common = {
      min: Math.max(...lefts.map(({ min }) => min)),
      max: Math.min(...lefts.map(({ max }) => max)),
    };
    if (size(common) === 0 || revealedNumbers(known, evidence).size > 2)
      return pass(words.NUMBER_CHANGES);

    // Games that start within a second may share a seed from the clock, so they count as one.
    const spacedOut: Round[] = [];
    for (const round of known.filter(isWon))
      if (round.game.startedAt - (spacedOut.at(-1)?.game.startedAt ?? -Infinity) >= CLOCK_TICK_MS)
        spacedOut.push(round);
    if (spacedOut.length <= repeatsToRuleOutLuck(rules)) return undefined;
    const proof = spacedOut.slice(0, 2).map((round) => upTo(round, round.last));
    return fail(words.fixedNumberText(common.min, spacedOut.length), ...proof);
  },
  plan: ({ rules }, count) => playToWin(rules, count),
};

/** What the losses name, other than our last guess. It shows a change even where no hint does. */
function revealedNumbers(rounds: readonly Round[], { rules }: Evidence): Set<string> {
  const losses = rounds.filter(
    (round) => isLost(round) && round.game.kind === "edges" && round.turns.length === rules.limit,
  );
  return new Set(
    losses.map(({ last }) => `${last?.newNumbers.filter((number) => number !== last.guess)}`),
  );
}
