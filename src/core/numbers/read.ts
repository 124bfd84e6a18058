// Reads a number the way people type it, and never as some other number.
import { accept, type Checked, refuse } from "../game/checked.js";
import { contains } from "../game/range.js";
import type { Range } from "../game/vocabulary.js";
import { isTooLong } from "../text/typed.js";

export type Misspelling =
  "empty" | "too-long" | "not-a-number" | "badly-grouped" | "not-whole" | "ambiguous";

/** Typed text that is no guess. */
export interface Refusal {
  readonly cause: Misspelling | "out-of-range";
  readonly range: Range;
}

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
/** In India, twos come before the last three: 12,34,567. */
const INDIAN = /^[+-]?[1-9]\d?(,\d\d)+,\d{3}$/;
/** "1.000" is one in London and a thousand in Berlin. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;
const FRACTION = /^[+-]?(\d*[.,]\d+|\d+\.|\d+\/\d+|\d[\d,]*\.\d+)$/;
const BADLY_GROUPED = /^[+-]?\d+([,.' _]\d+)+$/;

export function readInteger(typed: string): Checked<number, { readonly cause: Misspelling }> {
  if (isTooLong(typed)) return refuse({ cause: "too-long" });
  const text = toAscii(typed.trim());
  if (text === "") return refuse({ cause: "empty" });
  if (AMBIGUOUS.test(text)) return refuse({ cause: "ambiguous" });
  if (PLAIN.test(text) || GROUPED.test(text) || INDIAN.test(text)) {
    // Adding zero turns -0 into 0.
    return accept(Number(text.replace(/[^\d-]/g, "")) + 0);
  }
  if (FRACTION.test(text)) return refuse({ cause: "not-whole" });
  return refuse({ cause: BADLY_GROUPED.test(text) ? "badly-grouped" : "not-a-number" });
}

export function readNumber(typed: string, range: Range): Checked<number, Refusal> {
  const number = readInteger(typed);
  if (!number.ok) return refuse({ cause: number.cause, range });
  return contains(range, number.value) ? number : refuse({ cause: "out-of-range", range });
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
