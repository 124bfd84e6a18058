import { candidateCount } from "../game/candidates.js";
import { type AnyHost, trueAnswer } from "../game/hosts.js";
import { numberFromSeed } from "../game/seed.js";
import type { Answer } from "../game/types.js";
import { afterPossibleLie, LIES } from "./candidates.js";
import { liarWorstCase } from "./solver.js";

/** Draws the lie's turn, giving each turn one chance in four. Shared seeds depend on this draw. */
export function lieFromSeed(seed: string): number {
  let turn = 1;
  while (numberFromSeed(`${seed.trim()}/lie/${turn}`, { min: 1, max: 4 }) !== 1) turn += 1;
  return turn;
}

/** Lies on turn `lie`, counted from 1, unless that guess is a hit. With 0 it never lies. */
export function lyingHost(number: number, lie: number): AnyHost {
  return (guess, _, turn) => {
    const truth = trueAnswer(number, guess);
    return turn === lie ? LIES[truth] : truth;
  };
}

/**
 * The devious liar picks no number. It gives the answer that leaves the longer worst case or, on a
 * tie, more candidates.
 */
export const deviousLiar: AnyHost = (guess, before) => {
  const outlook = (answer: Answer): { worst: number; count: number } => {
    const after = afterPossibleLie(before, { guess, answer });
    return { worst: liarWorstCase(after), count: candidateCount(after) };
  };
  const [higher, lower] = [outlook("higher"), outlook("lower")];
  if (higher.count + lower.count === 0) return "correct";
  return (higher.worst - lower.worst || higher.count - lower.count) >= 0 ? "higher" : "lower";
};
