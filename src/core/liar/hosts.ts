import { candidateCount } from "../game/candidates.js";
import { type AnyHost, trueAnswer } from "../game/hosts.js";
import { numberFromSeed } from "../game/seed.js";
import type { Answer } from "../game/types.js";
import { afterDoubtfulAnswer, LIES } from "./candidates.js";
import { liarWorstCase } from "./solver.js";

/** The lie's turn: each has one chance in four. Shared seeds rely on this, so never change it. */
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

/** Picks no number. It answers so as to leave the longer worst case, or else more candidates. */
export const deviousLiar: AnyHost = (guess, before) => {
  const outlook = (answer: Answer): { worst: number; count: number } => {
    const after = afterDoubtfulAnswer(before, { guess, answer });
    return { worst: liarWorstCase(after), count: candidateCount(after) };
  };
  const [higher, lower] = [outlook("higher"), outlook("lower")];
  if (higher.count + lower.count === 0) return "correct";
  return (higher.worst - lower.worst || higher.count - lower.count) >= 0 ? "higher" : "lower";
};
