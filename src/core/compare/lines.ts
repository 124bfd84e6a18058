// Parses one typed or pasted game, such as "Ann: 50 25 30". The name is optional, and is followed
// by a colon or has its own spreadsheet cell.

import { dsvFormat } from "d3-dsv";
import { type Checked, refuse } from "../game/checked.js";
import { toAscii } from "../numbers/ascii.js";
import { readRatios } from "../numbers/step.js";
import { isTooLong } from "../text/typed.js";
import type { Terms } from "../variants/board.js";
import { type GuessesProblem, readCells, readList } from "./guesses.js";

export type LineProblem =
  | GuessesProblem
  | { readonly cause: "too-long" | "quotes" | "header-or-game" | "needs-colon" | "colon-in-number" }
  | { readonly cause: "no-round" | "no-game" | "among-links" };

export interface GameLine {
  readonly name: string;
  readonly guesses: Checked<number[], LineProblem>;
}

/**
 * Matches one row, which may span lines: a spreadsheet quotes a cell that has a line break in it.
 * The search for the closing quote is kept short, so that many quotes cannot make reading slow.
 */
const ROWS = /(?:(?:^|[\t,;])"(?:[^"]|""){0,200}"(?=[\t,;]|$)|[^\n])+/gm;

/** The timestamp that an online form puts at the start of each row. */
const FORM_TIME =
  /^"?\d{1,4}[-/.]\d\d?[-/.]\d{1,4},? \d\d?:\d\d(:\d\d)?( [ap]m)?( [a-z]{3,4}([+-][\d:]+)?)?"?[\t,;]/i;
/** The time that a chat puts before each message, in brackets, before a dash, or to the second. */
const CHAT_TIME = /^(\[[^\]]*\d:\d\d[^\]]*\]|[\d/.,]+ \d\d?:\d\d(\s[ap]m)? -|\d\d:\d\d:\d\d)\s/i;
/** Matches a whole cell in quotes, with the separator before it. */
const QUOTED_CELL = /(^|[\t,;])"[^"]*(?:""[^"]*)*"(?=[\t,;]|$)/g;
/** The first colon ends a name, unless it stands between digits, as in the time 10:37. */
const NAME_WITH_COLON = /^(.*?(?:\D|\d(?!:\d))):(.*)$/;
/** A name before a comma has no digits, since "Ann 50, 25" could be a name and two guesses. */
const NAME_WITH_COMMA = /^([^\p{N},;]+)[,;](.*)$/u;

export interface Row {
  readonly line: number;
  readonly text: string;
  /** Whether it has the text of the first of several rows, as a header does. */
  readonly isFirst: boolean;
  /** Its text without case or separators, and which of the rows with that key it is, from 1. */
  readonly key: string;
  readonly copy: number;
}

export function rowsOf(paste: string): Row[] {
  const rows = [...paste.matchAll(ROWS)].filter(([text]) => /[^\s,;]/.test(text));
  const copies = new Map<string, number>();
  let [line, counted] = [1, 0];
  return rows.map(({ 0: text, index }) => {
    line += paste.slice(counted, index).split("\n").length - 1;
    counted = index;
    const key = text
      .toLowerCase()
      .replace(/[\s,;]+/g, " ")
      .trim();
    const copy = (copies.get(key) ?? 0) + 1;
    copies.set(key, copy);
    return { line, text, key, copy, isFirst: rows.length > 1 && text === rows[0]?.[0] };
  });
}

export function readGameLine(row: string, terms: Terms): GameLine {
  if (isTooLong(row)) return invalidLine({ cause: "too-long" });
  const text = normaliseRow(row);
  return /\t|(^|[,;])"/.test(text) ? readRow(text, terms) : readTyped(text, terms);
}

/** Recognises a header row: headings whose numbers, if any, count up from 1. */
export function headerKind(row: string): "words" | "counting" | undefined {
  const cells = (!isTooLong(row) && cellsOf(normaliseRow(row))) || [];
  const numbers = cells.flatMap((cell) => cell.match(/\p{N}+/gu) ?? []);
  const countsUp = numbers.every((number, index) => number === `${index + 1}`);
  if (cells.length < 2 || !countsUp || cells.some((cell) => /:./.test(cell))) return undefined;
  const bare = cells.filter(isNumber).length;
  return bare === 0 ? "words" : bare > 1 ? "counting" : undefined;
}

function readRow(text: string, terms: Terms): GameLine {
  const cells = cellsOf(text);
  if (!cells) return invalidLine({ cause: "quotes" });
  const [first = "", ...others] = cells;
  if (isNumber(first)) return { name: "", guesses: readCells(cells, terms) };
  if (others.length === 0) return readTyped(first, terms);
  if (!/^"|\t/.test(text) && /\p{N}/u.test(first)) return invalidLine({ cause: "needs-colon" });
  const [only = "", ...more] = others;
  const isList = more.length === 0 && !isNumber(only);
  const guesses = isList ? readList(only, terms) : readCells(others, terms);
  return { name: first.replace(/:$/, ""), guesses };
}

function readTyped(text: string, terms: Terms): GameLine {
  const [, name, rest = ""] = NAME_WITH_COLON.exec(text) ?? NAME_WITH_COMMA.exec(text) ?? [];
  if (name !== undefined) return { name: name.trim(), guesses: readList(rest, terms) };
  if (text.includes(":")) return invalidLine({ cause: "colon-in-number" });
  if (/\p{L}/u.test(text)) return invalidLine({ cause: "needs-colon" });
  return { name: "", guesses: readList(text, terms) };
}

/** Splits a spreadsheet's row. Undefined if a quote is left open, or runs into other text. */
function cellsOf(text: string): string[] | undefined {
  const unquoted = text.replace(QUOTED_CELL, "$1x");
  const delimiter = ["\t", ";"].find((mark) => unquoted.includes(mark)) ?? ",";
  const [row = [], ...more] = dsvFormat(delimiter).parseRows(text);
  if (more.length > 0 || /(^|[\t,;])"/.test(unquoted)) return undefined;
  const cells = row.map((cell) => cell.replace(/\s+/g, " ").trim());
  // An empty cell among the others stays, since it may be a guess that went missing.
  return cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
}

/** Normalises spaces, quotes and full-width punctuation, and drops a timestamp. */
function normaliseRow(row: string): string {
  return (
    row
      .replace(/[^\S\t\n\u202f]+/g, " ")
      .replace(/[“”„]/g, '"')
      .replace(/[：，；]/g, (mark) => mark.normalize("NFKC"))
      .replaceAll("、", ", ")
      .replace(/^ | $|,+ ?$/g, "")
      // Leading commas are empty cells, unless the row has no other comma, as in ",5".
      .replace(/^,+(?=.*,)/, "")
      .replace(FORM_TIME, "")
      .replace(CHAT_TIME, "")
  );
}

function isNumber(text: string): boolean {
  return readRatios(toAscii(text)).length > 0;
}

function invalidLine(problem: LineProblem): GameLine {
  return { name: "", guesses: refuse(problem) };
}
