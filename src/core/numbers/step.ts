// Decimals and fractions. The game counts whole steps, and this file converts typed values to them.

import { contains } from "../game/range.js";
import type { Range } from "../game/types.js";
import { isTooLong } from "../text/typed.js";
import { toAscii } from "./ascii.js";

export interface Step {
  /** How many steps make 1. */
  readonly parts: number;
  /** The decimal places that numbers are written with. If unset, they are written as fractions. */
  readonly places?: number;
}

export const ALLOWED_PARTS: Range = { min: 2, max: 1000 };

/** A typed value, held exactly as a fraction. */
export interface Ratio {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/** A whole number, plain or grouped in threes or the Indian way. A dot never groups digits. */
const WHOLE = String.raw`\d+|[1-9]\d{0,2}(?:(?:,\d{3})+|(?:[' _]\d{3})+)|[1-9]\d?(?:,\d\d)+,\d{3}`;
const WITH_DOT = new RegExp(String.raw`^(?=\.?\d)(${WHOLE})?(?:\.(\d*))?$`);
const WITH_COMMA = /^(\d+|[1-9]\d{0,2}(?:[' _]\d{3})+)?,(\d+)$/;
const FRACTION = new RegExp(String.raw`^(?:(${WHOLE})( +| *\+ *))?(\d+) *\/ *(\d+)$`);

/** Every value that the text can mean: two for "1,500", and none if it is not a number. */
export function readRatios(ascii: string): Ratio[] {
  const text = ascii.replace(/^[+-] ?/, "");
  const sign = ascii.startsWith("-") ? -1n : 1n;
  const ratios = [
    decimal(WITH_COMMA.exec(text)),
    decimal(WITH_DOT.exec(text)),
    fraction(FRACTION.exec(text), sign),
  ];
  return ratios.flatMap((ratio) => (ratio ? { ...ratio, numerator: sign * ratio.numerator } : []));
}

/** Undefined unless the typed step divides 1 into an allowed number of equal parts. */
export function readStep(typed: string): Step | undefined {
  const text = isTooLong(typed) ? "" : toAscii(typed);
  const [ratio] = readRatios(text);
  if (!ratio || ratio.numerator <= 0n || ratio.denominator % ratio.numerator !== 0n)
    return undefined;
  const parts = Number(ratio.denominator / ratio.numerator);
  if (!contains(ALLOWED_PARTS, parts)) return undefined;
  return text.includes("/") ? { parts } : { parts, places: String(ratio.denominator).length - 1 };
}

/** Converts a value to a count of steps, rounded down, and says whether that was exact. */
export function inSteps(
  { numerator, denominator }: Ratio,
  { parts }: Step,
): { steps: number; isExact: boolean } {
  const scaled = numerator * BigInt(parts);
  const remainder = ((scaled % denominator) + denominator) % denominator;
  return { steps: Number((scaled - remainder) / denominator), isExact: remainder === 0n };
}

/** Converts a count of steps to a floating-point value, for JSON output. */
export function toValue(steps: number, step: Step | undefined): number {
  return steps / (step?.parts ?? 1);
}

/** A step's fields in JSON output. `parts` is there because a float cannot hold 1/3 exactly. */
export function stepFields(step: Step | undefined): { step?: number; parts?: number } {
  return { step: step && toValue(1, step), parts: step?.parts };
}

function decimal(match: RegExpExecArray | null): Ratio | undefined {
  if (!match) return undefined;
  const [, whole = "0", decimals = ""] = match;
  return { numerator: digits(whole + decimals), denominator: 10n ** BigInt(decimals.length) };
}

function fraction(match: RegExpExecArray | null, sign: bigint): Ratio | undefined {
  if (!match) return undefined;
  const [, whole, separator = "", above = "", below = ""] = match;
  const [numerator, denominator] = [digits(above), digits(below)];
  // The fraction of a mixed number is below 1 and has no leading zero, unlike "1 000/8".
  const isBadMixedNumber = whole !== undefined && (numerator >= denominator || /^0\d/.test(above));
  if (denominator === 0n || isBadMixedNumber) return undefined;
  // The minus of "-1 2/3" covers the fraction too. In the sum "-1+2/3" it does not.
  const part = separator.includes("+") ? sign * numerator : numerator;
  return { numerator: digits(whole ?? "0") * denominator + part, denominator };
}

function digits(text: string): bigint {
  return BigInt(text.replace(/\D/g, ""));
}
