// Reads a saved marks.csv into the gradebook. A row's code names the version that it was written
// from. The student's entries are then that version's, plus what the row changes, and nothing else.

import { printable } from "../../core/text/safe.js";
import type { CellEntry, Gradebook, Hand, RowVersion, Student } from "./gradebook.js";
import { entryIn, idOf, NO_HAND, newKey, pointColumns } from "./gradebook.js";
import { REMARK_COLUMNS } from "./remarks.js";
import { sortedByName } from "./roster.js";
import { totalOf } from "./rubric.js";
import {
  CODE_COLUMN,
  numberIn,
  OWN_COLUMNS,
  refusal,
  type Sheet,
  type SheetRow,
  tidied,
} from "./sheet.js";

type Base = Pick<RowVersion, "work" | "hand" | "remarks" | "cells">;

/** A spreadsheet rounds a number of more digits than this, or writes it as 1E+16. */
const EXACT_DIGITS = 11;

/** Throws if a row cannot be read. A missing row changes nothing, unless the instructor added it. */
export function withEdits(
  book: Gradebook,
  sheet: Sheet,
  takenKeys: readonly string[] = [],
): Gradebook {
  const versions = new Map(book.versions.map((version) => [version.code, version]));
  const bases = sheet.rows.flatMap(({ cells }) => versions.get(cells.get(CODE_COLUMN) ?? "") ?? []);
  const cells = bases.flatMap((base) => base.cells);
  const ours = [...OWN_COLUMNS, ...cells.flatMap(({ column, max }) => (max ? column : []))];
  const missing = ours.find((column) => !sheet.columns.includes(column));
  if (missing) throw refusal(sheet, { cause: "no-heading", column: missing });

  const read = new Map<string, { student: Student; row: number }>();
  for (const row of sheet.rows) {
    const [code = "", name = "", id] = [CODE_COLUMN, "Student", "ID"].map((each) =>
      row.cells.get(each),
    );
    const version = versions.get(code);
    if (code && !version) throw refusal(sheet, { cause: "unknown-code", row: row.number, code });
    if (!version && !name && !id) throw refusal(sheet, { cause: "no-student", row: row.number });
    const taken = [
      ...takenKeys,
      ...read.keys(),
      ...[...book.students, ...book.versions].map(({ key }) => key),
    ];
    const known = version
      ? book.students.find(({ key }) => key === version.key)
      : addedBefore(row, book, bases);
    const key = version?.key ?? known?.key ?? newKey({ student: name, id }, taken);
    const before = known?.work ? known : { key, student: name, hand: NO_HAND, wasAdded: true };
    const earlier = read.get(key)?.row;
    if (earlier) throw refusal(sheet, { cause: "twice", row: row.number, earlier });
    const base = version ?? emptyRow(before, book);
    requireOwn(
      row,
      base,
      book.students.filter((other) => other.key !== key),
      sheet,
    );
    read.set(key, {
      student: { ...before, hand: handIn(row, base, before, sheet) },
      row: row.number,
    });
  }
  const unread = book.students.filter(({ key, work }) => work && !read.has(key));
  return {
    ...book,
    ownColumns: sheet.columns.filter((column) => !ours.includes(column)),
    students: sortedByName([...unread, ...Array.from(read.values(), ({ student }) => student)]),
  };
}

/** A sheet that stayed open still has no code in a row that the instructor added to it. */
function addedBefore(
  { cells }: SheetRow,
  { students }: Gradebook,
  coded: readonly RowVersion[],
): Student | undefined {
  const added = students.filter(
    ({ key, wasAdded }) => wasAdded && !coded.some((each) => each.key === key),
  );
  return (
    added.find((each) => idOf(each) !== "" && idOf(each) === cells.get("ID")) ??
    added.find((each) => each.student === cells.get("Student") && !(each.id && cells.get("ID")))
  );
}

function emptyRow(student: Student, book: Gradebook): Base {
  const cells = pointColumns(student, book).map(({ column, max }) => ({
    column,
    text: "",
    max: `${max}`,
  }));
  return { hand: NO_HAND, remarks: [], cells };
}

function textIn({ cells }: Base, column: string): string {
  return tidied(cells.find((cell) => cell.column === column)?.text ?? "");
}

