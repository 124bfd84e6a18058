// The rule of thumb that players are taught: a solid number counts as three dotted ones, and a
// guess should leave the same weight on both sides. The coach's verdicts do not depend on it.

import { type Candidates, candidateCount, countIn } from "../game/candidates.js";
import { firstIndex, overlap, size } from "../game/range.js";
import type { Range } from "../game/types.js";
import { candidateAt } from "./candidates.js";
import { liarCost } from "./review.js";

const SOLID_WEIGHT = 3;

/** The candidate that the rule picks, or two neighbours if they balance equally well. */
export function ruleGuesses(candidates: Candidates): number[] {
  const weight = (side: Range): number =>
    SOLID_WEIGHT * size(overlap(candidates.fitting, side)) +
    countIn(candidates.needLie.map((range) => overlap(range, side)));
  const tilt = (guess: number): number =>
    weight({ min: candidates.min, max: guess - 1 }) -
    weight({ min: guess + 1, max: candidates.max });
  const index = firstIndex(
    candidateCount(candidates),
    (each) => tilt(candidateAt(candidates, each)) >= 0,
  );
  const nearest = [...new Set([Math.max(0, index - 1), index])].map((each) =>
    candidateAt(candidates, each),
  );
  const least = Math.min(...nearest.map((guess) => Math.abs(tilt(guess))));
  return nearest.filter((guess) => Math.abs(tilt(guess)) === least);
}

/** What finds a best guess: the rule, plain halving once no solid number is left, or neither. */
export type Method = "rule" | "halving" | "neither";

export function methodFor(candidates: Candidates): Method {
  if (size(candidates.fitting) === 0) return "halving";
  const works = ruleGuesses(candidates).every((guess) => liarCost(candidates, guess) === 0);
  return works ? "rule" : "neither";
}
