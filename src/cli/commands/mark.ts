// `guess mark`.

import { existsSync } from "node:fs";
import { join, parse } from "node:path";
import { quoted } from "../../core/text/safe.js";
import { assignmentFrom } from "../../course/assignments/assignment.js";
import { type AssignmentFile, readAssignmentFile } from "../../course/assignments/file.js";
import { type Gradebook, hashOf } from "../../course/mark/gradebook.js";
import { providedPath } from "../../course/mark/mark-one.js";
import { keysIn, lockFolder, openFolder, withSavedSheet } from "../../course/mark/record.js";
import {
  droppedTitleText,
  maybeOtherAssignmentText,
  otherAssignmentText,
} from "../../course/mark/refusals.js";
import { requireUnedited, saveRecord, writeResults } from "../../course/mark/results.js";
import { isShared, studentFor, withStudent, withUpload } from "../../course/mark/roster.js";
import { rubricOf } from "../../course/mark/rubric.js";
import { readSubmissions, type Submission } from "../../course/mark/submissions.js";
import { summaryLines } from "../../course/mark/summary.js";
import { readUpload, rulesHash, tested, toolHash, withFilesKept } from "../../course/mark/work.js";
import { type ProgramFlags, readJobs, readSeconds } from "../../course/programs/options.js";
import { IS_WINDOWS } from "../../course/programs/processes.js";
import { makeTemporaryFolder } from "../../course/programs/temporary.js";
import { loadPty } from "../../course/programs/terminal.js";
import { Failure, reasonFor, usageError } from "../io/failure.js";
import { print, showProgress } from "../io/output.js";
import { SIGNAL_EXITS } from "../io/signals.js";

export interface MarkOptions extends ProgramFlags {
  readonly out: string;
  readonly title?: string;
}

/** Canvas takes a column with such a title for one of its own sums. */
const DROPPED_TITLE = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)/;

export async function mark(name: string, source: string, given: MarkOptions): Promise<void> {
  const file = readAssignmentFile(name);
  const [timeout, jobs, folder] = [readSeconds(given), readJobs(given), given.out];
  if (given.title?.trim() === "" || folder === "")
    throw usageError("--title and --out cannot be empty.");
  await requireMarkable(file);
  if (!existsSync(source))
    throw new Failure(`Cannot read ${source}. There is no such file or folder.`);
  const cache = makeTemporaryFolder();

  lockFolder(folder);
  const empty = await emptyBook(file, given);
  const { before, book: edited } = openFolder(folder, empty, file);
  requireUnedited(edited, folder);
  // Only an id from a download says how Canvas's names are to be read, and format 1 misread some.
  const known = edited.students.map((each) =>
    each.work?.uploads.length ? each : { student: each.student },
  );
  const submissions = await readSubmissions(source, folder, known).catch((error: unknown) => {
    throw new Failure(`Cannot read ${source} as a folder or a zip. ${reasonFor(error)}`);
  });
  if (submissions.length === 0) throw new Failure(`There is no submission in ${source}`);
  let book = await forAssignment(edited, empty, submissions, given);

  // An interruption does not exit at once, so that the tests under way can end their programs.
  const interrupted = new Promise<true>((settle) => {
    for (const [signal, code] of Object.entries(SIGNAL_EXITS))
      process.on(signal, () => {
        process.exitCode = code;
        settle(true);
      });
  });
  const progress = { tested: 0, unchanged: 0, older: 0, left: 0, absent: 0 };
  const [inInput, takenKeys] = [new Set<string>(), keysIn(folder)];
  for (const submission of submissions) {
    const upload = await readUpload(submission);
    const student = studentFor(upload, book, takenKeys);
    const next = withUpload(student, upload);
    inInput.add(student.key);
    if (next) book = withStudent(book, withFilesKept(next, upload.read, folder));
    else progress.older += 1;
  }

  // Students are tested one at a time, so that one program cannot disturb another student's.
  const config = { file, tool: toolHash(), timeout, jobs, cache, interrupted };
  const queue = book.students.flatMap(({ work, ...student }) => (work ? { student, work } : []));
  for (const [index, { student, work }] of queue.entries()) {
    showProgress(`Marked ${index} of ${queue.length}`);
    const next = process.exitCode
      ? work
      : await tested(work, join(folder, "work", student.key), book, config);
    const outcome = process.exitCode
      ? "left"
      : next.tested === work.tested
        ? "unchanged"
        : "tested";
    progress[outcome] += 1;
    if (outcome !== "left") book = withStudent(book, { ...student, work: next });
    if (outcome === "tested") saveRecord(book, folder);
  }
  showProgress("");
  // The instructor may have saved marks.csv while we were testing.
  book = withSavedSheet(book, folder);
  progress.absent = queue.length - inInput.size;
  const part =
    progress.absent > 0 ? book.students.filter(({ key }) => inInput.has(key)) : undefined;
  const written = writeResults(book, folder, part);
  for (const line of summaryLines(book, before, part, progress, written, folder)) print(line);
}

/** Throws on problems that would affect every student, so that they are reported once. */
async function requireMarkable(file: AssignmentFile): Promise<void> {
  const missing = file.files.findIndex((path) => !existsSync(providedPath(file, path)));
  if (missing >= 0)
    throw usageError(
      `${file.locationOf("files", missing)}: There is no file ${quoted(file.files[missing] ?? "")}.`,
    );
  if (IS_WINDOWS) throw new Failure("guess mark needs Linux or macOS. On Windows, run it in WSL.");
  if (file.bot) return;
  assignmentFrom(file, {}, {});
  await loadPty();
}

async function emptyBook(file: AssignmentFile, given: MarkOptions): Promise<Gradebook> {
  const [rubric, rules] = [rubricOf(file), await rulesHash(file)];
  const basis = hashOf(
    rules,
    JSON.stringify(rubric, (_, each) => (each instanceof RegExp ? each.source : each)),
  );
  const fileTitle = file.title ?? parse(file.path).name;
  const title = given.title ?? fileTitle;
  return {
    title,
    fileTitle,
    rules,
    rubric,
    basis,
    ownColumns: [],
    students: [],
    versions: [],
    totals: [],
    written: {},
  };
}

/** A --title is remembered. Throws if the folder seems to hold another assignment's marks. */
async function forAssignment(
  book: Gradebook,
  { fileTitle, rules }: Gradebook,
  submissions: readonly Submission[],
  given: MarkOptions,
): Promise<Gradebook> {
  const title = given.title ?? (fileTitle === book.fileTitle ? book.title : fileTitle);
  const [dropped] = DROPPED_TITLE.exec(title) ?? [];
  if (dropped) throw usageError(droppedTitleText(title, dropped));
  const next = { ...book, title, fileTitle, rules };
  const isAlike = title === book.title && rules === book.rules;
  if (isAlike && (given.title !== undefined || book.students.length === 0)) return next;
  let replaced = 0;
  for (const submission of submissions) {
    const upload = await readUpload(submission);
    const student = studentFor(upload, book);
    if (isShared(upload, student)) return next;
    if (student.work?.uploads.length) replaced += 1;
  }
  // New work from several students, and nothing else, may be the next assignment on the same rules.
  if (isAlike && replaced <= 1) return next;
  throw new Failure(
    isAlike
      ? maybeOtherAssignmentText(given.out, title, replaced)
      : otherAssignmentText(given.out, book.title, rules === book.rules ? "title" : "rules"),
  );
}
