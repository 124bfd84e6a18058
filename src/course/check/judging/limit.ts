// Requirement: the last allowed guess can win, and no further guess is taken.

import { size } from "../../../core/game/range.js";
import {
  has,
  hintsOf,
  isLost,
  isWon,
  ofKind,
  ordinary,
  type Reaction,
  type SeenRound,
} from "../evidence.js";
import { inTurn, missAtEdges, playOneRound } from "../playing/plans.js";
import * as words from "../words.js";
import { fail, pass, type Requirement, unknown, upTo } from "./finding.js";

export const limit: Requirement = {
  dependsOn: ["errors", "hints"],
  maxTrials: 240,
  judge({ rules: { limit }, rounds: all, hasTrueHints }) {
    if (limit === undefined) return { ...unknown(words.NEEDS_LIMIT), advice: words.ADVICE.limit };
    const rounds = ordinary(all);
    const edges = ofKind(rounds, "edges");
    // A lucky win in a new round can hide where the first one ended, so a fault needs two games.
    const [tooLong, another] = edges.filter((round) => !isWon(round) && round.turns.length > limit);
    if (tooLong && another)
      return fail(words.takesMoreText(limit), upTo(tooLong, tooLong.turns[limit]));

    const losses = rounds.filter(
      (round) => isLost(round) && round.replies.length === round.turns.length,
    );
    const [early, , third] = earlyEnds(losses, rounds, limit);
    if (early && third)
      return fail(words.endsEarlyText(early.turns.length, limit), upTo(early, early.last));
    const winsOnLast = rounds.some((round) => isWon(round) && round.turns.length === limit);
    const endsOnTime = edges.some((round) => isLost(round) && round.turns.length === limit);
    if (winsOnLast)
      return endsOnTime && !early && !tooLong ? pass(words.limitHoldsText(limit)) : undefined;
    // A reply with other words than a loss has might be a win that we have not learnt.
    const proof = losses.find(
      ({ turns, left, last }) =>
        turns.length === limit && size(left) === 1 && left.min === last?.guess && last.isRoutine,
    );
    return proof && hasTrueHints
      ? fail(words.lastCannotWinText(proof.left.min, limit), upTo(proof, proof.last))
      : undefined;
  },
  plan: ({ rules }, count) =>
    inTurn(["win", "win", "win", "edges", "edges"], count) === "edges"
      ? missAtEdges(rules, count)
      : playOneRound("last-guess", rules, count, rules.limit),
};

/** A lucky win also ends a game early. So the last guess must have a hint, or no game go further. */
function earlyEnds(
  losses: readonly SeenRound[],
  rounds: readonly SeenRound[],
  limit: number,
): SeenRound[] {
  const most = Math.max(...rounds.map(({ turns }) => turns.length));
  const isMiss = (last: Reaction): boolean => hintsOf(last).length > 0 && has(last, "ended");
  return losses.filter(
    ({ turns, last }) =>
      last &&
      turns.length < limit &&
      !has(last, "error") &&
      (turns.length === most || isMiss(last)),
  );
}
