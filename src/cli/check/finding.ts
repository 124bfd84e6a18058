// What checking one requirement comes to.

import { size } from "../../core/game/range.js";
import type { Range } from "../../core/game/vocabulary.js";
import type { Exchange } from "../programs/terminal.js";
import type { Requirement } from "./assignment.js";
import type { Attempt } from "./attempt.js";
import { seenOnceText } from "./words.js";

export type Finding =
  | { readonly result: "pass"; readonly message: string }
  | {
      readonly result: "unknown";
      readonly message: string;
      readonly transcript?: readonly Exchange[];
    }
  | { readonly result: "fail"; readonly message: string; readonly transcript: readonly Exchange[] };

export type Findings = (Finding & { readonly id: Requirement })[];

/** A fault, as one game showed it. */
export interface Sighting {
  readonly message: string;
  readonly transcript: readonly Exchange[];
}

/** Nothing fails for what it did only once. */
export const SIGHTINGS_NEEDED = 2;

/** A game that seeds from the clock has one number for a whole second. */
export const APART_MS = 1100;

/** How many games, over a second apart, must have a number for chance to be under one in a million. */
export function gamesBeyondChance(range: Range): number {
  // The nudge keeps 100 ** 3, which is just a million, from being rounded either way.
  return Math.max(SIGHTINGS_NEEDED, Math.floor(Math.log(1e6) / Math.log(size(range)) + 1e-9) + 1);
}

/** `place` is the last exchange that the proof needs. */
export function sighting({ terminal }: Attempt, message: string, place = Infinity): Sighting {
  return { message, transcript: terminal.exchanges().slice(0, place + 1) };
}

export function isProved(sightings: readonly Sighting[]): boolean {
  return sightings.length >= SIGHTINGS_NEEDED;
}

/** A fail with the shortest proof, or a doubt if it showed only once. Undefined if it never did. */
export function faultIn(sightings: readonly Sighting[]): Finding | undefined {
  const [shortest] = sightings.toSorted((a, b) => a.transcript.length - b.transcript.length);
  if (!shortest) return undefined;
  if (isProved(sightings)) return { result: "fail", ...shortest };
  return { ...shortest, result: "unknown", message: seenOnceText(shortest.message) };
}

export function pass(message: string): Finding {
  return { result: "pass", message };
}

export function unsure(message: string, attempt?: Attempt): Finding {
  return { result: "unknown", message, transcript: attempt?.terminal.exchanges() };
}
