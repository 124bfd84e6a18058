// The results folder. A file is replaced only once all the new ones are whole, and never if the
// instructor's changes to it would be lost.

import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import * as v from "valibot";
import { codeOf, Failure } from "../../cli/io/failure.js";
import { parseJson } from "../../core/history/format.js";
import { withCanvasEdits, withEdits } from "./edits.js";
import { feedbackText } from "./feedback.js";
import { FIRST_FORMAT_FILE, readFirstFormat } from "./first-format.js";
import { type Gradebook, hashOf, type Student } from "./gradebook.js";
import { feedbackZip } from "./re-upload.js";
import { canvasCsv, cellsOf, columnsOf, marksCsv, readSheet } from "./sheet.js";
import { cannotWriteText, folderProblemText } from "./words.js";

const [RECORD, LOCK, FORMAT] = ["record.json", ".in-use", 2];
const VERSIONS_KEPT = 5;

const RECORD_SCHEMA = v.looseObject({
  format: v.literal(FORMAT),
  title: v.string(),
  rows: v.array(v.string()),
  extraColumns: v.array(v.string()),
  students: v.array(
    v.looseObject({ key: v.string(), student: v.string(), hand: v.record(v.string(), v.number()) }),
  ),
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

/** The gradebook as we left it, or undefined if nothing has been marked into the folder. */
export function readRecord(folder: string, title: string): Gradebook | undefined {
  const path = join(folder, RECORD);
  if (existsSync(path)) {
    const record = parseJson(readFileSync(path, "utf8"));
    if (!v.is(RECORD_SCHEMA, record)) throw new Failure(folderProblemText("unreadable", path));
    return record as unknown as Gradebook;
  }
  if (existsSync(join(folder, FIRST_FORMAT_FILE))) return readFirstFormat(folder, title);
  const foreign = ["marks.csv", "canvas.csv", "feedback.zip"]
    .map((name) => join(folder, name))
    .find(existsSync);
  if (foreign) throw new Failure(folderProblemText("foreign", foreign));
  return undefined;
}

/** Where both spreadsheets change a total, marks.csv wins. */
export function withFolderEdits(book: Gradebook, folder: string): Gradebook {
  const [canvas, marks] = [join(folder, "canvas.csv"), join(folder, "marks.csv")];
  const afterCanvas = existsSync(canvas) ? withCanvasEdits(book, readSheet(canvas)) : book;
  return existsSync(marks)
    ? withEdits(afterCanvas, readSheet(marks, columnsOf(book)))
    : afterCanvas;
}

/** A hash of both spreadsheets, to tell whether either is saved again. */
export function sheetsIn(folder: string): string {
  return hashOf(
    ...["canvas.csv", "marks.csv"]
      .map((name) => join(folder, name))
      .filter(existsSync)
      .map((path) => readFileSync(path)),
  );
}

export function saveRecord(book: Gradebook, folder: string): void {
  replaceFiles(folder, new Map([[RECORD, recordText(book)]]));
}

export interface Written {
  /** The feedback files that the instructor has changed, and that were left as they are. */
  readonly keptFeedback: readonly string[];
  readonly hasCanvasCsv: boolean;
  /** The students whose feedback is in feedback.zip. */
  readonly inZip: readonly string[];
}

export function writeResults(book: Gradebook, folder: string): Written {
  const files = new Map<string, string | Uint8Array>();
  const keptFeedback: string[] = [];
  const texts = new Map<Student, string>();
  // Some file systems ignore case, so Ann and ann would share a file.
  const taken = new Set(
    book.students.flatMap(({ feedback }) => feedback?.path.toLowerCase() ?? []),
  );
  const freePath = ({ student, id }: Student): string => {
    const stem = [student.slice(0, 60), id]
      .filter(Boolean)
      .join("_")
      .replace(/[^\p{L}\p{M}\p{N}_]+/gu, "_");
    let path = `feedback/${stem}.txt`;
    for (let copy = 2; taken.has(path.toLowerCase()) || existsSync(join(folder, path)); copy++)
      path = `feedback/${stem}_${copy}.txt`;
    taken.add(path.toLowerCase());
    return path;
  };
  const students = book.students.map((student): Student => {
    const { path = freePath(student), hashes = [] } = student.feedback ?? {};
    const old = existsSync(join(folder, path)) ? readFileSync(join(folder, path)) : undefined;
    const text = feedbackText(student, book);
    const isEdited = old && !hashes.includes(hashOf(old)) && `${old}` !== text;
    if (isEdited) keptFeedback.push(path);
    else if (`${old}` !== text) files.set(path, text);
    texts.set(student, isEdited ? `${old}` : text);
    return {
      ...student,
      written: latest(cellsOf(student, book), student.written),
      feedback: { path, hashes: latest(hashOf(text), hashes) },
    };
  });
  const hasCanvasCsv = students.some(({ id }) => id);
  const { zip, inZip } = feedbackZip(texts);
  // A spreadsheet may hold marks.csv open, so it goes first: if it cannot be replaced, nothing is.
  const all = new Map<string, string | Uint8Array>([["marks.csv", marksCsv(book)]]);
  if (hasCanvasCsv) all.set("canvas.csv", canvasCsv(book));
  all.set(RECORD, recordText({ ...book, students }));
  if (inZip.length > 0) all.set("feedback.zip", zip);
  replaceFiles(folder, new Map([...all, ...files]));
  rmSync(join(folder, FIRST_FORMAT_FILE), { force: true });
  return { keptFeedback, hasCanvasCsv, inZip };
}

function latest<Version>(version: Version, earlier: readonly Version[]): Version[] {
  return [
    version,
    ...earlier.filter((each) => JSON.stringify(each) !== JSON.stringify(version)),
  ].slice(0, VERSIONS_KEPT);
}

function recordText(book: Gradebook): string {
  return `${JSON.stringify({ format: FORMAT, ...book }, null, 1)}\n`;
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
