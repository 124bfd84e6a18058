// Finds what the instructor changed in a spreadsheet, and puts it into the gradebook.

import { Failure } from "../../cli/io/failure.js";
import { printable } from "../../core/text/safe.js";
import {
  automaticPoints,
  type Cells,
  type Gradebook,
  newStudent,
  type Student,
} from "./gradebook.js";
import { totalOf } from "./rubric.js";
import { columnsOf, numberIn, ownTexts, type Sheet } from "./sheet.js";
import { keyOf } from "./submissions.js";
import { type SheetProblem, sheetProblemText } from "./words.js";

/** Throws if a row cannot be read. A row or a column that is missing changes nothing. */
export function withEdits(before: Gradebook, sheet: Sheet): Gradebook {
  const added = sheet.columns.filter(
    (column) =>
      !columnsOf(before).includes(column) &&
      !before.students.some(({ written }) => written.some((cells) => Object.hasOwn(cells, column))),
  );
  const book = { ...before, extraColumns: [...before.extraColumns, ...added] };
  const students = [...book.students];
  const refuse = (problem: SheetProblem): never => {
    throw new Failure(sheetProblemText(sheet.path, problem));
  };
  const rowOf = new Map<string, number>();
  const requireOnce = (what: string, row: number): void => {
    const earlier = rowOf.get(what);
    if (earlier) refuse({ cause: "twice", row, earlier });
    rowOf.set(what, row);
  };
  for (const { number: row, cells } of sheet.rows) {
    const { Student: name = "", ID: typedId = "" } = cells;
    const id = /^\d+$/.test(typedId) ? typedId : undefined;
    if (!name && !id) refuse({ cause: "no-student", row });
    const [match, other] = matchesFor(book.students, name, typedId, sheet);
    if (other) refuse({ cause: "several-students", row });
    const student = match ?? newStudent({ student: name, id }, keyOf({ student: name, id }));
    requireOnce(`student ${student.key}`, row);
    if (id) requireOnce(`id ${id}`, row);
    for (const column of [...book.rows, "Total"])
      if (Number.isNaN(numberIn(cells[column])))
        refuse({ cause: "no-number", row, student: name, column, cell: cells[column] ?? "" });
    students[match ? book.students.indexOf(match) : students.length] = edited(student, cells, book);
  }
  return { ...book, students };
}

/** The students that a row may be, although its name or its id may have been changed. */
function matchesFor(
  students: readonly Student[],
  name: string,
  id: string,
  { rows }: Sheet,
): Student[] {
  const isRowOf = (student: Student, rowName?: string, rowId?: string): boolean =>
    printable(student.student).trim() === rowName && (student.id ?? "") === rowId;
  const exact = students.filter((student) => isRowOf(student, name, id));
  if (exact.length > 0) return exact;
  const free = students.filter(
    (student) => !rows.some(({ cells }) => isRowOf(student, cells.Student, cells.ID)),
  );
  const named = free.filter((student) => isRowOf(student, name, student.id ?? ""));
  // A spreadsheet turns the name 007 into 7.
  const alike = free.filter(
    ({ student }) => Number(student) === numberIn(name) || isGarbled(name, student),
  );
  return (
    [named, free.filter((student) => student.id === id), alike].find(({ length }) => length > 0) ??
    []
  );
}

/** A spreadsheet saves each letter that its encoding lacks as "?". */
function isGarbled(text: string, original = ""): boolean {
  const letters = original.split("");
  return (
    text.length === original.length &&
    letters.every(
      (letter, index) => text[index] === letter || (text[index] === "?" && letter > "~"),
    )
  );
}

function edited(student: Student, cells: Cells, book: Gradebook): Student {
  // A sheet that was open during the last marking has an older row, whose points are no edits.
  const likeness = (each: Cells): number =>
    2 * Number(each.Notes === cells.Notes) + Number(each["To do"] === cells["To do"]);
  const [base = {}] = student.written.toSorted((a, b) => likeness(b) - likeness(a));
  const [hand, typed] = [{ ...student.hand }, { ...student.typed }];
  const own = ownTexts(student, book);
  // In such a sheet, a mark by hand that is no longer there has been taken back.
  const pointsBefore = (column: string): number | undefined =>
    (base === student.written[0] ? undefined : student.hand[column]) ?? numberIn(base[column]);
  const isChanged = (column: string): boolean =>
    Object.hasOwn(cells, column) && numberIn(cells[column]) !== pointsBefore(column);
  const give = (column: string, automatic: number | undefined): void => {
    const points = numberIn(cells[column]);
    if (points === undefined || points === automatic) delete hand[column];
    else hand[column] = points;
  };
  for (const row of book.rows.filter(isChanged)) give(row, automaticPoints(student, row));
  if (isChanged("Total"))
    give("Total", totalOf(book.rows.map((row) => hand[row] ?? automaticPoints(student, row))));
  for (const column of ["Late", "To do", "Notes", "Comment", ...book.extraColumns]) {
    const text = cells[column];
    if (text !== undefined && !isGarbled(text, base[column]))
      typed[column] = {
        text,
        over: base[column] && !typed[column] ? base[column] : (own[column] ?? ""),
      };
  }
  // A spreadsheet rounds a number of over 15 digits, or writes it as 1E+16.
  const isNewId = cells.ID !== base.ID && /^\d{0,15}$/.test(cells.ID ?? "");
  return { ...student, id: isNewId ? cells.ID || undefined : student.id, hand, typed };
}

/** Takes the totals that were changed in canvas.csv. */
export function withCanvasEdits(book: Gradebook, sheet: Sheet): Gradebook {
  const column = sheet.columns.includes(book.title) ? book.title : (sheet.columns[3] ?? "");
  const rows = sheet.rows.flatMap(
    ({ number, cells: { Student = "", ID = "", [column]: Total } }) =>
      Total && ID ? { number, cells: { Student, ID, Total } } : [],
  );
  return withEdits(book, { ...sheet, columns: [], rows });
}
