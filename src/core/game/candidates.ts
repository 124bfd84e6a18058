// The numbers that the answers so far leave possible, whether or not one answer may be a lie.

import { contains, size } from "./range.js";
import type { Game, Range, Turn } from "./types.js";

/** `min` and `max` are the lowest and highest candidate. A lie can leave gaps between them. */
export interface Candidates extends Range {
  /** The numbers that fit every answer. Empty once a lie has certainly been told. */
  readonly fitting: Range;
  /** The numbers that are possible only if one answer was the lie, lowest first. */
  readonly needLie: readonly Range[];
}

/** How an answer changes the candidates. */
export type Narrowing = (before: Candidates, turn: Turn) => Candidates;

const NONE: readonly Range[] = [];

export function allFitting(range: Range): Candidates {
  return { min: range.min, max: range.max, fitting: range, needLie: NONE };
}

/** The candidates before each turn, followed by those after the last turn. */
export function candidatesByTurn({ rules, turns }: Game, after: Narrowing): Candidates[] {
  let left = allFitting(rules);
  return [left, ...turns.map((turn) => (left = after(left, turn)))];
}

export function isIn(ranges: readonly Range[], number: number): boolean {
  return ranges.some((range) => contains(range, number));
}

export function isCandidate({ fitting, needLie }: Candidates, number: number): boolean {
  return contains(fitting, number) || isIn(needLie, number);
}

export function countIn(ranges: readonly Range[]): number {
  return ranges.reduce((sum, range) => sum + size(range), 0);
}

export function candidateCount({ fitting, needLie }: Candidates): number {
  return size(fitting) + countIn(needLie);
}
