// Writes the gradebook as the rows of marks.csv and canvas.csv.

import { printable } from "../../core/text/safe.js";
import type { Gradebook, RowVersion, Student } from "./gradebook.js";
import { entryIn, hashOf, idOf, pointColumns } from "./gradebook.js";
import { finalTotal, REMARK_COLUMNS, remarksOn, remarkText } from "./remarks.js";
import { CODE_COLUMN, OWN_COLUMNS, rowCode, toCsv } from "./sheet.js";

/** Gives the sheet, and the gradebook that remembers each of its rows. */
export function marksCsv(book: Gradebook): { book: Gradebook; text: string } {
  const ours = [...OWN_COLUMNS, ...book.rubric.map(({ name }) => name)];
  // Points in a row that the rubric no longer has stay in sight, as a column of the instructor's.
  const typed = book.students.flatMap(({ hand }) => hand.entries.map(({ column }) => column));
  const extra = [...new Set([...book.ownColumns, ...typed])].filter((each) => !ours.includes(each));
  const rows = book.students.map((student) => versionOf(student, book, extra));
  const known = new Set(book.versions.map(({ code }) => code));
  const text = toCsv([
    [...(rows[0]?.cells ?? []).map(({ column }) => column), CODE_COLUMN],
    ...rows.map(({ cells, code }) => [...cells.map((cell) => cell.text), code]),
  ]);
  const versions = [...book.versions, ...rows.filter(({ code }) => !known.has(code))];
  return { book: { ...book, versions }, text };
}

function versionOf(student: Student, book: Gradebook, extra: readonly string[]): RowVersion {
  const { key, hand } = student;
  const remarks = remarksOn(student, book);
  const cells = [
    { column: "Student", text: printable(student.student) },
    { column: "ID", text: idOf(student) },
    ...pointColumns(student, book).map(({ column, max, automatic }) => {
      const text = entryIn(student, column)?.text ?? `${automatic ?? ""}`;
      return { column, text, max: `${max}`, automatic };
    }),
    ...[...REMARK_COLUMNS, "Comment", ...extra].map((column) => ({
      column,
      text: remarkText(student, remarks, column),
    })),
  ];
  const row = { key, work: student.work?.serial, hand, remarks, cells };
  return { code: rowCode(hashOf(JSON.stringify(row))), ...row };
}

export function isForCanvas(student: Student, book: Gradebook): boolean {
  return idOf(student) !== "" && finalTotal(student, book) !== undefined;
}

/** A blank cell erases a grade in Canvas, so a student with no final total has no row. */
export function canvasCsv(book: Gradebook, students = book.students): string {
  const rows = students
    .filter((student) => isForCanvas(student, book))
    .map((student) => [
      printable(student.student),
      idOf(student),
      "",
      `${finalTotal(student, book)}`,
    ]);
  return toCsv(rows, [["Student", "ID", "Section", book.title]]);
}
