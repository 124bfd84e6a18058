// Requirement: the winning message states the number of guesses made.

import { worstCase } from "../../../core/coach/perfect-play.js";
import { size } from "../../../core/game/range.js";
import { has, isWon, ofKind, type SeenRound, statesCount } from "../evidence.js";
import { playOneRound } from "../playing/plans.js";
import * as words from "../words.js";
import { fail, pass, type Requirement } from "./finding.js";

/** A verdict needs this many wins, and wins on both sides must be outnumbered by these odds. */
const [WINS_WANTED, ODDS_TO_FAIL, ODDS_TO_PASS] = [3, 2, 3];
/** Up to this limit, only one length of win is neither a first nor a last guess. */
const TIGHT_LIMIT = 3;

export const count: Requirement = {
  dependsOn: ["errors", "hints"],
  maxTrials: 240,
  judge({ rounds, rules }) {
    // A win on the first or the last guess may be worded differently, and the count may come only
    // after "Play again?".
    const wins = ofKind(rounds, "win", "last-guess")
      .filter(isWon)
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
    const isVaried = (some: readonly SeenRound[]): boolean =>
      some.length >= WINS_WANTED &&
      (new Set(some.map(({ turns }) => turns.length)).size > 1 ||
        (rules.limit ?? Infinity) <= TIGHT_LIMIT);
    const [proof] = wrong;
    if (proof && isVaried(wrong) && wrong.length > ODDS_TO_FAIL * right.length)
      return fail(words.wrongCountText(proof.turns.length), proof);
    return isVaried(right) && right.length > ODDS_TO_PASS * wrong.length
      ? pass(words.COUNTS)
      : undefined;
  },
  // We aim to win on different turns, so that the count varies even if the number stays the same.
  plan({ rules }, count) {
    const longest = Math.min(worstCase(size(rules)) + 1, (rules.limit ?? Infinity) - 1);
    return playOneRound("last-guess", rules, count, Math.max(2, longest - (count % 2)));
  },
};
