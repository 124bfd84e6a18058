// Whole numbers from 0 up as letters and digits, which no chat or mail program alters.
// Hand-in links depend on every step of this, so it must never change.

import { numberFromSeed } from "../game/seed.js";
import type { Range } from "../game/vocabulary.js";

const SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = BigInt(SYMBOLS.length);
const CHECKS: Range = { min: 0, max: 2 ** 28 - 1 };

/**
 * The numbers and a check on them become bytes, and the bytes one large number in base 62. The
 * check also covers `label`, so a code cannot be read under another.
 */
export function pack(numbers: readonly number[], label: string): string {
  const check = numberFromSeed(label + numbers.join(), CHECKS);
  // It starts from 1, so that zeros at the start are kept.
  let whole = [...numbers, check]
    .flatMap(toBytes)
    .reduce((sum, byte) => sum * 256n + BigInt(byte), 1n);
  let text = "";
  for (; whole > 0n; whole /= BASE) text = SYMBOLS[Number(whole % BASE)] + text;
  return text;
}

/** Undefined for a text that `pack` did not write. */
export function unpack(text: string, label: string): number[] | undefined {
  let whole = [...text].reduce((sum, symbol) => sum * BASE + BigInt(SYMBOLS.indexOf(symbol)), 0n);
  const bytes: number[] = [];
  for (; whole > 1n; whole /= 256n) bytes.push(Number(whole % 256n));

  const numbers: number[] = [];
  let number = 0;
  for (const byte of bytes.reverse()) {
    number = number * 128 + (byte % 128);
    if (byte >= 128) continue;
    numbers.push(number);
    number = 0;
  }
  const checked = numbers.slice(0, -1);
  return checked.every(Number.isSafeInteger) && pack(checked, label) === text ? checked : undefined;
}

/** Seven bits to a byte, highest first. Every byte but the last has 128 added. */
function toBytes(number: number): number[] {
  const bytes = [number % 128];
  for (let rest = Math.floor(number / 128); rest > 0; rest = Math.floor(rest / 128)) {
    bytes.unshift(128 + (rest % 128));
  }
  return bytes;
}
