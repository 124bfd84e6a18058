// A gradebook as CSV, and a CSV file as a spreadsheet saves it.

import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { csvFormatRows, dsvFormat } from "d3-dsv";
import { Failure } from "../../cli/io/failure.js";
import { printable } from "../../core/text/safe.js";
import { readWord } from "../../core/text/typed.js";
import { type Cells, type Gradebook, pointsOf, type Student, totalFor } from "./gradebook.js";
import { OWN_COLUMNS } from "./rubric.js";
import { notesText, sheetProblemText, toDoText } from "./words.js";

export interface Sheet {
  readonly path: string;
  readonly columns: readonly string[];
  /** `number` is the row's number as a spreadsheet shows it. */
  readonly rows: readonly { readonly number: number; readonly cells: Cells }[];
}

export function columnsOf({ rows, extraColumns }: Gradebook): string[] {
  return ["Student", "ID", ...rows, "Total", "Late", "To do", "Notes", "Comment", ...extraColumns];
}

/** The cells that we fill with words, before any change by hand. */
export function ownTexts(student: Student, book: Gradebook): Cells {
  return {
    Late: student.isLate ? "yes" : "",
    "To do": toDoText(student, book),
    Notes: notesText(student, book),
  };
}

export function cellsOf(student: Student, book: Gradebook): Cells {
  const own = ownTexts(student, book);
  const textIn = (column: string): string => {
    const { text = "", over } = student.typed[column] ?? {};
    const ours = Object.hasOwn(own, column) ? own[column] : "";
    // Once our text has changed, it shows again beside the instructor's.
    return over === ours
      ? text
      : [ours, text.replace(over ?? "", "").trim()].filter(Boolean).join(" ");
  };
  return {
    ...Object.fromEntries(columnsOf(book).map((column) => [column, textIn(column)])),
    ...Object.fromEntries(book.rows.map((row) => [row, `${pointsOf(student, row) ?? ""}`])),
    Student: printable(student.student),
    ID: student.id ?? "",
    Total: `${totalFor(student, book) ?? ""}`,
  };
}

export function marksCsv(book: Gradebook): string {
  const columns = columnsOf(book);
  return csv([
    columns,
    ...book.students.map((student) => {
      const cells = cellsOf(student, book);
      return columns.map((column) => cells[column] ?? "");
    }),
  ]);
}

/** A blank cell erases a grade in Canvas, so a student with no total has no row. */
export function canvasCsv(book: Gradebook): string {
  const rows = book.students.flatMap((student) => {
    const total = totalFor(student, book);
    return student.id && total !== undefined
      ? [[printable(student.student), student.id, "", `${total}`]]
      : [];
  });
  return csv(rows, [["Student", "ID", "Section", book.title]]);
}

/** The byte-order mark tells Excel that the file is UTF-8. `exact` rows go first, and are not escaped. */
function csv(rows: readonly (readonly string[])[], exact: string[][] = []): string {
  return `\ufeff${csvFormatRows([...exact, ...rows.map((row) => row.map(escapeFormula))])}\n`;
}

/** An apostrophe stops a cell from running as a formula. Some spreadsheets split cells at ";". */
function escapeFormula(text: string): string {
  return /^-[\d.,]+$/.test(text) ? text : text.replace(/(^|;)(?=[\s"]*[-=+@])/g, "$1'");
}

function unescapeFormula(text: string): string {
  return text.replace(/(^|;)'(?=[\s"]*[-=+@])/g, "$1");
}

/** A heading that differs from a `known` one only in case is read as that one. */
export function readSheet(path: string, known: readonly string[] = OWN_COLUMNS): Sheet {
  const bytes = readFileSync(path);
  // Excel's plain "CSV" is Windows-1252, with no mark to say so.
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
  const heading = (cell: string): string =>
    known.includes(cell) ? cell : (known.find((name) => readWord(name) === readWord(cell)) ?? cell);
  const isHeader = (row: readonly string[]): boolean =>
    ["Student", "ID"].every((name) => row.map(heading).includes(name));
  const table = [",", ";", "\t"]
    .map((separator) =>
      dsvFormat(separator).parseRows(text, (row) =>
        row.map((cell) => unescapeFormula(cell).trim().normalize()),
      ),
    )
    .find((rows) => rows.some(isHeader));
  if (!table) throw new Failure(sheetProblemText(path, { cause: "no-header" }));
  const first = table.findIndex(isHeader);
  const columns: string[] = [];
  for (let index = 0; index < Math.max(...table.map(({ length }) => length)); index++) {
    const name = heading(table[first]?.[index] ?? "");
    columns.push(name === "" || columns.includes(name) ? `Column ${index + 1}` : name);
  }
  const rows = table
    .map((row, index) => ({
      number: index + 1,
      cells: Object.fromEntries(columns.map((column, at) => [column, row[at] ?? ""])),
    }))
    .filter(({ number, cells }) => number > first + 1 && Object.values(cells).some(Boolean));
  const isUsed = (column: string, index: number): boolean =>
    !!table[first]?.[index] || rows.some(({ cells }) => cells[column]);
  return { path, columns: columns.filter(isUsed), rows };
}

/** Undefined for an empty cell, and NaN for one that is no number. */
export function numberIn(cell = ""): number | undefined {
  if (cell === "") return undefined;
  return /^[-+]?(\d+|\d*[.,]\d+)$/.test(cell) ? Number(cell.replace(",", ".")) : NaN;
}
