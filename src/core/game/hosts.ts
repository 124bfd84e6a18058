import type { Candidates } from "./candidates.js";
import type { Answer, Host } from "./types.js";

/** A host that may also use the turn, counted from 1. Every library `Host` fits this type. */
export type AnyHost = (guess: number, candidates: Candidates, turn: number) => Answer;

export function trueAnswer(number: number, guess: number): Answer {
  if (guess === number) return "correct";
  return guess < number ? "higher" : "lower";
}

export function fixedHost(number: number): Host {
  if (!Number.isInteger(number)) throw new RangeError("A host's number must be a whole number.");
  return (guess) => trueAnswer(number, guess);
}

/** Picks no number. Each answer keeps the larger side, until the last candidate is guessed. */
export const deviousHost: Host = (guess, { min, max }) => {
  if (guess === min && guess === max) return "correct";
  return max - guess >= guess - min ? "higher" : "lower";
};
