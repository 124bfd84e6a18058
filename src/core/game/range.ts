import type { Range } from "./types.js";

/** This range is small enough that every sum in perfect-play.ts stays an exact integer. */
export const WIDEST_RANGE: Range = { min: -1e12, max: 1e12 };

export function size({ min, max }: Range): number {
  return Math.max(0, max - min + 1);
}

export function contains({ min, max }: Range, number: number): boolean {
  return Number.isInteger(number) && min <= number && number <= max;
}

/** The numbers that are in both ranges. The result may be an empty range. */
export function overlap(a: Range, b: Range): Range {
  return { min: Math.max(a.min, b.min), max: Math.min(a.max, b.max) };
}

export function midpoint({ min, max }: Range): number {
  return Math.floor((min + max) / 2);
}

export function isRange({ min, max }: Range): boolean {
  return contains(WIDEST_RANGE, min) && contains(WIDEST_RANGE, max) && min <= max;
}

export function sameRange(a: Range, b: Range): boolean {
  return a.min === b.min && a.max === b.max;
}

export function requireRange(range: Range): void {
  if (!range || !isRange(range)) {
    throw new RangeError("A range needs whole ends within ±1,000,000,000,000, and min ≤ max.");
  }
}

export function numbersIn(range: Range): number[] {
  return Array.from({ length: size(range) }, (_, index) => range.min + index);
}

/** Drops the empty ranges and sorts the rest, lowest first. */
export function sortedNonEmpty(ranges: readonly Range[]): Range[] {
  return ranges.filter((range) => size(range) > 0).sort((a, b) => a.min - b.min);
}

/** Groups sorted numbers into unbroken runs: 1, 2, 3, 7 becomes 1–3 and 7–7. */
export function toRanges(numbers: readonly number[]): Range[] {
  const starts = numbers.filter((number, index) => numbers[index - 1] !== number - 1);
  const ends = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  return starts.map((min, index) => ({ min, max: ends[index] ?? min }));
}

/** Binary search: the first index below `count` where `holds` turns true, or else `count`. */
export function firstIndex(count: number, holds: (index: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
