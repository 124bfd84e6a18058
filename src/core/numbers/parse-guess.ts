// The library's parser, whose refusals come with their sentence.
import type { Range } from "../game/vocabulary.js";
import { readNumber } from "./read.js";
import { refusalText } from "./words.js";
import { PLAIN } from "./write.js";

export type RefusalCause =
  "empty" | "too-long" | "not-a-number" | "not-whole" | "ambiguous" | "out-of-range";

export type Result<Value, Cause extends string = string> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly cause: Cause; readonly message: string };

export function parseGuess(typed: string, range: Range): Result<number, RefusalCause> {
  if (typeof typed !== "string" || !(range?.min <= range?.max)) {
    throw new RangeError("parseGuess needs a text, and a range with min ≤ max.");
  }
  const guess = readNumber(typed, range);
  if (guess.ok) return guess;
  const cause = guess.cause === "badly-grouped" ? "not-a-number" : guess.cause;
  return { ok: false, cause, message: refusalText(guess, PLAIN) };
}
