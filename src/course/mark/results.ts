// Writes the results folder. A file is replaced only once all the new ones are whole, and never if
// the instructor's changes to it would be lost.

import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "../../cli/io/failure.js";
import { feedbackText } from "./feedback.js";
import { FORMAT_1_FILE } from "./format-1.js";
import { type Gradebook, hashOf, idOf, type Student } from "./gradebook.js";
import { feedbackZip } from "./re-upload.js";
import { RECORD, recordText } from "./record.js";
import { cannotWriteText, folderProblemText } from "./refusals.js";
import { finalTotal } from "./remarks.js";
import { canvasCsv, isForCanvas, marksCsv } from "./rows.js";

/** The files for Canvas: for the whole class, and for an input that was only part of it. */
export const WHOLE = { csv: "canvas.csv", zip: "feedback.zip" };
export const PART = { csv: "canvas-part.csv", zip: "feedback-part.zip" };
/** A file that is saved from an open window may be one of our earlier versions of it. */
const HASHES_KEPT = 5;

export interface Written {
  readonly paths: readonly string[];
  /** The feedback files that the instructor has changed, and that were left as they are. */
  readonly keptFeedback: readonly string[];
}

function isEdited({ written }: Gradebook, folder: string, path: string): boolean {
  const full = join(folder, path);
  return existsSync(full) && !written[path]?.includes(hashOf(readFileSync(full)));
}

/** Throws if a file for Canvas has changes, since we would overwrite them without reading them. */
export function requireUnedited(book: Gradebook, folder: string): void {
  const edited = [WHOLE.csv, PART.csv].find((path) => isEdited(book, folder, path));
  if (edited) throw new Failure(folderProblemText("edited", join(folder, edited)));
}

export function saveRecord(book: Gradebook, folder: string): void {
  replaceFiles(folder, new Map([[RECORD, recordText(book)]]));
}

/** `part` is the students in the input, if that was not the whole class. */
export function writeResults(
  before: Gradebook,
  folder: string,
  part?: readonly Student[],
): Written {
  requireUnedited(before, folder);
  const { book, text: marks } = marksCsv(before);
  const texts = new Map<string, string>();
  const zips = new Map<string, Uint8Array>();
  const pathOf = ({ key }: Student): string => `feedback/${key}.txt`;
  const keptFeedback = book.students.map(pathOf).filter((path) => isEdited(book, folder, path));
  for (const student of book.students.filter((each) => !keptFeedback.includes(pathOf(each))))
    texts.set(pathOf(student), feedbackText(student, book));
  for (const [names, students = []] of [
    [WHOLE, book.students],
    [PART, part],
  ] as const) {
    if (students.some(idOf)) texts.set(names.csv, canvasCsv(book, students));
    const zip = feedbackZip(
      students.filter((student) => isForCanvas(student, book)),
      (student) =>
        texts.get(pathOf(student)) ?? readFileSync(join(folder, pathOf(student)), "utf8"),
    );
    if (zip) zips.set(names.zip, zip);
  }
  const written = { ...book.written };
  for (const [path, text] of texts)
    written[path] = [...new Set([hashOf(text), ...(written[path] ?? [])])].slice(0, HASHES_KEPT);
  const totals = new Map(book.totals);
  for (const student of part ?? book.students) {
    const total = finalTotal(student, book);
    if (total !== undefined) totals.set(student.key, total);
  }
  // The record goes first, so that it knows every row that the sheet can have.
  const record = recordText({ ...book, written, totals: [...totals] });
  const files = new Map<string, string | Uint8Array>([
    [RECORD, record],
    ["marks.csv", marks],
    ...texts,
    ...zips,
  ]);
  replaceFiles(folder, files);
  // What is left from an earlier run could be uploaded by mistake.
  const left = Object.keys(written).filter((path) => !isEdited(book, folder, path));
  for (const path of [...left, WHOLE.zip, PART.zip, FORMAT_1_FILE].filter(
    (each) => !files.has(each),
  ))
    rmSync(join(folder, path), { force: true });
  return { paths: [...files.keys()], keptFeedback };
}

function replaceFiles(folder: string, files: ReadonlyMap<string, string | Uint8Array>): void {
  let path = folder;
  try {
    for (const [name, data] of files) {
      path = join(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(`${path}.new`, data);
    }
    for (const name of files.keys()) {
      path = join(folder, name);
      renameSync(`${path}.new`, path);
    }
  } catch (error) {
    for (const name of files.keys())
      if (statSync(join(folder, `${name}.new`), { throwIfNoEntry: false })?.isFile())
        rmSync(join(folder, `${name}.new`), { force: true });
    throw new Failure(cannotWriteText(path, error));
  }
}
