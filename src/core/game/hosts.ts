import type { Host } from "./vocabulary.js";

export function fixedHost(number: number): Host {
  if (!Number.isInteger(number)) throw new RangeError("A host's number must be a whole number.");
  return (guess) => {
    if (guess === number) return "correct";
    return guess < number ? "higher" : "lower";
  };
}

/** Has no number. It keeps the larger side, and concedes only when no side is left. */
export const deviousHost: Host = (guess, { min, max }) => {
  if (guess === min && guess === max) return "correct";
  return max - guess >= guess - min ? "higher" : "lower";
};
