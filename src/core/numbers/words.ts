import { quoted } from "../text/safe.js";
import { MAX_LINE_LENGTH } from "../text/typed.js";
import type { Refusal } from "./read.js";
import { GROUPED, type Writer } from "./write.js";

const CAUSES: Readonly<Record<Refusal["cause"], string>> = {
  empty: "That is empty.",
  "too-long": `That is longer than ${GROUPED.count(MAX_LINE_LENGTH)} characters.`,
  "not-a-number": "That is not a number.",
  "badly-grouped": "That is not a number: separators go between groups of three digits.",
  "not-whole": "That is not written as a whole number.",
  ambiguous: "That is ambiguous: the dot could mark decimals or thousands.",
  "out-of-range": "That is out of range.",
};

/** It never repeats what was typed, which may be a hidden number. */
export function refusalText({ cause, range }: Refusal, write: Writer): string {
  const [min, max] = [range.min, range.max].map(write.number);
  return `${CAUSES[cause]} Type a whole number from ${min} to ${max}.`;
}

/** For a number that was given as an option or an argument, which `name` names. */
export function wrongValueText(
  name: string,
  typed: string,
  refusal: Refusal,
  write: Writer,
): string {
  if (refusal.cause !== "out-of-range") return `${name} ${quoted(typed)}: ${CAUSES[refusal.cause]}`;
  const [min, max] = [refusal.range.min, refusal.range.max].map(write.number);
  return `${name} ${quoted(typed)} is out of range: it must be from ${min} to ${max}.`;
}
