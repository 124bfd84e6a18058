// Parses a typed number. Input that could mean two different numbers is refused.

import { accept, type Checked, refuse } from "../game/checked.js";
import { contains } from "../game/range.js";
import type { Range } from "../game/types.js";
import { isTooLong } from "../text/typed.js";
import { toAscii } from "./ascii.js";
import { inSteps, readRatios, type Step } from "./step.js";

export type SyntaxProblem =
  "empty" | "too-long" | "not-a-number" | "badly-grouped" | "not-whole" | "ambiguous";

/** Why typed text is not a valid guess. */
export type Refusal = { readonly range: Range; readonly step?: Step } & (
  | { readonly cause: SyntaxProblem | "out-of-range" }
  | { readonly cause: "between"; readonly value: string; readonly below: number }
  | { readonly cause: "two-readings"; readonly readings: readonly number[] }
);

const DIGITS = /^[+-]?\d+$/;
const IN_THOUSANDS = /^[+-]?[1-9]\d{0,2}([,.' _])\d{3}(\1\d{3})*$/;
/** Indian grouping has pairs of digits before the last three: 12,34,567. */
const INDIAN = /^[+-]?[1-9]\d?(,\d\d)+,\d{3}$/;
/** "1.000" is one in London and a thousand in Berlin. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;
const FRACTION = /^[+-]?(\d*[.,]\d+|\d+\.|\d+\/\d+|\d[\d,]*\.\d+)$/;
const BADLY_GROUPED = /^[+-]?\d+([,.' _]\d+)+$/;

export function readInteger(typed: string): Checked<number, { readonly cause: SyntaxProblem }> {
  if (isTooLong(typed)) return refuse({ cause: "too-long" });
  const text = toAscii(typed);
  if (text === "") return refuse({ cause: "empty" });
  if (AMBIGUOUS.test(text)) return refuse({ cause: "ambiguous" });
  if (DIGITS.test(text) || IN_THOUSANDS.test(text) || INDIAN.test(text)) {
    // Adding zero turns -0 into 0.
    return accept(Number(text.replace(/[^\d-]/g, "")) + 0);
  }
  if (FRACTION.test(text)) return refuse({ cause: "not-whole" });
  return refuse({ cause: BADLY_GROUPED.test(text) ? "badly-grouped" : "not-a-number" });
}

/** With a step, the range and the result are counted in steps: "0.7" is 7 in steps of 0.1. */
export function readNumber(typed: string, range: Range, step?: Step): Checked<number, Refusal> {
  if (step) return readSteps(typed, range, step);
  const number = readInteger(typed);
  if (!number.ok) return refuse({ cause: number.cause, range });
  return contains(range, number.value) ? number : refuse({ cause: "out-of-range", range });
}

function readSteps(typed: string, range: Range, step: Step): Checked<number, Refusal> {
  const line = { range, step };
  if (isTooLong(typed)) return refuse({ cause: "too-long", ...line });
  const value = toAscii(typed);
  const positions = readRatios(value).map((ratio) => inSteps(ratio, step));
  if (positions.length === 0)
    return refuse({ cause: value === "" ? "empty" : "not-a-number", ...line });

  const readings = positions
    .filter(({ steps, isExact }) => isExact && contains(range, steps))
    .map(({ steps }) => steps);
  if (readings.length > 1) return refuse({ cause: "two-readings", readings, ...line });
  if (readings[0] !== undefined) return accept(readings[0]);
  const near = positions.find(({ steps }) => steps >= range.min && steps < range.max);
  return refuse(
    near
      ? { cause: "between", value, below: near.steps, ...line }
      : { cause: "out-of-range", ...line },
  );
}
