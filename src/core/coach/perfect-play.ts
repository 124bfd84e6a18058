// Closed forms for perfect play on `count` candidates. docs/strategy.md explains them.

import { candidates, makeGuess, startGame, status } from "../game/game.js";
import { fixedHost } from "../game/hosts.js";
import { midpoint, requireRange, size } from "../game/range.js";
import type { Game, Range } from "../game/vocabulary.js";

/** The most guesses that perfect play needs: the bit length of `count`. */
export function worstCase(count: number): number {
  // Math.clz32 sees 32 bits and a range has up to 41, so the high bits are counted apart.
  return count < 2 ** 32 ? 32 - Math.clz32(count) : 64 - Math.clz32(count / 2 ** 32);
}

/** The guesses that perfect play needs, summed over every number that the host could have. */
export function totalGuesses(count: number): number {
  const bits = worstCase(count);
  return (count + 1) * bits - reach(bits);
}

export function par(count: number): number {
  return count === 0 ? 0 : totalGuesses(count) / count;
}

/** The most candidates among which this many guesses are certain to find the number. */
export function reach(guesses: number): number {
  // The stats need millions of these, and a shift is far faster than `**` while it fits.
  return guesses < 31 ? (1 << guesses) - 1 : 2 ** guesses - 1;
}

export function winChance(count: number, guesses: number): number {
  return Math.min(1, reach(guesses) / count);
}

/**
 * The guesses that cost nothing. With a worst case of k, they leave on each side no more than
 * k - 1 guesses can search, and no fewer than k - 2 guesses can.
 */
export function bestBand(range: Range): Range {
  const count = size(range);
  if (count === 1) return { min: range.min, max: range.max };
  const bits = worstCase(count);
  const fewestOnOneSide = Math.max(reach(bits - 2), count - 1 - reach(bits - 1));
  return { min: range.min + fewestOnOneSide, max: range.max - fewestOnOneSide };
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
  const count = size(rules);
  return {
    worstCase: worstCase(count),
    totalGuesses: totalGuesses(count),
    par: par(count),
    best: bestBand(rules),
    winChance: winChance(count, rules.limit ?? Infinity),
  };
}

/** One perfect game: the midpoint is always in the best band. */
export function playByHalving({ min, max }: Range, number: number): Game {
  let game = startGame({ min, max });
  while (status(game) === "playing") {
    game = makeGuess(game, midpoint(candidates(game)), fixedHost(number));
  }
  return game;
}
