import { contains } from "../game/range.js";
import { accept, type Range, type Result, refuse } from "../game/vocabulary.js";
import { withCommas } from "../text/text.js";

export const MAX_LINE_LENGTH = 1000;

export type RefusalCause =
  "empty" | "too-long" | "not-a-number" | "not-whole" | "ambiguous" | "out-of-range";

/** Other ways to type the marks that the patterns below know. */
const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  [/[\u2212\uff0d]/g, "-"], // The minus sign, and full width.
  [/\uff0b/g, "+"], // Full width.
  [/[\uff0c\u066c]/g, ","], // Full width, and Arabic.
  [/[\uff0e\u066b]/g, "."], // Full width, and Arabic.
  [/\u2019/g, "'"], // Swiss thousands.
  [/[\u00a0\u2009\u202f]/g, " "], // French thousands.
  // Right-to-left keyboards and pasted text put invisible direction marks around a number.
  [/^[\u200e\u200f\u061c]+|[\u200e\u200f\u061c]+$/g, ""],
];

const PLAIN = /^[+-]?\d+$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}([,.' _])\d{3}(\1\d{3})*$/;
/** "1.000" is one in London and a thousand in Berlin. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;
const FRACTION = /^[+-]?(\d*[.,]\d+|\d+\.|\d+\/\d+|\d[\d,]*\.\d+)$/;
const BADLY_GROUPED = /^[+-]?\d+([,.' _]\d+)+$/;

/** Reads a whole number the way people type it, and never as some other number. */
export function parseInteger(typed: string): Result<number, RefusalCause> {
  if (isTooLong(typed)) {
    return refuse("too-long", `That is longer than ${withCommas(MAX_LINE_LENGTH)} characters.`);
  }
  const text = toAscii(typed.trim());
  if (text === "") return refuse("empty", "That is empty.");
  if (AMBIGUOUS.test(text)) {
    return refuse("ambiguous", "That is ambiguous: the dot could mark decimals or thousands.");
  }
  if (PLAIN.test(text) || GROUPED.test(text)) {
    // Adding zero turns -0 into 0.
    return accept(Number(text.replace(/[^\d-]/g, "")) + 0);
  }
  if (FRACTION.test(text)) return refuse("not-whole", "That is not written as a whole number.");
  const detail = BADLY_GROUPED.test(text) ? ": separators go between groups of three digits" : "";
  return refuse("not-a-number", `That is not a number${detail}.`);
}

export function parseGuess(typed: string, range: Range): Result<number, RefusalCause> {
  const parsed = parseInteger(typed);
  if (parsed.ok && contains(range, parsed.value)) return parsed;
  const { cause, message } = parsed.ok ? refuse("out-of-range", "That is out of range.") : parsed;
  return refuse(cause, `${message} Type a whole number from ${range.min} to ${range.max}.`);
}

/** A typed word, ready to compare: letter case and extra spaces don't matter. */
export function parseWord(typed: string): string {
  // An overlong line arrives cut short, so it is left as it is and matches no word.
  return isTooLong(typed) ? typed : typed.trim().toLowerCase().replace(/\s+/g, " ");
}

export function isQuit(typed: string): boolean {
  return ["q", "quit"].includes(parseWord(typed));
}

export function isTooLong(typed: string): boolean {
  // `length` counts some characters twice, so it can only rule a line in.
  return typed.length > MAX_LINE_LENGTH && [...typed].length > MAX_LINE_LENGTH;
}

function toAscii(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  const digits = text.replace(/\p{Nd}/gu, digitValue);
  return LOOK_ALIKES.reduce((result, [marks, plain]) => result.replace(marks, plain), digits);
}

/** Unicode keeps each script's digits in a run from 0 to 9, so the place in the run is the value. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first -= 1;
  return String((code - first) % 10);
}
