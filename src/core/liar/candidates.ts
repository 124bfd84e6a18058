// With one lie, a candidate is a number, not yet guessed, that contradicts at most one answer.

import { trueAnswer } from "../game/hosts.js";
import { numbersIn } from "../game/range.js";
import type { Game, Range, Turn } from "../game/vocabulary.js";

/** The solver's work grows quickly with the range, and this keeps every verdict instant. */
export const MOST_NUMBERS = 1000;

/** Each list is in rising order. */
export interface LiarCandidates {
  /** They fit every answer. */
  readonly fitting: readonly number[];
  /** They are the number only if one answer was the lie. */
  readonly needLie: readonly number[];
}

export function liarCandidates({ rules, turns }: Game): LiarCandidates {
  return turns.reduce(afterTurn, everyNumber(rules));
}

export function everyNumber(range: Range): LiarCandidates {
  return { fitting: numbersIn(range), needLie: [] };
}

/** An answer uses up the lie of each fitting number that it contradicts, and rules out the rest. */
export function afterTurn({ fitting, needLie }: LiarCandidates, turn: Turn): LiarCandidates {
  const fits = (number: number): boolean => trueAnswer(number, turn.guess) === turn.answer;
  // A hit is always admitted, so the lie is never about the guess itself.
  const couldBeLiedAbout = (number: number): boolean =>
    turn.answer !== "correct" && number !== turn.guess;
  const liedAbout = fitting.filter((number) => !fits(number) && couldBeLiedAbout(number));
  return {
    fitting: fitting.filter(fits),
    needLie: [...needLie.filter(fits), ...liedAbout].sort((a, b) => a - b),
  };
}

export function inOrder({ fitting, needLie }: LiarCandidates): number[] {
  return [...fitting, ...needLie].sort((a, b) => a - b);
}

/** The turn, counted from 1, whose answer is false if this is the number. 0 if there is none. */
export function lieTurn({ turns }: Game, number: number): number {
  return turns.findIndex(({ guess, answer }) => trueAnswer(number, guess) !== answer) + 1;
}
