// The numbers that the answers so far leave possible, whether or not one answer may be a lie.

import { contains, size } from "./range.js";
import type { Game, Range, Turn } from "./vocabulary.js";

/** As a range, they run from the lowest candidate to the highest. A lie leaves gaps in that. */
export interface Candidates extends Range {
  /** They fit every answer. The range is empty once a lie has certainly been told. */
  readonly fitting: Range;
  /** They are the number only if one answer was the lie. Lowest first. */
  readonly needLie: readonly Range[];
}

/** How an answer changes the candidates. */
export type Narrowing = (before: Candidates, turn: Turn) => Candidates;

const NONE: readonly Range[] = [];

export function allFitting(range: Range): Candidates {
  return { min: range.min, max: range.max, fitting: range, needLie: NONE };
}

/** Before each turn, and then after the last. */
export function candidatesByTurn({ rules, turns }: Game, after: Narrowing): Candidates[] {
  let left = allFitting(rules);
  return [left, ...turns.map((turn) => (left = after(left, turn)))];
}

export function isIn(stretches: readonly Range[], number: number): boolean {
  return stretches.some((stretch) => contains(stretch, number));
}

export function isCandidate({ fitting, needLie }: Candidates, number: number): boolean {
  return contains(fitting, number) || isIn(needLie, number);
}

export function countIn(stretches: readonly Range[]): number {
  return stretches.reduce((sum, stretch) => sum + size(stretch), 0);
}

export function candidateCount({ fitting, needLie }: Candidates): number {
  return size(fitting) + countIn(needLie);
}
