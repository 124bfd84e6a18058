// Shared seeds and past daily puzzles depend on every step of this draw. It must never change.
import { requireRange, size } from "./range.js";
import type { Range } from "./types.js";

/** Every random number in a game is drawn here. Each number in the range is equally likely. */
export function numberFromSeed(seed: string, range: Range): number {
  requireRange(range);
  const count = BigInt(size(range));
  // Values past the last whole multiple of `count` would favour low numbers, so they are skipped.
  const fairLimit = 2n ** 64n - (2n ** 64n % count);
  let state = hash(`${range.min}..${range.max} ${normaliseSeed(seed)}`);
  for (;;) {
    state = wrap(state + 0x9e3779b97f4a7c15n);
    const value = mix(state);
    if (value < fairLimit) return range.min + Number(value % count);
  }
}

/** Ignores case and outer spaces. Going through upper case makes "Straße" equal "STRASSE". */
export function normaliseSeed(seed: string): string {
  return seed.trim().toLowerCase().toUpperCase().toLowerCase().normalize("NFC");
}

/** 64-bit FNV-1a over code points. */
function hash(text: string): bigint {
  let state = 0xcbf29ce484222325n;
  for (const character of text) {
    state = wrap((state ^ BigInt(character.codePointAt(0) ?? 0)) * 0x100000001b3n);
  }
  return state;
}

/** SplitMix64's output step, which makes similar states give unrelated values. */
function mix(state: bigint): bigint {
  const first = wrap((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
  const second = wrap((first ^ (first >> 27n)) * 0x94d049bb133111ebn);
  return second ^ (second >> 31n);
}

function wrap(value: bigint): bigint {
  return BigInt.asUintN(64, value);
}

/** This leaves out 0, 1, l and o, which look alike. Each of the 32 characters carries 5 bits. */
const READABLE_CHARACTERS = "23456789abcdefghijkmnpqrstuvwxyz";

/** One easily typed character for each random byte. */
export function toReadableId(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => READABLE_CHARACTERS[byte % READABLE_CHARACTERS.length]).join(
    "",
  );
}
