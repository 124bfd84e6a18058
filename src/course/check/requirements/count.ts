// Requirement: the winning message states the number of guesses made.

import { worstCase } from "../../../core/coach/perfect-play.js";
import { size } from "../../../core/game/range.js";
import { has, isWon, type Round, statesCount } from "../events.js";
import { fail, pass, type Requirement } from "../finding.js";
import { playOneRound } from "../plans.js";
import * as words from "../words.js";

export const count: Requirement = {
  dependsOn: ["errors", "hints"],
  maxGames: 240,
  judge({ rounds, rules }) {
    // A win on the first or the last guess may be worded differently, and the count may come only
    // after "Play again?".
    const wins = rounds
      .filter((round) => isWon(round) && ["win", "last-guess"].includes(round.game.kind))
      .filter(
        ({ last, after, turns, replies }) =>
          (!has(last, "asked") || after.length > 0) && turns.length === replies.length,
      )
      .filter(({ turns: { length }, last }) => ![1, rules.limit, last?.guess].includes(length));
    const right = wins.filter(statesCount);
    // A crash may have come just before the count.
    const wrong = wins.filter(
      (round) => !statesCount(round) && round.last?.error?.kind !== "crash",
    );

    // Games of one length prove little, since the game may always print that same number.
    const isVaried = (some: readonly Round[]): boolean =>
      some.length > 2 &&
      new Set(some.map(({ turns }) => turns.length)).size >=
        ((rules.limit ?? Infinity) > 3 ? 2 : 1);
    const [proof] = wrong;
    if (proof && isVaried(wrong) && wrong.length > 2 * right.length)
      return fail(words.wrongCountText(proof.turns.length), proof.game);
    return isVaried(right) && right.length > 3 * wrong.length ? pass(words.COUNTS) : undefined;
  },
  // We aim to win on different turns, so that the count varies even if the number stays the same.
  plan({ rules }, count) {
    const longest = Math.min(worstCase(size(rules)) + 1, (rules.limit ?? Infinity) - 1);
    return playOneRound("last-guess", rules, count, Math.max(2, longest - (count % 2)));
  },
};
