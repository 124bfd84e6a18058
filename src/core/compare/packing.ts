// Encodes whole numbers from 0 up as letters and digits, which chats and mail leave alone. Hand-in
// links depend on every step of this, so it must never change.

import baseX from "base-x";
import { numberFromSeed } from "../game/seed.js";
import type { Range } from "../game/types.js";

const BASE_62 = baseX("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
const CHECKSUMS: Range = { min: 0, max: 2 ** 28 - 1 };

/**
 * Writes the numbers and a checksum as bytes, and the bytes as one large number in base 62. The
 * checksum also covers `label`, so a code can only be unpacked with the same label.
 */
export function pack(numbers: readonly number[], label: string): string {
  const checksum = numberFromSeed(label + numbers.join(), CHECKSUMS);
  return BASE_62.encode([1, ...[...numbers, checksum].flatMap(toBytes)]);
}

/** Undefined for a text that `pack` did not write. */
export function unpack(text: string, label: string): number[] | undefined {
  const [first, ...bytes] = BASE_62.decodeUnsafe(text) ?? [];
  if (first !== 1) return undefined;
  const numbers: number[] = [];
  let number = 0;
  for (const byte of bytes) {
    number = number * 128 + (byte % 128);
    if (byte >= 128) continue;
    numbers.push(number);
    number = 0;
  }
  const payload = numbers.slice(0, -1);
  return payload.every(Number.isSafeInteger) && pack(payload, label) === text ? payload : undefined;
}

/** Seven bits to a byte, highest first. Every byte but the last has 128 added. */
function toBytes(number: number): number[] {
  const bytes = [number % 128];
  for (let rest = Math.floor(number / 128); rest > 0; rest = Math.floor(rest / 128)) {
    bytes.unshift(128 + (rest % 128));
  }
  return bytes;
}
