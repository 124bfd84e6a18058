// What the views need to know of a game, whether its host is truthful or may lie.

import { zoomedView } from "../coach/number-line.js";
import { worstCase } from "../coach/perfect-play.js";
import { type JudgedTurn, review } from "../coach/review.js";
import { candidates, narrow, status } from "../game/game.js";
import { contains, midpoint, size, span, stretches } from "../game/range.js";
import type { Game, Range, Turn } from "../game/vocabulary.js";
import { afterTurn, everyNumber, type LiarCandidates, liarCandidates } from "../liar/candidates.js";
import { reviewLiar } from "../liar/review.js";
import { bestGuesses, liarWorstCaseFor } from "../liar/solver.js";
import type { Step } from "../numbers/step.js";

export interface Board {
  readonly game: Game;
  readonly liar: boolean;
  /** With one, the game counts whole steps on a line of decimals or fractions. */
  readonly step?: Step;
}

/** The candidates as stretches of the line. Without a lie there is one, and it fits. */
export interface Spread {
  readonly fitting: readonly Range[];
  readonly needLie: readonly Range[];
}

export function spreadOf({ game, liar }: Board): Spread {
  return liar ? fromLists(liarCandidates(game)) : fromRange(candidates(game));
}

/** Before each turn, and then after the last. */
export function spreadsOf({ game: { rules, turns }, liar }: Board): Spread[] {
  if (liar) return runningResults(everyNumber(rules), turns, afterTurn).map(fromLists);
  return runningResults<Range>(rules, turns, narrow).map(fromRange);
}

export function isIn(stretches: readonly Range[], number: number): boolean {
  return stretches.some((stretch) => contains(stretch, number));
}

export function isCandidate({ fitting, needLie }: Spread, number: number): boolean {
  return isIn(fitting, number) || isIn(needLie, number);
}

export function countIn(stretches: readonly Range[]): number {
  return stretches.reduce((sum, stretch) => sum + size(stretch), 0);
}

export function candidateCount({ fitting, needLie }: Spread): number {
  return countIn(fitting) + countIn(needLie);
}

/** From the lowest candidate to the highest. */
export function outline({ fitting, needLie }: Spread): Range {
  return span([...fitting, ...needLie].flatMap(({ min, max }) => [min, max]));
}

/** The part of the range to draw. A hit, or a contradiction, is shown where it was made. */
export function viewOf(board: Board): Range {
  const afterMisses = spreadsOf(board).slice(1, status(board.game) === "won" ? -1 : undefined);
  const outlines = afterMisses.filter((spread) => candidateCount(spread) > 0).map(outline);
  return zoomedView(board.game.rules, outlines);
}

export function judgedTurns({ game, liar }: Board): readonly JudgedTurn[] {
  return liar ? reviewLiar(game) : review(game).turns;
}

export function worstCaseOf({ game, liar }: Board): number {
  return liar ? liarWorstCaseFor(size(game.rules)) : worstCase(size(game.rules));
}

/** The middle of the best guesses. */
export function perfectGuess({ game, liar }: Board): number {
  if (!liar) return midpoint(candidates(game));
  const best = bestGuesses(liarCandidates(game));
  return best[Math.floor((best.length - 1) / 2)] ?? game.rules.min;
}

function runningResults<Known>(
  start: Known,
  turns: readonly Turn[],
  next: (known: Known, turn: Turn) => Known,
): Known[] {
  let known = start;
  return [start, ...turns.map((turn) => (known = next(known, turn)))];
}

function fromRange({ min, max }: Range): Spread {
  return { fitting: min <= max ? [{ min, max }] : [], needLie: [] };
}

function fromLists({ fitting, needLie }: LiarCandidates): Spread {
  return { fitting: stretches(fitting), needLie: stretches(needLie) };
}