/** Throws if the row has been given the name or the id of one of the `others`, as by a bad sort. */
function requireOwn(
  { cells, number }: SheetRow,
  base: Base,
  others: readonly Student[],
  sheet: Sheet,
): void {
  const isNew = (column: string): boolean =>
    !!cells.get(column) && cells.get(column) !== textIn(base, column);
  const byId = isNew("ID") && others.find((other) => idOf(other) === cells.get("ID"));
  // Two students may share a name, so an added row with an id of its own is nobody else's.
  const isNamesake = !cells.get(CODE_COLUMN) && !!cells.get("ID");
  const byName =
    isNew("Student") &&
    others.find(
      (other) => printable(other.student) === cells.get("Student") && !(isNamesake && idOf(other)),
    );
  const owner = byId || byName;
  const isTypedOver =
    isNew("Student") &&
    textIn(base, "ID") &&
    isNew("ID") &&
    !isUnchanged(cells.get("Student") ?? "", textIn(base, "Student"));
  if (!owner && isTypedOver && base.work && !isRounded(cells.get("ID") ?? "", textIn(base, "ID")))
    throw refusal(sheet, { cause: "typed-over", row: number, owner: textIn(base, "Student") });
  if (!owner) return;
  const cause = cells.get(CODE_COLUMN) ? "mixed-up" : "no-code";
  throw refusal(sheet, {
    cause,
    row: number,
    column: byId ? "ID" : "Student",
    owner: owner.student,
  });
}

/** Whether the cell is as we wrote it. A spreadsheet saves a letter that its encoding lacks as "?". */
function isUnchanged(text: string, was: string): boolean {
  const isSame = (letter: string, at: number): boolean =>
    text[at] === letter || (text[at] === "?" && letter > "~");
  return text.length === was.length && was.split("").every(isSame);
}

function isRounded(id: string, was: string): boolean {
  return was.length > EXACT_DIGITS && /E\+|^\d{16}/i.test(id);
}

function handIn(row: SheetRow, base: Base, student: Student, sheet: Sheet): Hand {
  const entries = new Map(base.hand.entries.map((entry) => [entry.column, entry]));
  const dismissed = [...base.hand.dismissed];
  const problem = { row: row.number, student: student.student };
  const sum = (): number | undefined =>
    totalOf(
      base.cells
        .filter(({ column, max }) => max && column !== "Total")
        .map(({ column, automatic }) => numberIn(entries.get(column)?.text) ?? automatic),
    );
  const sumBefore = sum();
  // The total comes after the rows that it is compared with.
  for (const column of new Set([...base.cells.map((cell) => cell.column), ...sheet.columns])) {
    const [text, was] = [row.cells.get(column) ?? "", textIn(base, column)];
    if (column === "Student" || column === CODE_COLUMN || isUnchanged(text, was)) continue;
    const { max, automatic } = base.cells.find((cell) => cell.column === column) ?? {};
    let entry: CellEntry | undefined = text ? { column, text, work: base.work } : undefined;
    if (max) {
      const points = numberIn(text);
      if (Number.isNaN(points))
        throw refusal(sheet, { cause: "no-number", ...problem, column, text, was });
      if (points === numberIn(was)) continue;
      const isAutomatic =
        points === undefined || points === (column === "Total" ? sum() : automatic);
      entry = isAutomatic ? undefined : { column, text: `${points}`, work: base.work, max, was };
    } else if (column === "ID") {
      if (isRounded(text, was)) continue;
      if (!/^\d*$/.test(text)) throw refusal(sheet, { cause: "no-id", ...problem, text });
      entry = text === (student.id ?? "") ? undefined : { column, text };
    } else if (REMARK_COLUMNS.includes(column)) {
      let own = ` ${text} `;
      for (const remark of base.remarks.filter((each) => each.column === column))
        if (own.includes(` ${tidied(remark.text)} `))
          own = own.replace(` ${tidied(remark.text)} `, " ");
        else if (remark.id) dismissed.push(remark.id);
      entry = own.trim() ? { column, text: own.trim() } : undefined;
    }
    if (entry) entries.set(column, entry);
    else entries.delete(column);
  }
  const total = entryIn(base, "Total");
  if (total && entries.get("Total") === total && sum() !== sumBefore)
    entries.set("Total", { ...total, isOvertaken: true });
  return { entries: [...entries.values()], dismissed };
}
