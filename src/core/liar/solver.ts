// Perfect play against one lie. docs/liar.md explains it.
//
// On 1 to 5, suppose that the guess 3 is answered "higher". Then 4 and 5 fit every answer, and 1
// and 2 are possible only if that was the lie. This is the position [2, 2, 0]. The solver asks
// whether some guess leaves, after either answer, a position that can be won with one guess fewer.
// Here 4 does: "higher" leaves 5 alone, and "lower" leaves 1, 2 and 5 with the lie told, which
// halving finds in 2. So the position takes 3 guesses, and the whole game 4.

import { reach, totalGuesses, worstCase } from "../coach/perfect-play.js";
import { type Candidates, candidateCount, countIn } from "../game/candidates.js";
import { firstIndex, midpoint, size } from "../game/range.js";
import type { Range } from "../game/types.js";
import { candidateAt } from "./candidates.js";

/** Three counts, from low to high: candidates that need a lie, that fit, and that need a lie. */
type Position = readonly [left: number, fitting: number, right: number];

function positionOf({ fitting, needLie }: Candidates): Position {
  const left = countIn(needLie.filter(({ max }) => max < fitting.min));
  return [left, size(fitting), countIn(needLie) - left];
}

/** The fewest guesses that are certain to win. */
export function liarWorstCase(candidates: Candidates): number {
  const position = positionOf(candidates);
  // A lie never makes the game shorter, so the search starts at the worst case without one.
  let guesses = worstCase(candidateCount(candidates));
  while (!canWin(position, guesses)) guesses += 1;
  return guesses;
}

/** The size of the largest range that can always be searched in this many guesses. */
export function liarReach(guesses: number): number {
  return firstIndex(reach(guesses) + 1, (count) => !canWin([0, count, 0], guesses)) - 1;
}

/** From the lowest best guess to the highest. Every candidate between them is best too. */
export function liarBestBand(candidates: Candidates): Range {
  const { min, max } = bestIndexes(candidates);
  return { min: candidateAt(candidates, min), max: candidateAt(candidates, max) };
}

export function liarPerfectGuess(candidates: Candidates): number {
  return candidateAt(candidates, midpoint(bestIndexes(candidates)));
}

/** The indexes of the best guesses: after either answer, one guess fewer is enough to win. */
function bestIndexes(candidates: Candidates): Range {
  const [position, count] = [positionOf(candidates), candidateCount(candidates)];
  const rest = liarWorstCase(candidates) - 1;
  const first = firstIndex(count, (index) => canWin(ifHigher(position, index), rest));
  const end = firstIndex(count, (index) => !canWin(ifLower(position, index), rest));
  return { min: first, max: end - 1 };
}

/**
 * The positions solved so far, as `solved[guesses][fitting]`. A position is as hard as its mirror
 * image, so `left` and `right` are stored as the smaller count and the larger.
 */
const solved: { fewer: number; more: number; wins: boolean }[][][] = [];

function canWin(position: Position, guesses: number): boolean {
  const [left, fitting, right] = position;
  // A counting bound rules out many positions. A strategy is a tree of at most `reach` guesses, and
  // each way that the game can go ends at a different one. A candidate that needs a lie has one
  // way. A fitting candidate has one for each turn up to its hit, as the lie may come on any turn
  // before that or never. Even with halving, those turns add up to `totalGuesses`.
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

/**
 * Binary-searches for a winning guess. That works because raising the guess always leaves an easier
 * position after "higher", and a harder one after "lower".
 */
function hasWinningGuess(position: Position, guesses: number): boolean {
  const [left, fitting, right] = position;
  let [low, high] = [0, left + fitting + right - 1];
  while (low <= high) {
    const index = Math.floor((low + high) / 2);
    const winsIfHigher = canWin(ifHigher(position, index), guesses - 1);
    const winsIfLower = canWin(ifLower(position, index), guesses - 1);
    // If both answers lose, no other guess wins, because moving the guess makes one of them harder.
    if (winsIfHigher === winsIfLower) return winsIfHigher;
    if (winsIfHigher) high = index - 1;
    else low = index + 1;
  }
  return false;
}

/** What is left when the candidate at `index`, counted from 0, gets the answer "higher". */
function ifHigher([left, fitting, right]: Position, index: number): Position {
  if (index < left) return [left - index - 1, fitting, right];
  const fittingBelow = index - left;
  if (fittingBelow < fitting) return [fittingBelow, fitting - fittingBelow - 1, right];
  const above = left + fitting + right - index - 1;
  return [fitting + above, 0, 0];
}

/** The position after "lower", mirrored. A position and its mirror image are equally hard. */
function ifLower([left, fitting, right]: Position, index: number): Position {
  return ifHigher([right, fitting, left], left + fitting + right - 1 - index);
}
