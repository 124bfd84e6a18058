// CSV, as we write it and as a spreadsheet saves it.

import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { csvFormatRows, dsvFormat } from "d3-dsv";
import { Failure } from "../../cli/io/failure.js";
import { readWord } from "../../core/text/typed.js";
import { type SheetProblem, sheetProblemText } from "./refusals.js";

/** The last column of marks.csv, which says whose row it is, and which version of it. */
export const CODE_COLUMN = "Row code";
/** The columns of marks.csv that are not rows of the rubric. */
export const OWN_COLUMNS = [
  "Student",
  "ID",
  "Total",
  "Late",
  "To do",
  "Notes",
  "Comment",
  CODE_COLUMN,
];
const ROW_CODE = /row-[\da-f]{12}/;

/** The letters in front keep a spreadsheet from reading a code as a number. */
export function rowCode(hash: string): string {
  return `row-${hash.slice(0, 12)}`;
}

export interface SheetRow {
  /** The row's number as a spreadsheet shows it. */
  readonly number: number;
  readonly cells: ReadonlyMap<string, string>;
}

export interface Sheet {
  readonly path: string;
  readonly columns: readonly string[];
  readonly rows: readonly SheetRow[];
}

/** The byte-order mark tells Excel that the file is UTF-8. `exact` rows go first, and are not escaped. */
export function toCsv(rows: readonly (readonly string[])[], exact: string[][] = []): string {
  return `\ufeff${csvFormatRows([...exact, ...rows.map((row) => row.map(escapeFormula))])}\n`;
}

/** An apostrophe stops a cell from running as a formula. Some spreadsheets split cells at ";". */
function escapeFormula(text: string): string {
  return /^-[\d.,]+$/.test(text) ? text : text.replace(/(^|;)(?=[\s"]*[-=+@])/g, "$1'");
}

/** A cell's text, without what a spreadsheet may change when it saves it. */
export function tidied(cell: string): string {
  return cell
    .replace(/(^|;)'(?=[\s"]*[-=+@])/g, "$1")
    .replace(/\r\n?/g, "\n")
    .trim()
    .normalize();
}

export function refusal({ path }: Pick<Sheet, "path">, problem: SheetProblem): Failure {
  return new Failure(sheetProblemText(path, problem));
}

/** Throws if it is no table. A heading that differs from a `known` one in case is read as that one. */
export function readSheet(path: string, bytes: Uint8Array, known: readonly string[] = []): Sheet {
  // Excel's plain "CSV" is Windows-1252, with no mark to say so.
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
  const names = [...OWN_COLUMNS, ...known];
  const heading = (cell: string): string =>
    names.find((name) => name === tidied(cell)) ??
    names.find((name) => readWord(name) === readWord(tidied(cell))) ??
    tidied(cell);
  const isHeader = (row: readonly string[]): boolean =>
    row.filter((cell) => OWN_COLUMNS.includes(heading(cell))).length > 1;
  const table = [",", ";", "\t"]
    .map((separator) => dsvFormat(separator).parseRows(text))
    .find((rows) => rows.some(isHeader));
  if (!table) throw refusal({ path }, { cause: "no-header" });
  const first = table.findIndex(isHeader);
  const headings = (table[first] ?? []).map(heading);
  const columns = headings.map((name, index) =>
    name === "" || headings.indexOf(name) < index ? `Column ${index + 1}` : name,
  );
  // The parser reads on to the next quotation mark, or to the end, and so past the row's code.
  const isUnclosed = (cell: string): boolean =>
    /[\r\n]/.test(cell) &&
    (ROW_CODE.test(cell) || !text.includes(`"${cell.replaceAll('"', '""')}"`));
  const rows = table.flatMap((row, index) => {
    if (index <= first || row.every((cell) => cell.trim() === "")) return [];
    const cells = new Map(columns.map((column, at) => [column, tidied(row[at] ?? "")]));
    const isWhole =
      ROW_CODE.test(cells.get(CODE_COLUMN) ?? "") && !row.slice(columns.length).some(Boolean);
    if (row.some(isUnclosed)) throw refusal({ path }, { cause: "unclosed", row: index + 1 });
    if (row.length > columns.length && !isWhole)
      throw refusal({ path }, { cause: "too-long", row: index + 1 });
    return { number: index + 1, cells };
  });
  const isUsed = (column: string, index: number): boolean =>
    !!headings[index] || rows.some(({ cells }) => cells.get(column));
  return { path, columns: columns.filter(isUsed), rows };
}

/** Undefined for an empty cell, and NaN for one that is no number, such as the date 01.04. */
export function numberIn(cell = ""): number | undefined {
  if (cell === "") return undefined;
  return /^[-+]?(\d+|(0|[1-9]\d*)?[.,]\d+)$/.test(cell) ? Number(cell.replace(",", ".")) : NaN;
}
