import { candidates, guessesLeft, narrow, status } from "../game/game.js";
import { contains, requireRange, size } from "../game/range.js";
import type { Game, Range, Turn } from "../game/vocabulary.js";
import { bestBand, par, reach, totalGuesses } from "./perfect-play.js";

export const VERDICTS = ["best", "good", "inaccurate", "mistake", "wasted"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface JudgedTurn extends Turn {
  /** What was possible before the guess. */
  readonly candidates: Range;
  readonly best: Range;
  /** The guesses that this choice adds to a game: on average, or to the liar's worst case. */
  readonly cost: number;
  readonly verdict: Verdict;
  /** Whether a win within the limit was certain before this choice, and not after it. */
  readonly gaveAwayWin: boolean;
}

export interface TurnReview extends JudgedTurn {
  /** The guesses that the answer saved, compared with the average answer to this choice. */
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
  const turns = [...reviewTurns(game)];
  return {
    guessCount: turns.length,
    par: par(size(game.rules)),
    cost: totalCost(turns),
    luck: turns.reduce((sum, turn) => sum + turn.luck, 0),
    parRemaining: status(game) === "won" ? 0 : par(size(candidates(game))),
    turns,
  };
}

export function* reviewTurns({ rules, turns }: Game): Generator<TurnReview> {
  const { min, max, limit = Infinity } = rules;
  let possible: Range = { min, max };
  requireRange(possible);
  for (const [index, turn] of turns.entries()) {
    yield reviewTurn(turn, possible, limit - index);
    possible = narrow(possible, turn);
  }
}

/** For the coach, which speaks after every guess and need not judge the earlier ones again. */
export function reviewLastTurn(game: Game): TurnReview | undefined {
  const turn = game.turns.at(-1);
  const before = { ...game, turns: game.turns.slice(0, -1) };
  return turn && reviewTurn(turn, candidates(before), guessesLeft(before));
}

function reviewTurn(turn: Turn, possible: Range, left: number): TurnReview {
  const count = size(possible);
  if (!(count > 0)) throw new RangeError("No number fits the range and the answers.");
  // Whatever the guess, the candidates below it and above it are what can remain.
  const below = size(narrow(possible, { ...turn, answer: "lower" }));
  const above = size(narrow(possible, { ...turn, answer: "higher" }));
  const remaining = { lower: below, higher: above, correct: 0 }[turn.answer];

  // Totals over all the candidates are integers, so no rounding can sway a verdict.
  const totalAfter = totalGuesses(below) + totalGuesses(above);
  const excess = count + totalAfter - totalGuesses(count);
  const gaveAwayWin = count <= reach(left) && Math.max(below, above) > reach(left - 1);

  return {
    ...turn,
    candidates: possible,
    best: bestBand(possible),
    cost: excess / count,
    luck: totalAfter / count - par(remaining),
    verdict: contains(possible, turn.guess) ? judge(excess, count, gaveAwayWin) : "wasted",
    gaveAwayWin,
  };
}

function judge(excess: number, count: number, gaveAwayWin: boolean): Verdict {
  if (gaveAwayWin) return "mistake";
  if (excess === 0) return "best";
  if (excess * 10 < count) return "good";
  return excess * 2 < count ? "inaccurate" : "mistake";
}

/** Whether there were guesses, and no choice could have been better. */
export function isFlawless(turns: readonly JudgedTurn[]): boolean {
  return turns.length > 0 && turns.every(({ verdict }) => verdict === "best");
}

export function totalCost(turns: readonly JudgedTurn[]): number {
  return turns.reduce((sum, turn) => sum + turn.cost, 0);
}

/** The earliest of those that cost the most. */
export function costliest<Costed extends { readonly cost: number }>(
  turns: readonly Costed[],
): Costed | undefined {
  const most = Math.max(0, ...turns.map(({ cost }) => cost));
  return turns.find(({ cost }) => cost === most && cost > 0);
}
