// With one lie, a candidate is a number, not yet guessed, that contradicts at most one answer.

import type { Candidates } from "../game/candidates.js";
import { narrow } from "../game/game.js";
import { trueAnswer } from "../game/hosts.js";
import { contains, size, sortedNonEmpty } from "../game/range.js";
import type { Answer, Game, Range, Turn } from "../game/types.js";

/** The solver's work grows quickly with the range, and this keeps every verdict instant. */
export const MAX_NUMBERS = 1000;

/** The lie that replaces each true answer. The host may not lie about a correct guess. */
export const LIES: Readonly<Record<Answer, Answer>> = {
  higher: "lower",
  lower: "higher",
  correct: "correct",
};

const EMPTY_RANGE: Range = { min: 1, max: 0 };

/**
 * Narrows the candidates by an answer that may be a lie. A number that contradicts it moves from
 * `fitting` to `needLie`, or is ruled out if it was already in `needLie`.
 */
export function afterPossibleLie({ fitting, needLie }: Candidates, turn: Turn): Candidates {
  const { guess, answer } = turn;
  const agreeing = (range: Range): Range =>
    answer === "correct" && !contains(range, guess) ? EMPTY_RANGE : narrow(range, turn);
  const liedAbout =
    answer === "correct" ? EMPTY_RANGE : narrow(fitting, { guess, answer: LIES[answer] });
  return candidatesFrom(agreeing(fitting), sortedNonEmpty([...needLie.map(agreeing), liedAbout]));
}

function candidatesFrom(fitting: Range, needLie: readonly Range[]): Candidates {
  const all = sortedNonEmpty([fitting, ...needLie]);
  return {
    min: (all[0] ?? EMPTY_RANGE).min,
    max: (all.at(-1) ?? EMPTY_RANGE).max,
    fitting,
    needLie,
  };
}

/** Finds a candidate by its index, where the lowest candidate has index 0. */
export function candidateAt({ fitting, needLie, max }: Candidates, index: number): number {
  let toSkip = index;
  for (const range of sortedNonEmpty([fitting, ...needLie])) {
    if (toSkip < size(range)) return range.min + toSkip;
    toSkip -= size(range);
  }
  return max;
}

/** The turn, counted from 1, whose answer is false if this is the number. 0 if there is none. */
export function lieTurn({ turns }: Game, number: number): number {
  return turns.findIndex(({ guess, answer }) => trueAnswer(number, guess) !== answer) + 1;
}
