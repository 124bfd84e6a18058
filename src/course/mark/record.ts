// Opens a results folder: locks it, and reads its record and the instructor's sheet.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join, parse } from "node:path";
import * as v from "valibot";
import { codeOf, Failure } from "../../cli/io/failure.js";
import { parseJson } from "../../core/history/format.js";
import type { AssignmentFile } from "../assignments/file.js";
import { withEdits } from "./edits.js";
import { FORMAT_1_FILE, readFormat1 } from "./format-1.js";
import { FORMAT_2, fromFormat2 } from "./format-2.js";
import { type Gradebook, hashOf } from "./gradebook.js";
import { cannotWriteText, folderProblemText } from "./refusals.js";
import { readSheet } from "./sheet.js";

export const RECORD = "record.json";
const [LOCK, FORMAT] = [".in-use", 3];

const FORMAT_3 = v.looseObject({
  format: v.literal(FORMAT),
  title: v.string(),
  students: v.array(
    v.looseObject({ key: v.pipe(v.string(), v.regex(/^[^./\\]*$/)), student: v.string() }),
  ),
  versions: v.array(v.looseObject({ code: v.string() })),
});

/** Keeps a second marking out of the folder until we exit. */
export function lockFolder(folder: string): void {
  const path = join(folder, LOCK);
  try {
    mkdirSync(folder, { recursive: true });
    const [pid, host] = existsSync(path) ? readFileSync(path, "utf8").split(" ") : [];
    if (host === hostname() && !isRunning(Number(pid))) rmSync(path);
    writeFileSync(path, `${process.pid} ${hostname()}`, { flag: "wx" });
  } catch (error) {
    if (codeOf(error) === "EEXIST" && existsSync(path))
      throw new Failure(folderProblemText("in-use", path));
    if (existsSync(path)) rmSync(path);
    throw new Failure(cannotWriteText(folder, error));
  }
  process.on("exit", () => rmSync(path, { force: true }));
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** The gradebook as we left it, and with the edits since. A new folder gives `empty` for both. */
export function openFolder(
  folder: string,
  empty: Gradebook,
  file: AssignmentFile,
): { before: Gradebook; book: Gradebook } {
  const path = join(folder, RECORD);
  if (existsSync(path)) {
    const record = parseJson(readFileSync(path, "utf8"));
    if (v.is(FORMAT_2, record)) return fromFormat2(record, folder, empty, file);
    if (!v.is(FORMAT_3, record)) throw new Failure(folderProblemText("unreadable", path));
    const before = {
      ...(record as unknown as Gradebook),
      rubric: empty.rubric,
      basis: empty.basis,
    };
    return { before, book: withSavedSheet(before, folder) };
  }
  if (existsSync(join(folder, FORMAT_1_FILE)))
    return fromFormat2(readFormat1(folder, empty.title), folder, empty, file);
  const foreign = ["marks.csv", "canvas.csv", "feedback.zip"]
    .map((name) => join(folder, name))
    .find(existsSync);
  if (foreign) throw new Failure(folderProblemText("foreign", foreign));
  return { before: empty, book: empty };
}

/** Reads marks.csv, if it has been saved since it was last read. */
export function withSavedSheet(book: Gradebook, folder: string): Gradebook {
  const path = join(folder, "marks.csv");
  const bytes = existsSync(path) && readFileSync(path);
  if (!bytes || hashOf(bytes) === book.sheet) return book;
  const known = new Set(book.versions.flatMap(({ cells }) => cells.map(({ column }) => column)));
  return {
    ...withEdits(book, readSheet(path, bytes, [...known]), keysIn(folder)),
    sheet: hashOf(bytes),
  };
}

/** The names that a new student's files must not have, since they would replace somebody's. */
export function keysIn(folder: string): string[] {
  return ["feedback", "work"]
    .map((name) => join(folder, name))
    .flatMap((path) => (existsSync(path) ? readdirSync(path) : []))
    .map((name) => parse(name).name);
}

export function recordText({ rubric, basis, ...book }: Gradebook): string {
  return `${JSON.stringify({ format: FORMAT, ...book })}\n`;
}
