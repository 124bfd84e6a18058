// One pupil's game on one line, as in "A 50 25 37 43": reading it, and writing it.

import { accept, type Checked, refuse } from "../game/checked.js";
import type { Range } from "../game/vocabulary.js";
import { type Refusal, readNumber } from "../numbers/read.js";
import type { Step } from "../numbers/step.js";
import { PLAIN } from "../numbers/write.js";
import type { Board } from "../variants/board.js";

export type LineProblem =
  | { readonly cause: "no-guesses" | "too-long" }
  | { readonly cause: "guess"; readonly typed: string; readonly refusal: Refusal }
  | { readonly cause: "one-or-two"; readonly typed: string };

/** Strongest first. The last two can also stand inside a number, as in "1 3/8" and "0,5". */
const SEPARATORS = ["\t", ";", ", ", " ", ","];

/** A name ends with a row's last cell of words, at a colon, or else where the numbers begin. */
const NAMES = [
  /^((?:.*\t)?[^\t\p{N}]*\p{L}[^\t]*|[^\t]*\p{L}[^\t]*)\t/u,
  /^(.*):/,
  /^((?:[^\s,;]*\p{L}[^\s,;]*)?[^\p{N}]*?)(?=[\s,;]+[-−+.]?\p{N}|$)/u,
];

export function splitName(line: string): { readonly name: string; readonly rest: string } {
  // CSV puts quotes around a cell with a comma in it, and then the other commas end cells.
  const row = line.includes('"')
    ? line.replace(/"([^"]*)"|[,;]/g, (_, cell?: string) => cell ?? "\t")
    : line;
  const text = row
    .replace(/[^\S\t]+/g, " ")
    .trim()
    .replace(/^\d+[.)] (?=\p{L})/u, "");
  const [head = "", name = ""] = NAMES.map((pattern) => pattern.exec(text)).find(Boolean) ?? [];
  // A form's time and a register's number come before the name, and are no part of it.
  const cells = name.split("\t");
  const words = cells.length > 1 ? cells.filter((cell) => /\p{L}/u.test(cell)) : cells;
  return { name: words.join(" ").trim().replace(/:$/, ""), rest: text.slice(head.length) };
}

export function readGuesses(
  text: string,
  range: Range,
  step?: Step,
): Checked<number[], LineProblem> {
  const read = (typed: string): Checked<number, Refusal> => readNumber(typed, range, step);

  const split = (piece: string, isWholeLine: boolean): Checked<number[], LineProblem> => {
    const typed = piece.replace(/^[\s;]+|[\s,;]+$/g, "").replace(/^,+(?=.*[,\s]|\d{2})/, "");
    const separator = SEPARATORS.find((mark) => typed.includes(mark));
    const parts = separator ? typed.split(separator).filter((part) => part.trim() !== "") : [];
    const whole = read(typed);
    if (whole.ok && !(isWholeLine && separator && parts.every((part) => read(part).ok)))
      return accept([whole.value]);
    if (!whole.ok && (!separator || whole.cause === "between" || whole.cause === "two-readings")) {
      return refuse({ cause: "guess", typed, refusal: whole });
    }
    const pairs = parts.slice(1).map((part, place) => `${parts[place]}${separator}${part}`);
    const joined =
      separator === " " || separator === "," ? pairs.find((pair) => read(pair).ok) : undefined;
    if (joined) return refuse({ cause: "one-or-two", typed: joined });

    const guesses: number[] = [];
    for (const part of parts) {
      const found = split(part, false);
      if (!found.ok) return found;
      guesses.push(...found.value);
    }
    return accept(guesses);
  };
  return /[^\s,;]/.test(text)
    ? split(text, !text.trim().endsWith(";"))
    : refuse({ cause: "no-guesses" });
}

/** With spaces, unless they could be read in two ways. */
export function guessLine({ game, step }: Board): string {
  const guesses = game.turns.map(({ guess }) => PLAIN.on(step).number(guess));
  if (guesses.length === 0) return "";
  const spaced = readGuesses(guesses.join(" "), game.rules, step);
  return spaced.ok && spaced.value.length === guesses.length
    ? guesses.join(" ")
    : `${guesses.join("; ")};`;
}
