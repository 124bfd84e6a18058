import { quoted } from "../text/safe.js";
import { MAX_LINE_LENGTH } from "../text/typed.js";
import { type Formatter, GROUPED, stepText } from "./format.js";
import type { Refusal } from "./read.js";

const CAUSES: Readonly<Record<Refusal["cause"], string>> = {
  empty: "That is empty.",
  "too-long": `That is longer than ${GROUPED.count(MAX_LINE_LENGTH)} characters.`,
  "not-a-number": "That is not a number.",
  "badly-grouped": "That is not a number. Big numbers go in groups of three digits.",
  "not-whole": "That is not written as a whole number.",
  ambiguous: "That dot could mean decimals or thousands.",
  "two-readings": "That comma could mean decimals or thousands.",
  between: "That falls between two steps.",
  "out-of-range": "That is out of range.",
};

export function refusalText(refusal: Refusal, format: Formatter): string {
  return neighboursText(refusal, format) ?? secretRefusalText(refusal, format);
}

/** A refusal that does not repeat what was typed, for input that must stay hidden. */
export function secretRefusalText({ cause, range, step }: Refusal, format: Formatter): string {
  const [min, max] = [range.min, range.max].map(format.on(step).number);
  if (!step) return `${CAUSES[cause]} Type a whole number from ${min} to ${max}.`;
  return `${CAUSES[cause]} Type a number from ${min} to ${max}, in steps of ${stepText(step)}.`;
}

/** A refusal of an option or an argument. `name` says which one was wrong. */
export function wrongValueText(
  name: string,
  typed: string,
  refusal: Refusal,
  format: Formatter,
): string {
  if (refusal.cause !== "out-of-range") {
    return `${name} ${quoted(typed)}: ${neighboursText(refusal, format) ?? CAUSES[refusal.cause]}`;
  }
  const [min, max] = [refusal.range.min, refusal.range.max].map(format.on(refusal.step).number);
  return `${name} ${quoted(typed)} is out of range: it must be from ${min} to ${max}.`;
}

function neighboursText(refusal: Refusal, format: Formatter): string | undefined {
  const { number } = format.on(refusal.step);
  if (refusal.cause === "two-readings") {
    return `That could mean ${refusal.readings.map(number).join(" or ")}.`;
  }
  if (refusal.cause !== "between") return undefined;
  const value = refusal.value.length > 40 ? "That" : refusal.value;
  return `${value} is between ${number(refusal.below)} and ${number(refusal.below + 1)}.`;
}
