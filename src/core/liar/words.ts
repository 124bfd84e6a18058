// What is said of the game with one lie.

import type { JudgedTurn, Judgement } from "../coach/review.js";
import { totalCost } from "../coach/review.js";
import type { Candidates } from "../game/candidates.js";
import { allFitting } from "../game/candidates.js";
import { size } from "../game/range.js";
import type { Game, Rules } from "../game/vocabulary.js";
import type { Writer } from "../numbers/write.js";
import { lieTurn } from "./candidates.js";
import { liarBestBand, liarWorstCase } from "./solver.js";

export const LIAR_RULE =
  "I may lie once, and say too high for too low or the other way round. I always admit a hit.";
export const DEVIOUS_LIAR =
  "I was devious: I picked no number, and always left you the most to do.";
export const LIE_IS_OUT =
  "The answers can no longer all be true. One was the lie, so the rest will be true.";

export function liarHintText(candidates: Candidates, write: Writer): string {
  const best = liarBestBand(candidates);
  const [min, max] = [best.min, best.max].map(write.number);
  if (min === max) return `Hint: the best guess is ${min}.`;
  return `Hint: the best guesses are the candidates from ${min} to ${max}.`;
}

export function liarVerdictText({ verdict, guess, best }: JudgedTurn, write: Writer): string {
  const theBest =
    size(best) === 1
      ? `the best guess was ${write.range(best)}`
      : `the best guesses were the candidates in ${write.range(best)}`;
  if (verdict === "best") return "Best: no guess could make a win certain sooner.";
  if (verdict === "wasted")
    return `Wasted: ${write.number(guess)} was beyond all the candidates, and ${theBest}.`;
  return verdict === "mistake" ? `Mistake: ${theBest}.` : `Inaccurate: ${theBest}.`;
}

export function liarLostWinText(turn: JudgedTurn, write: Writer): string {
  const { guess, answer, candidates, cost, guessesLeft: left } = turn;
  const verb = answer === "correct" ? "risked" : "gave away";
  const needed = write.count(liarWorstCase(candidates) + cost - 1, "more guess", "more guesses");
  return `Guessing ${write.number(guess)} ${verb} a certain win: the worse answer calls for ${needed}, with ${write.count(left)} to go.`;
}

/** Nothing when the limit is enough for a certain win. */
export function liarOddsText(rules: Rules, devious: boolean, write: Writer): string | undefined {
  const { limit = Infinity } = rules;
  const needed = liarWorstCase(allFitting(rules));
  if (needed <= limit) return undefined;
  const odds = devious ? "cannot win here" : "needs luck";
  return `With ${write.guesses(limit)}, perfect play ${odds}. A certain win takes ${write.count(needed)}.`;
}

export function liarStandingText(rules: Rules, write: Writer): string {
  return `Perfect play is certain to win within ${write.guesses(liarWorstCase(allFitting(rules)))}.`;
}

export function liarSummaryText(turns: readonly Judgement[], write: Writer): string {
  const cost = totalCost(turns);
  return `In ${write.guesses(turns.length)}, your choices added ${cost === 0 ? "nothing" : write.count(cost)} to the worst case.`;
}

export function lieText(game: Game, number: number, write: Writer): string {
  const place = lieTurn(game, number);
  const turn = game.turns[place - 1];
  if (!turn) return "There was no lie.";
  const truth = turn.answer === "higher" ? "too high" : "too low";
  return `Answer ${write.count(place)} was the lie: ${write.number(turn.guess)} was really ${truth}.`;
}

export function fittingText(count: number, write: Writer): string {
  return `${write.count(count, "number fits", "numbers fit")} every answer`;
}

export function needLieText(count: number, write: Writer): string {
  return `${write.count(count, "number needs", "numbers need")} one answer to be a lie`;
}
