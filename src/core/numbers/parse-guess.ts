// The library's parser. Unlike `readNumber`, it returns a message with each refusal.
import { contains } from "../game/range.js";
import type { Range } from "../game/types.js";
import { PLAIN } from "./format.js";
import { readInteger } from "./read.js";
import { refusalText } from "./words.js";

export type RefusalCause =
  "empty" | "too-long" | "not-a-number" | "not-whole" | "ambiguous" | "out-of-range";

export type Result<Value, Cause extends string = string> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly cause: Cause; readonly message: string };

export function parseGuess(typed: string, range: Range): Result<number, RefusalCause> {
  if (typeof typed !== "string" || !(range?.min <= range?.max)) {
    throw new RangeError("parseGuess needs a text, and a range with min ≤ max.");
  }
  const number = readInteger(typed);
  if (number.ok && contains(range, number.value)) return number;
  const cause = number.ok ? "out-of-range" : number.cause;
  const message = refusalText({ cause, range }, PLAIN);
  return { ok: false, cause: cause === "badly-grouped" ? "not-a-number" : cause, message };
}
