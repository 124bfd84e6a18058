import type { Answer, Game, Host } from "./vocabulary.js";

/** A host that needs to see the whole game so far, as one that may lie does. */
export type HostOfGame = (game: Game, guess: number) => Answer;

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
