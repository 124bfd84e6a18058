// Perfect play on `count` candidates, in the order that docs/strategy.md explains it.
//
// On 1 to 7, guess 4. If that misses, guess 2 or 6, and then only one number is left. So one number
// takes 1 guess, two take 2, and four take 3:
//
//   reach(3); // 7
//   worstCase(7); // 3
//   totalGuesses(7); // 1 + 2 * 2 + 4 * 3 = 17
//   par(7); // 17 / 7

import { overlap, requireRange, size } from "../game/range.js";
import type { Range } from "../game/types.js";

/** The stats ask for a million of these, and looking one up is far quicker than computing it. */
const POWERS_OF_TWO = Array.from({ length: 43 }, (_, exponent) => 2 ** exponent);

/** The size of the largest range that can always be searched in this many guesses. */
export function reach(guesses: number): number {
  return (POWERS_OF_TWO[guesses] ?? 2 ** guesses) - 1;
}

/** The most guesses that perfect play needs: the number of binary digits in `count`. */
export function worstCase(count: number): number {
  // clz32 counts the leading zeros of 32 bits, and a range can need 41.
  return count < 2 ** 32 ? 32 - Math.clz32(count) : 64 - Math.clz32(count / 2 ** 32);
}

/** The guesses that perfect play needs, summed over every number that the host could have. */
export function totalGuesses(count: number): number {
  const k = worstCase(count);
  return (count + 1) * k - 2 ** k + 1;
}

export function par(count: number): number {
  return count === 0 ? 0 : totalGuesses(count) / count;
}

export function winChance(count: number, guesses: number): number {
  return Math.min(1, reach(guesses) / count);
}

/**
 * The guesses that keep the average game shortest. If the worst case is k guesses, each of them
 * leaves between reach(k - 2) and reach(k - 1) candidates on either side.
 */
export function bestBand(range: Range): Range {
  const count = size(range);
  if (count === 1) return { min: range.min, max: range.max };
  const most = reach(worstCase(count) - 1);
  const fewestOnOneSide = Math.max((most - 1) / 2, count - 1 - most);
  return { min: range.min + fewestOnOneSide, max: range.max - fewestOnOneSide };
}

/**
 * The guesses that do not lengthen the worst case, which is all that counts against the devious
 * host.
 */
export function safeBand(range: Range): Range {
  const most = reach(worstCase(size(range)) - 1);
  return overlap(range, { min: range.max - most, max: range.min + most });
}

export interface PerfectPlay {
  readonly worstCase: number;
  readonly totalGuesses: number;
  readonly par: number;
  readonly best: Range;
  readonly winChance: number;
}

export function perfectPlay(rules: Range & { readonly limit?: number }): PerfectPlay {
  requireRange(rules);
  const limit = rules.limit ?? Infinity;
  if (!(limit >= 0) || limit % 1 > 0)
    throw new RangeError("A limit must be a whole number, 0 or more.");
  const count = size(rules);
  return {
    worstCase: worstCase(count),
    totalGuesses: totalGuesses(count),
    par: par(count),
    best: bestBand(rules),
    winChance: winChance(count, limit),
  };
}
