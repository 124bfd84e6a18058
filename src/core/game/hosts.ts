import type { Candidates } from "./candidates.js";
import type { Answer, Host } from "./vocabulary.js";

/** The library's `Host` is one too: it just has no use for the turn, which is counted from 1. */
export type AnyHost = (guess: number, candidates: Candidates, turn: number) => Answer;

export function trueAnswer(number: number, guess: number): Answer {
  if (guess === number) return "correct";
  return guess < number ? "higher" : "lower";
}

export function fixedHost(number: number): Host {
  if (!Number.isInteger(number)) throw new RangeError("A host's number must be a whole number.");
  return (guess) => trueAnswer(number, guess);
}

/** Has no number. It keeps the larger side, and concedes only when no side is left. */
export const deviousHost: Host = (guess, { min, max }) => {
  if (guess === min && guess === max) return "correct";
  return max - guess >= guess - min ? "higher" : "lower";
};
