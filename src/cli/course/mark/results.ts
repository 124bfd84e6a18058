// Writes marks.csv, canvas.csv and the feedback. It replaces only what an earlier marking wrote.

import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { csvFormatRows } from "d3-dsv";
import { printable } from "../../../core/text/safe.js";
import { Failure } from "../../io/failure.js";
import type { MarkedSubmission } from "./mark-one.js";
import { totalOf } from "./rubric.js";
import type { Submission } from "./submissions.js";
import { feedbackText, toDoText } from "./words.js";

/** The record of the files that we wrote. Each line has a hash, a space and a path. */
const MANIFEST_FILE = ".guess-mark";

export interface MarkSheet {
  readonly title: string;
  /** The names of the rubric's rows. */
  readonly rows: readonly string[];
  readonly submissions: readonly Submission[];
}

/** Returns a function to call after each student, so that stopping loses nothing. */
export function openResults(
  folder: string,
  { title, rows, submissions }: MarkSheet,
): (latest: MarkedSubmission, all: readonly MarkedSubmission[]) => void {
  const feedback = feedbackPaths(submissions);
  removeOwnFiles(folder, ["marks.csv", "canvas.csv", ...feedback.values()]);
  mkdirSync(join(folder, "feedback"), { recursive: true });
  const hashes = new Map<string, string>();
  const save = (path: string, text: string): void => {
    writeFileSync(join(folder, path), text);
    hashes.set(path, hashOf(text));
    writeFileSync(
      join(folder, MANIFEST_FILE),
      [...hashes].map(([each, hash]) => `${hash} ${each}\n`).join(""),
    );
  };

  return (latest, all) => {
    save(feedback.get(latest.submission) ?? "", feedbackText(latest, title));
    save(
      "marks.csv",
      csv([
        ["Student", "ID", ...rows.map(escapeFormula), "Total", "Late", "To do"],
        ...all.map((each) => marksRow(each, rows)),
      ]),
    );
    if (submissions.some(({ id }) => id))
      save("canvas.csv", csv([["Student", "ID", "Section", title], ...all.flatMap(canvasRows)]));
  };
}

function marksRow(marked: MarkedSubmission, rows: readonly string[]): string[] {
  const { submission, scores } = marked;
  const points = [...rows.map((_, index) => scores[index]?.points), totalOf(scores)];
  return [
    escapeFormula(submission.student),
    submission.id ?? "",
    ...points.map((each) => `${each ?? ""}`),
    submission.isLate ? "yes" : "",
    escapeFormula(toDoText(marked)),
  ];
}

/** A blank cell erases a grade in Canvas, so a student with no total has no row. */
function canvasRows({ submission: { student, id }, scores }: MarkedSubmission): string[][] {
  const total = totalOf(scores);
  return id && total !== undefined ? [[escapeFormula(student), id, "", `${total}`]] : [];
}

/** The byte-order mark tells Excel that the file is UTF-8. */
function csv(rows: string[][]): string {
  return `\ufeff${csvFormatRows(rows)}\n`;
}

/** An apostrophe stops a cell from running as a formula. Some spreadsheets split cells at ";". */
function escapeFormula(text: string): string {
  return printable(text).replace(/(^|;)(?=[\s"]*[-=+@])/g, "$1'");
}

function feedbackPaths(submissions: readonly Submission[]): Map<Submission, string> {
  const taken = new Set<string>();
  return new Map(
    submissions.map((submission) => {
      const { student, id } = submission;
      const stem = [student.slice(0, 60), id]
        .filter(Boolean)
        .join("_")
        .replace(/[^\p{L}\p{M}\p{N}_]+/gu, "_");
      let name = stem;
      // Some file systems ignore case, so Ann and ann would share a file.
      for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}_${copy}`;
      taken.add(name.toLowerCase());
      return [submission, `feedback/${name}.txt`];
    }),
  );
}

/**
 * Removes the unedited files of the last run. Throws if a `planned` path holds any other file,
 * since an edited file may have marks that were given by hand.
 */
function removeOwnFiles(folder: string, planned: readonly string[]): void {
  const record = existsSync(join(folder, MANIFEST_FILE))
    ? readFileSync(join(folder, MANIFEST_FILE), "utf8")
    : "";
  const statsOf = (path: string): ReturnType<typeof lstatSync> =>
    lstatSync(join(folder, path), { throwIfNoEntry: false });
  const own = Array.from(record.matchAll(/^(\w+) (\w+\.csv|feedback\/[^/\n]+)$/gm))
    .filter(
      ([, hash, path = ""]) =>
        statsOf(path)?.isFile() && hashOf(readFileSync(join(folder, path))) === hash,
    )
    .map(([, , path = ""]) => path);
  const foreignFile = planned.find((path) => statsOf(path) && !own.includes(path));
  if (foreignFile)
    throw new Failure(
      `${join(folder, foreignFile)} is not as guess mark wrote it, so nothing was marked. Move it, or choose another --out.`,
    );
  for (const path of own) rmSync(join(folder, path));
}

function hashOf(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}
