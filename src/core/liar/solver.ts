// Perfect play against one lie. docs/liar.md explains it.

import { reach, totalGuesses } from "../coach/perfect-play.js";
import { inOrder, type LiarCandidates } from "./candidates.js";

/** Only the counts matter: candidates that need a lie, then fitting ones, then more that need one. */
export type Position = readonly [left: number, fitting: number, right: number];

export function positionOf({ fitting, needLie }: LiarCandidates): Position {
  const left = needLie.filter((number) => number < (fitting[0] ?? Infinity)).length;
  return [left, fitting.length, needLie.length - left];
}

/** The fewest guesses that are certain to win. */
export function liarWorstCase(position: Position): number {
  let guesses = 0;
  while (!canWin(position, guesses)) guesses += 1;
  return guesses;
}

/** At the start of a game, when all `count` numbers still fit. */
export function liarWorstCaseFor(count: number): number {
  return liarWorstCase([0, count, 0]);
}

/** The most numbers that this many guesses are certain to search. */
export function liarReach(guesses: number): number {
  return firstPlace(reach(guesses) + 1, (count) => !canWin([0, count, 0], guesses)) - 1;
}

/** The candidates whose worse answer still leaves one guess fewer to go: an unbroken run of them. */
export function bestGuesses(candidates: LiarCandidates): number[] {
  const position = positionOf(candidates);
  const numbers = inOrder(candidates);
  const rest = liarWorstCase(position) - 1;
  const first = firstPlace(numbers.length, (place) => canWin(ifHigher(position, place), rest));
  const end = firstPlace(numbers.length, (place) => !canWin(ifLower(position, place), rest));
  return numbers.slice(first, end);
}

/** By guesses, and then by fitting candidates. Which side has more of the others makes no odds. */
const solved: { fewer: number; more: number; wins: boolean }[][][] = [];

function canWin(position: Position, guesses: number): boolean {
  const [left, fitting, right] = position;
  // Each way that the game can go ends in a hit of its own, and there are only `reach` hits to be
  // had. A fitting candidate takes one for each of its turns, since any of them may be the lie.
  if (left + totalGuesses(fitting) + right > reach(guesses)) return false;
  // With no fitting candidate the lie has been told, and the rest is plain halving.
  if (fitting === 0) return true;

  const [fewer, more] = [Math.min(left, right), Math.max(left, right)];
  solved[guesses] ??= [];
  solved[guesses][fitting] ??= [];
  const known = solved[guesses][fitting];
  // Fewer candidates are never harder, so one solved position settles many others.
  const settled = known.find((other) =>
    other.wins
      ? fewer <= other.fewer && more <= other.more
      : fewer >= other.fewer && more >= other.more,
  );
  if (settled) return settled.wins;
  const wins = hasWinningGuess(position, guesses);
  known.push({ fewer, more, wins });
  return wins;
}

/** A higher guess makes "higher" easier and "lower" harder, so the guess can be bisected. */
function hasWinningGuess(position: Position, guesses: number): boolean {
  const [left, fitting, right] = position;
  let [low, high] = [0, left + fitting + right - 1];
  while (low <= high) {
    const place = Math.floor((low + high) / 2);
    const copesWithHigher = canWin(ifHigher(position, place), guesses - 1);
    const copesWithLower = canWin(ifLower(position, place), guesses - 1);
    // If it copes with neither, moving it could only mend one.
    if (copesWithHigher === copesWithLower) return copesWithHigher;
    if (copesWithHigher) high = place - 1;
    else low = place + 1;
  }
  return false;
}

/** What is left when the candidate at `place`, counted from 0, gets the answer "higher". */
function ifHigher([left, fitting, right]: Position, place: number): Position {
  if (place < left) return [left - place - 1, fitting, right];
  const fittingBelow = place - left;
  if (fittingBelow < fitting) return [fittingBelow, fitting - fittingBelow - 1, right];
  const above = left + fitting + right - place - 1;
  return [fitting + above, 0, 0];
}

/** The mirror image. A position and its mirror image are equally hard. */
function ifLower([left, fitting, right]: Position, place: number): Position {
  return ifHigher([right, fitting, left], left + fitting + right - 1 - place);
}

/** Binary search for the first of 0 to `count` - 1 from which on the test holds, or else `count`. */
function firstPlace(count: number, holds: (place: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
