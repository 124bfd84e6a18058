// Finds what the instructor changed in a spreadsheet, and puts it into the gradebook.

import { printable } from "../../../core/text/safe.js";
import { Failure } from "../../io/failure.js";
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
  const rowOf = new Map<number, number>();
  const refuse = (problem: SheetProblem): never => {
    throw new Failure(sheetProblemText(sheet.path, problem));
  };
  for (const { number: row, cells } of sheet.rows) {
    const { Student: name = "", ID: typedId = "" } = cells;
    const id = /^\d+$/.test(typedId) ? typedId : undefined;
    if (!name && !id) refuse({ cause: "no-student", row });
    const [match, other] = matchesFor(students, name, id);
    if (other) refuse({ cause: "several-students", row });
    const student = match ?? newStudent({ student: name }, keyOf({ student: name, id }));
    const index = match ? students.indexOf(match) : students.length;
    const earlier = rowOf.get(index);
    if (earlier) refuse({ cause: "twice", row, earlier });
    rowOf.set(index, row);
    for (const column of [...book.rows, "Total"])
      if (Number.isNaN(numberIn(cells[column])))
        refuse({ cause: "no-number", row, student: name, column, cell: cells[column] ?? "" });
    // An id that did not come from Canvas's download is the instructor's to give.
    const isIdByHand =
      student.key === keyOf({ student: student.student }) &&
      typedId !== (student.written[0]?.ID ?? "");
    students[index] = edited(
      { ...student, id: isIdByHand || !match ? id : student.id },
      cells,
      book,
    );
  }
  return { ...book, students };
}

function matchesFor(students: readonly Student[], name: string, id: string | undefined): Student[] {
  const byId = students.filter((student) => id && student.id === id);
  // A spreadsheet turns the name 007 into 7, and a letter that it cannot save into "?".
  const isSame = (ours: string): boolean =>
    Number(ours) === numberIn(name) ||
    (name.includes("?") && ours.replace(/[^\0-\xff]/g, "?") === name);
  const possible = students.filter((student) => !id || student.key !== student.id);
  const exact = possible.filter((student) => printable(student.student).trim() === name);
  const withoutId = exact.filter((student) => !student.id);
  return (
    [byId, withoutId, exact].find(({ length }) => length > 0) ??
    possible.filter(({ student }) => isSame(student))
  );
}

function edited(student: Student, cells: Cells, book: Gradebook): Student {
  // A sheet that was open during the last marking has an older row, whose points are no edits.
  const base =
    student.written.find(
      (each) => each["To do"] === cells["To do"] && each.Notes === cells.Notes,
    ) ??
    student.written[0] ??
    {};
  const [hand, typed] = [{ ...student.hand }, { ...student.typed }];
  const own = ownTexts(student, book);
  const isChanged = (column: string): boolean =>
    Object.hasOwn(cells, column) && numberIn(cells[column]) !== numberIn(base[column]);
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
    if (text !== undefined && text !== (base[column] ?? ""))
      typed[column] = {
        text,
        over: base[column] && !typed[column] ? base[column] : (own[column] ?? ""),
      };
  }
  return { ...student, hand, typed };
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
