// The class's record: each student's work, and what the instructor typed. Points are not stored.
// They follow from the record and the rubric. docs/reference.md describes the file.

import { createHash } from "node:crypto";
import type { RubricRow } from "../assignments/schema.js";
import type { Marking } from "./marking.js";
import { maxOf, type Score, scoreOn, totalOf } from "./rubric.js";
import { numberIn } from "./sheet.js";
import type { Identity } from "./submissions.js";

/** What the instructor typed in one cell, and what the row showed when they did. */
export interface CellEntry {
  readonly column: string;
  readonly text: string;
  /** The `serial` of the work that it was typed for. */
  readonly work?: number;
  /** For points: the most that the column was worth, and the cell's text before. */
  readonly max?: string;
  readonly was?: string;
  /** For a total: whether the points above it were changed afterwards. */
  readonly isOvertaken?: boolean;
}

export interface Hand {
  readonly entries: readonly CellEntry[];
  /** The ids of our remarks that the instructor deleted. */
  readonly dismissed: readonly string[];
}

/** A student's latest submission. */
export interface Work {
  /** Rises with each resubmission. */
  readonly serial: number;
  /** A hash of the files of each submission so far, with its `Submission.stamp`. The last is this. */
  readonly uploads: readonly { readonly files: string; readonly stamp: number }[];
  readonly isLate: boolean;
  readonly canvasNames: readonly string[];
  /** A hash of the files' contents alone, which identical submissions share. */
  readonly contents?: string;
  readonly hadWindowsLineEnds?: boolean;
  /** The files in the student's folder under work/, their hash, and those that were left out. */
  readonly kept?: {
    readonly paths: string[];
    readonly hash: string;
    readonly litter: readonly string[];
  };
  readonly marking?: Marking;
  /** Hashes of the rules and of guess itself that the marking rests on. */
  readonly tested?: { readonly rules: string; readonly tool: string; readonly timeout: number };
  /** The points from a format that kept no files. `basis` is a hash of the rules and the rubric. */
  readonly earlier?: {
    readonly scores: readonly (Score & { readonly name: string })[];
    readonly basis?: string;
    readonly details?: string;
  };
}

export interface Student extends Identity {
  /** Names the student's feedback and folder, and never changes. */
  readonly key: string;
  readonly hand: Hand;
  readonly work?: Work;
  /** Whether the instructor added the row, so that a sheet may have it with no code. */
  readonly wasAdded?: boolean;
}

/** Something that we say about a student in a column. Its `id` changes when there is news. */
export interface Remark {
  readonly column: string;
  readonly text: string;
  readonly id: string;
}

/** A row as it was written to marks.csv. A saved row is compared with the version that it names. */
export interface RowVersion {
  readonly code: string;
  readonly key: string;
  readonly work?: number;
  readonly hand: Hand;
  readonly remarks: readonly Remark[];
  /** Only a column of points has a `max`. `automatic` is what it would hold with no entry. */
  readonly cells: readonly { column: string; text: string; max?: string; automatic?: number }[];
}

export interface Gradebook {
  readonly title: string;
  /** The title in the assignment's file, and a hash of its rules. */
  readonly fileTitle: string;
  readonly rules: string;
  /** The current rubric, and a hash of it and the rules. Each run takes both from the assignment. */
  readonly rubric: readonly RubricRow[];
  readonly basis: string;
  readonly ownColumns: readonly string[];
  readonly students: readonly Student[];
  readonly versions: readonly RowVersion[];
  /** Each student's final total when they were last in the input, and so probably in Canvas. */
  readonly totals: readonly (readonly [key: string, total: number])[];
  /** A hash of the sheet that was read last, and of what we wrote lately to each other file. */
  readonly sheet?: string;
  readonly written: Readonly<Record<string, readonly string[]>>;
}

export const NO_HAND: Hand = { entries: [], dismissed: [] };

export function entryIn({ hand }: Pick<Student, "hand">, column: string): CellEntry | undefined {
  return hand.entries.find((entry) => entry.column === column);
}

/** The id that goes to Canvas, or "". */
export function idOf(student: Student): string {
  return entryIn(student, "ID")?.text ?? student.id ?? "";
}

/** Undefined if the student's work could not be tested. */
export function scoreOf({ work }: Student, row: RubricRow): Score | undefined {
  if (work?.earlier) return work.earlier.scores.find(({ name }) => name === row.name);
  return work?.marking && !work.marking.obstacle ? scoreOn(row, work.marking) : undefined;
}

export function pointsByHand(student: Student, column: string): number | undefined {
  const points = numberIn(entryIn(student, column)?.text);
  return Number.isNaN(points) ? undefined : points;
}

export function pointsOf(student: Student, row: RubricRow): number | undefined {
  return pointsByHand(student, row.name) ?? scoreOf(student, row)?.points;
}

export function sumFor(student: Student, { rubric }: Gradebook): number | undefined {
  return totalOf(rubric.map((row) => pointsOf(student, row)));
}

export function totalFor(student: Student, book: Gradebook): number | undefined {
  return pointsByHand(student, "Total") ?? sumFor(student, book);
}

/** The rubric's rows and the total, each with its most points and those that it has by itself. */
export function pointColumns(
  student: Student,
  book: Gradebook,
): { column: string; max: number; automatic?: number }[] {
  const rows = book.rubric.map((row) => ({
    column: row.name,
    max: maxOf(row),
    automatic: scoreOf(student, row)?.points,
  }));
  return [...rows, { column: "Total", max: maxTotal(book), automatic: sumFor(student, book) }];
}

export function maxTotal({ rubric }: Gradebook): number {
  return totalOf(rubric.map(maxOf)) ?? 0;
}

export function hashOf(...parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex");
}

/** A name for a new student's files that no other has, even where a file system ignores case. */
export function newKey({ student, id }: Identity, taken: readonly string[]): string {
  const stem = [student.slice(0, 60), id]
    .filter(Boolean)
    .join("_")
    .replace(/[^\p{L}\p{M}\p{N}_]+/gu, "_");
  let key = stem;
  for (let copy = 2; taken.some((each) => each.toLowerCase() === key.toLowerCase()); copy++)
    key = `${stem}_${copy}`;
  return key;
}
