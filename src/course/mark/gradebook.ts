// The class's record: what was marked, and what the instructor changed by hand. docs/reference.md
// describes its file.

import { createHash } from "node:crypto";
import { readingsOf } from "./canvas.js";
import type { Marking } from "./marking.js";
import { totalOf } from "./rubric.js";
import { type Identity, keyOf, type Submission } from "./submissions.js";

/** A row of a spreadsheet, by the names of its columns. */
export type Cells = Readonly<Record<string, string>>;

/** Hashes of what decides a test's results, and of the rubric that turns them into points. */
export interface SetUp {
  readonly tests: string;
  readonly rubric: string;
}

export interface Student extends Identity {
  /** Finds the student again in a later download. It stays as it is when an id is added by hand. */
  readonly key: string;
  readonly isLate?: boolean;
  readonly canvasNames?: readonly string[];
  readonly marking?: Marking;
  /** Hashes of what the marking rests on: the files, and `SetUp`. */
  readonly tested?: SetUp & { readonly files: string; readonly timeout: number };
  /** A hash of each version of the files that was marked, with its `Submission.stamp`. The last counts. */
  readonly versions?: readonly { readonly files: string; readonly stamp: number }[];
  /** A hash of the files' contents alone, which identical submissions share. */
  readonly contents?: string;
  readonly isResubmitted?: boolean;
  /** Whether the rubric's points changed under the marks by hand. */
  readonly isRescaled?: boolean;
  /** The points given by hand, by their column. */
  readonly hand: Readonly<Record<string, number>>;
  /** The instructor's text in the other columns, and the text of ours that it replaced. */
  readonly typed: Readonly<Record<string, { readonly text: string; readonly over: string }>>;
  /** The latest versions of this row that we wrote, newest first. An edit is a difference from one. */
  readonly written: readonly Cells[];
  /** The feedback's file, and hashes of what we wrote there. */
  readonly feedback?: { readonly path: string; readonly hashes: readonly string[] };
  /** The details of feedback that format 1 wrote, until the student is marked again. */
  readonly earlierDetails?: string;
}

export interface Gradebook {
  readonly title: string;
  /** The title in the assignment's file, and a hash of its rules. Format 1 has neither. */
  readonly fileTitle?: string;
  readonly assignment?: string;
  /** The names of the rubric's rows, and of the columns that the instructor added. */
  readonly rows: readonly string[];
  readonly extraColumns: readonly string[];
  readonly maxPoints?: Readonly<Record<string, number>>;
  readonly students: readonly Student[];
}

export function newStudent(identity: Identity, key: string): Student {
  return { student: identity.student, id: identity.id, key, hand: {}, typed: {}, written: [] };
}

export function automaticPoints({ marking }: Student, row: string): number | undefined {
  return marking?.scores.find(({ name }) => name === row)?.points;
}

export function pointsOf(student: Student, row: string): number | undefined {
  return student.hand[row] ?? automaticPoints(student, row);
}

export function totalFor(student: Student, { rows }: Gradebook): number | undefined {
  return student.hand.Total ?? totalOf(rows.map((row) => pointsOf(student, row)));
}

export function hashOf(...parts: readonly (string | Buffer)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex");
}

/** Points given by hand in a row that the rubric no longer has stay in sight, as an extra column. */
export function withRubric(
  book: Gradebook,
  maxPoints: Readonly<Record<string, number>>,
  rows: readonly string[],
): Gradebook {
  const dropped = book.rows.filter(
    (row) => !rows.includes(row) && book.students.some(({ hand }) => hand[row] !== undefined),
  );
  const [before, now] = [book.maxPoints ?? maxPoints, maxPoints].map(
    (each): Record<string, number | undefined> => ({
      ...each,
      Total: totalOf(Object.values(each)),
    }),
  );
  const students = book.students.map((student) => {
    const kept = dropped.map((row) => [row, { text: `${student.hand[row] ?? ""}`, over: "" }]);
    const columns = Object.keys(student.hand);
    const isRescaled = columns.some(
      (column) => dropped.includes(column) || before?.[column] !== now?.[column],
    );
    const hand = Object.fromEntries(
      Object.entries(student.hand).filter(([column]) => !dropped.includes(column)),
    );
    const next = { ...student, hand, typed: { ...student.typed, ...Object.fromEntries(kept) } };
    return isRescaled ? { ...withToDoShown(next), isRescaled } : next;
  });
  const extraColumns = [
    ...book.extraColumns.filter((column) => !rows.includes(column)),
    ...dropped,
  ];
  return { ...book, rows, maxPoints, students, extraColumns };
}

/** Brings back a To do that the instructor had emptied, since there is something new in it. */
export function withToDoShown(student: Student): Student {
  const own = student.typed["To do"];
  return own ? { ...student, typed: { ...student.typed, "To do": { ...own, over: "" } } } : student;
}

export function withStudents(book: Gradebook, submissions: readonly Submission[]): Gradebook {
  const added = submissions
    .filter((each) => indexOf(book, each) < 0)
    .map((each) => newStudent(each, keyOf(each)));
  // Format 1 took team_1_5001_9001_a.sh for the id 1, which must not go on reaching Canvas.
  const isMisread = (old: Student): boolean =>
    !old.tested &&
    submissions.some(
      ({ id, canvasNames }) =>
        id !== old.id &&
        canvasNames
          .flatMap(readingsOf)
          .some((one) => one.id === old.id && one.student === old.student),
    );
  const kept = book.students.map((student) =>
    isMisread(student) ? { ...student, id: undefined } : student,
  );
  return {
    ...book,
    students: [...kept, ...added].sort((a, b) => a.student.localeCompare(b.student)),
  };
}

export function indexOf({ students }: Gradebook, submission: Submission): number {
  const byKey = students.findIndex(({ key }) => key === keyOf(submission));
  return byKey >= 0 ? byKey : students.findIndex(({ id }) => id && id === submission.id);
}
