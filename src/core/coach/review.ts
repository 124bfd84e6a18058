import { type Candidates, candidatesByTurn } from "../game/candidates.js";
import { afterTrueAnswer, candidates, narrow, status } from "../game/game.js";
import { contains, requireRange, size } from "../game/range.js";
import type { Answer, Game, Range, Turn } from "../game/types.js";
import { bestBand, par, reach, safeBand, totalGuesses } from "./perfect-play.js";

export const VERDICTS = ["best", "good", "inaccurate", "mistake", "wasted"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** How good a guess was, before its answer was known. */
export interface Judgement {
  /** From the lowest of the best guesses to the highest. */
  readonly best: Range;
  /**
   * How many extra guesses this choice costs: on average, or in the worst case against the liar.
   */
  readonly cost: number;
  readonly verdict: Verdict;
  /** Whether a win within the limit was certain before this choice, and not after it. */
  readonly gaveAwayWin: boolean;
}

/** A turn as the coach sees it, in either variant. */
export interface JudgedTurn extends Turn, Judgement {
  /** What was possible before the guess. */
  readonly candidates: Candidates;
  /** The turn's number, counted from 1. */
  readonly number: number;
}

/** A turn of a truthful game, as the library gives it. */
export interface TurnReview extends Turn, Judgement {
  /** What was possible before the guess. */
  readonly candidates: Range;
  /** How many guesses the answer saved, compared with the average answer to this guess. */
  readonly luck: number;
}

/** It always holds that guessCount + parRemaining = par + cost - luck. */
export interface Review {
  readonly guessCount: number;
  readonly par: number;
  readonly cost: number;
  readonly luck: number;
  /** Par for the candidates left at the end: 0 after a win. */
  readonly parRemaining: number;
  readonly turns: readonly TurnReview[];
}

export function review(game: Game): Review {
  requireRange(game.rules);
  const { limit = Infinity } = game.rules;
  const before = candidatesByTurn(game, afterTrueAnswer);
  const turns = game.turns.map((turn, index) => {
    const { min, max } = before[index] ?? game.rules;
    const candidates = { min, max };
    const judgement = judgeGuess(candidates, turn.guess, limit - index);
    return { ...turn, candidates, ...judgement, luck: luckOf(turn, candidates) };
  });
  return {
    guessCount: turns.length,
    par: par(size(game.rules)),
    cost: totalCost(turns),
    luck: turns.reduce((sum, turn) => sum + turn.luck, 0),
    parRemaining: status(game) === "won" ? 0 : par(size(candidates(game))),
    turns,
  };
}

/** `left` is the number of guesses still allowed, including this one. */
export function judgeGuess(
  possible: Range,
  guess: number,
  left: number,
  isDevious = false,
): Judgement {
  const count = size(possible);
  if (!(count > 0)) throw new RangeError("No number fits the range and the answers.");
  const [below, above] = sides(possible, guess);

  // `excess` is how many more guesses this choice needs than a best one, summed over all the
  // candidates. Unlike the average, the sum is an integer, so rounding cannot change a verdict.
  const excess = count + totalGuesses(below) + totalGuesses(above) - totalGuesses(count);
  const gaveAwayWin = count <= reach(left) && Math.max(below, above) > reach(left - 1);
  let verdict = verdictFor(excess, count, gaveAwayWin);
  if (isDevious) verdict = contains(safeBand(possible), guess) ? "best" : "mistake";
  // On the last allowed guess only a hit matters, and every candidate has the same chance of that.
  if (left === 1) verdict = "best";
  if (!contains(possible, guess)) verdict = "wasted";
  return { best: bestBand(possible), cost: excess / count, verdict, gaveAwayWin };
}

function luckOf({ guess, answer }: Turn, possible: Range): number {
  const [below, above] = sides(possible, guess);
  const remaining = { lower: below, higher: above, correct: 0 }[answer];
  return (totalGuesses(below) + totalGuesses(above)) / size(possible) - par(remaining);
}

/** How many candidates lie below the guess, and how many above it. */
function sides(possible: Range, guess: number): [below: number, above: number] {
  const after = (answer: Answer): number => size(narrow(possible, { guess, answer }));
  return [after("lower"), after("higher")];
}

function verdictFor(excess: number, count: number, gaveAwayWin: boolean): Verdict {
  if (gaveAwayWin) return "mistake";
  if (excess === 0) return "best";
  if (excess * 10 < count) return "good";
  return excess * 2 < count ? "inaccurate" : "mistake";
}

/** The verdict that a player sees. A winning guess that was not best is shown as lucky. */
export type Mark = Verdict | "lucky";

export function markOf({ answer, verdict }: JudgedTurn): Mark {
  return answer === "correct" && verdict !== "best" ? "lucky" : verdict;
}

/** Whether there were guesses, and no choice could have been better. */
export function isFlawless(turns: readonly Judgement[]): boolean {
  return turns.length > 0 && turns.every(({ verdict }) => verdict === "best");
}

export function countBest(turns: readonly Judgement[]): number {
  return turns.filter(({ verdict }) => verdict === "best").length;
}

export function totalCost(turns: readonly Judgement[]): number {
  return turns.reduce((sum, turn) => sum + turn.cost, 0);
}

/** The earliest turn with the highest cost, or undefined if no turn cost anything. */
export function costliest<Costed extends { readonly cost: number }>(
  turns: readonly Costed[],
): Costed | undefined {
  const most = Math.max(0, ...turns.map(({ cost }) => cost));
  return turns.find(({ cost }) => cost === most && cost > 0);
}

/** The guesses that gave away a sure win. A lucky hit did no harm, so it is left out. */
export function riskyTurns(turns: readonly JudgedTurn[]): JudgedTurn[] {
  return turns.filter(({ gaveAwayWin, answer }) => gaveAwayWin && answer !== "correct");
}
