// Requirement: the last allowed guess can win, and no further guess is taken.

import { size } from "../../../../core/game/range.js";
import {
  type Evidence,
  type Finding,
  fail,
  gameUpTo,
  pass,
  type Requirement,
  unknown,
} from "../finding.js";
import { printedIn, repliesOf } from "../game.js";
import { asksForGuess, missAtEdges, playOneRound } from "../plans.js";
import { candidatesAfter, isLost, isWon, type Round, readRound } from "../round.js";
import { linesNotIn, phrasesOf } from "../text.js";
import * as words from "../words.js";
import { hasError } from "./errors.js";
import { unreliableHints } from "./hints.js";

export const limit: Requirement = {
  judge(evidence) {
    const { limit } = evidence.rules;
    if (limit === undefined) return unknown(words.NEEDS_LIMIT);
    const rounds = evidence.rounds.filter(
      (round) => round.kind !== "bad-input" && round.kind !== "probe" && !hasError(round, evidence),
    );
    const edges = rounds.filter(({ kind }) => kind === "edges");
    const tooLong = edges.find((round) => takesExtraGuess(round, limit, evidence));
    if (tooLong)
      return fail(words.takesMoreText(limit), gameUpTo(tooLong, tooLong.opening + limit + 1));

    const endsOnTime = edges.some((round) => isLost(round) && round.turns.length === limit);
    const winsOnLast = rounds.some((round) => isWon(round) && round.turns.length === limit);
    if (winsOnLast) return endsOnTime ? pass(words.limitHoldsText(limit)) : undefined;
    const early = judgeEarlyEnd(rounds, limit);
    if (early) return early;
    return unreliableHints(evidence)
      ? unknown(words.dependsOnText("hints"))
      : judgeLastGuess(rounds, limit);
  },
  plan: (evidence, count) =>
    count % 5 === 4
      ? missAtEdges(evidence, count)
      : playOneRound("last-guess", evidence, count, evidence.rules.limit),
};

/** Whether the game took a guess past the limit in the same round, and not in a new one. */
function takesExtraGuess(round: Round, limit: number, { wording, rules }: Evidence): boolean {
  const [last, further] = round.turns.slice(limit - 1);
  if (last?.end !== "waiting" || !asksForGuess(round, last.printed)) return false;
  if (last.result === "miss") {
    // New text, such as "Game over", may mean that the round ended and the game restarted itself.
    const newText = linesNotIn(last.printed, printedIn(round.turns.slice(0, limit - 1)));
    return further !== undefined && (newText === "" || further.result === "over");
  }
  // A new round would end in another loss. If only hints follow, the old round is still going.
  const next = readRound({ ...round, opening: last.index }, wording, {
    ...rules,
    limit: undefined,
  });
  const isOnlyHints = next.turns.every(
    ({ printed }) => linesNotIn(printed, printedIn(round.turns.slice(0, limit - 1))) === "",
  );
  return last.result === "over" && next.misses >= limit && isOnlyHints;
}

/** A lucky win also ends a game early, so this fails only if no game at all reached the limit. */
function judgeEarlyEnd(rounds: readonly Round[], limit: number): Finding | undefined {
  const most = Math.max(...rounds.map(({ turns }) => turns.length));
  const lost = rounds.filter(isLost).filter(({ turns }) => turns.length === most);
  const [proof] = lost;
  return proof && most < limit && lost.length >= 2
    ? fail(words.endsEarlyText(most, limit), gameUpTo(proof, proof.last.index))
    : undefined;
}

/**
 * Returns a failure if our last allowed guess was the only number left, and the game still printed
 * its losing message. Any other reply might be a win in words that we have not learnt.
 */
function judgeLastGuess(rounds: readonly Round[], limit: number): Finding | undefined {
  const losses = rounds.filter((round) => round.kind === "edges" && isLost(round));
  const lossPhrases = phrasesOf(printedIn(losses.flatMap(repliesOf)));
  const proof = rounds.filter(isLost).find(({ turns, last }) => {
    const left = candidatesAfter(turns);
    const wasRight = turns.length === limit && size(left) === 1 && left.min === last.guess;
    return wasRight && phrasesOf(last.printed).every((phrase) => lossPhrases.includes(phrase));
  });
  return (
    proof &&
    fail(words.lastCannotWinText(proof.last.guess, limit), gameUpTo(proof, proof.last.index))
  );
}
