// A typed or pasted line: a name if you like, then the guesses and nothing else.

import { dsvFormat } from "d3-dsv";
import type { Checked } from "../game/checked.js";
import { refuse } from "../game/checked.js";
import { toAscii } from "../numbers/ascii.js";
import { readRatios } from "../numbers/step.js";
import { isTooLong } from "../text/typed.js";
import type { Terms } from "../variants/board.js";
import type { GuessesProblem } from "./guesses.js";
import { readCells, readList } from "./guesses.js";

export type LineProblem =
  | GuessesProblem
  | { readonly cause: "too-long" | "quotes" | "header-or-game" }
  | { readonly cause: "name-or-guess"; readonly typed: string };

export interface Line {
  readonly name: string;
  readonly guesses: Checked<number[], LineProblem>;
}

/** A spreadsheet puts quotes around a cell with a line break in it, and that row is still one. */
export const ROWS = /(?:"[^"]*(?:""[^"]*)*"(?=[\t,;\n]|$)|[^\n])+/g;

/** A form puts the date and time before its answers. */
const FORM_TIME =
  /^"?\d{1,4}[-/.]\d\d?[-/.]\d{1,4},? \d\d?:\d\d(:\d\d)?( [ap]m)?( [a-z]{3,4}([+-][\d:]+)?)?"?[\t,;]/i;
/** A cell that opens with a quote. */
const QUOTED_CELL = /(^|[\t,;])"[^"]*(?:""[^"]*)*"(?=[\t,;: ]|$)/g;
/** The last colon ends a name, unless it stands between digits, as in the time 10:37. */
const NAME_WITH_COLON = /^(.*\D|.*\d(?=:\D|:$)):(.*)$/;
/** Any other name ends before the first word with a digit in it, or at a spreadsheet's separator. */
const PLAIN_NAME = /^((?:[^\p{N};,]|, )*)(?:^|[ ;,]|$)(.*)$/u;

export function readGameLine(row: string, terms: Terms): Line {
  if (isTooLong(row)) return wrong({ cause: "too-long" });
  const text = tidied(row);
  return /\t|(^|[,;])"/.test(text) ? readRow(text, terms) : readTyped(text, terms);
}

/** The headings of a spreadsheet: only words, such as "Guess 1", or words and then 1, 2, 3… */
export function headerKind(row: string): "words" | "counting" | undefined {
  const cells = (!isTooLong(row) && cellsOf(tidied(row))) || [];
  const numbers = cells.filter(isNumber);
  const isHeading = (cell: string): boolean => /^(\P{N}+\d*|\d+)$/iu.test(cell);
  if (cells.length < 2 || !cells.every(isHeading)) return undefined;
  if (numbers.length === 0) return "words";
  const counts = numbers.length > 1 && numbers.every((cell, place) => cell === `${place + 1}`);
  return counts ? "counting" : undefined;
}

/** The first cell of a row with tabs, unless it is empty or marked as a name. */
export function firstCellOf(row: string): string | undefined {
  return /^([^\t":]+)\t+[^\t]/.exec(row)?.[1]?.trim();
}

function readRow(text: string, terms: Terms): Line {
  const cells = cellsOf(text);
  if (!cells) return wrong({ cause: "quotes" });
  const [first = "", ...others] = cells;
  if (others.length === 0)
    return isNumber(first)
      ? { name: "", guesses: readCells(cells, terms) }
      : readTyped(first, terms);
  // Some programs quote every cell, and then quotes say nothing.
  const isMarked =
    first.endsWith(":") || (/^"[^"]*"[^"]*$/.test(text) && !/^[\d.,/ +-]+[.,/]\d+$/.test(first));
  if (isNumber(first) && !isMarked) return { name: "", guesses: readCells(cells, terms) };
  const name = first.replace(/:$/, "");
  // Unmarked, a cell that starts with a digit is likelier a slip, such as 6O, than a name.
  if ((!isMarked && /^[-+.]?\p{N}/u.test(name)) || hidesGuesses(name))
    return wrong({ cause: "name-or-guess", typed: name });
  const [only = "", ...more] = others;
  const isList = more.length === 0 && !isNumber(only);
  return { name, guesses: isList ? readList(only, terms) : readCells(others, terms) };
}

function readTyped(text: string, terms: Terms): Line {
  const marked = NAME_WITH_COLON.exec(text);
  const [, head = "", rest = ""] = marked ?? PLAIN_NAME.exec(text) ?? [];
  const name = head.replace(/[ ,]+$/, "");
  if (hidesGuesses(name)) return wrong({ cause: "name-or-guess", typed: name });
  const guesses = readList(rest, terms);
  if (marked || !name || !guesses.ok) return { name, guesses };

  // "Table 3,60,20" may be a spreadsheet's row, and "Ann - 5" a guess below zero.
  const [firstCell = "", ...cells] = text.split(/[,;](?=\S)/);
  const mayBeRow =
    cells.length > 0 && cells.length + 1 === guesses.value.length && firstCell !== name;
  if (mayBeRow) return wrong({ cause: "name-or-guess", typed: firstCell });
  const mayBeMinus = terms.rules.min < 0 && toAscii(name).endsWith("-");
  return mayBeMinus ? wrong({ cause: "name-or-guess", typed: name }) : { name, guesses };
}

/** Undefined if a quote is left open, or runs into other text. */
function cellsOf(text: string): string[] | undefined {
  const unquoted = text.replace(QUOTED_CELL, "$1x");
  const delimiter = ["\t", ";"].find((mark) => unquoted.includes(mark)) ?? ",";
  const [row = [], ...more] = dsvFormat(delimiter).parseRows(text);
  if (more.length > 0 || /(^|[\t,;])"/.test(unquoted)) return undefined;
  const cells = row.map((cell) => cell.replace(/\s+/g, " ").trim());
  // An empty cell among the others stays, since it may be a guess that went missing.
  return cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
}

/** With one kind of space and quote, and the marks of Chinese and Japanese keyboards as plain ones. */
function tidied(row: string): string {
  return (
    row
      .replace(/[^\S\t\n\u202f]+/g, " ")
      .replace(/[“”„]/g, '"')
      .replace(/[：，；]/g, (mark) => mark.normalize("NFKC"))
      .replaceAll("、", ", ")
      .replace(/^ | $|,+ ?$/g, "")
      // An empty cell where the name would be. With no other comma, it is a decimal mark.
      .replace(/^,+(?=.*,)/, "")
      .replace(FORM_TIME, "")
  );
}

/** A name may end in a number, as "Table 3" does. One before that, unless it is part of a word, would be a guess, dropped. */
function hidesGuesses(name: string): boolean {
  return /(^|[^\p{L}\p{N}])\p{N}+[^\p{L}\p{N}]/u.test(name);
}

export function isNumber(text: string): boolean {
  return readRatios(toAscii(text)).length > 0;
}

function wrong(problem: LineProblem): Line {
  return { name: "", guesses: refuse(problem) };
}
