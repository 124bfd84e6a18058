// `guess mark`.

import { existsSync } from "node:fs";
import { parse } from "node:path";
import { quoted } from "../../core/text/safe.js";
import { assignmentFrom } from "../../course/assignments/assignment.js";
import { type AssignmentFile, readAssignmentFile } from "../../course/assignments/file.js";
import {
  type Gradebook,
  hashOf,
  indexOf,
  withRubric,
  withStudents,
} from "../../course/mark/gradebook.js";
import { providedPath } from "../../course/mark/mark-one.js";
import {
  lockFolder,
  readRecord,
  saveRecord,
  sheetsIn,
  withFolderEdits,
  writeResults,
} from "../../course/mark/results.js";
import { rubricOf } from "../../course/mark/rubric.js";
import { readSubmissions } from "../../course/mark/submissions.js";
import { summaryLines } from "../../course/mark/summary.js";
import { setUpOf, updated } from "../../course/mark/update.js";
import { otherAssignmentText } from "../../course/mark/words.js";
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
  const fileTitle = file.title ?? parse(name).name;
  const before = readRecord(folder, fileTitle) ?? {
    title: fileTitle,
    rows: [],
    extraColumns: [],
    students: [],
  };
  const sheets = sheetsIn(folder);
  let book = forAssignment(withFolderEdits(before, folder), file, fileTitle, given);
  // An id that was typed in says nothing about how Canvas's names are to be read.
  const known = book.students.map(({ student, id, key, tested }) => ({
    student,
    id: tested && id === key ? id : undefined,
  }));
  const submissions = await readSubmissions(source, folder, known).catch((error: unknown) => {
    throw new Failure(`Cannot read ${source} as a folder or a zip. ${reasonFor(error)}`);
  });
  if (submissions.length === 0) throw new Failure(`There is no submission in ${source}`);
  book = withStudents(book, submissions);

  // An interruption does not exit at once, so that the tests under way can end their programs.
  const interrupted = new Promise<true>((settle) => {
    for (const [signal, code] of Object.entries(SIGNAL_EXITS))
      process.on(signal, () => {
        process.exitCode = code;
        settle(true);
      });
  });
  const setUp = await setUpOf(file);
  const progress = {
    tested: 0,
    unchanged: 0,
    older: 0,
    left: submissions.length,
    absent: book.students.length - submissions.length,
  };
  // Students are marked one at a time, so that one program cannot disturb another student's.
  for (const submission of submissions) {
    showProgress(`Marked ${submissions.length - progress.left} of ${submissions.length}`);
    const index = indexOf(book, submission);
    const old = book.students[index];
    if (!old || process.exitCode) break;
    const { student, outcome } = await updated(old, submission, setUp, {
      file,
      timeout,
      jobs,
      cache,
      interrupted,
    });
    if (process.exitCode) break;
    book = { ...book, students: book.students.with(index, student) };
    progress[outcome] += 1;
    progress.left -= 1;
    if (outcome === "tested") saveRecord(book, folder);
  }
  showProgress("");
  // The instructor may have saved marks.csv while we were testing.
  if (sheetsIn(folder) !== sheets) book = withFolderEdits(book, folder);
  const written = writeResults(book, folder);
  for (const line of summaryLines(book, before, progress, written, folder)) print(line);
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

/** A --title is remembered. Throws if the folder seems to hold another assignment's marks. */
function forAssignment(
  book: Gradebook,
  file: AssignmentFile,
  fileTitle: string,
  given: MarkOptions,
): Gradebook {
  const rubric = rubricOf(file);
  const assignment = hashOf(
    JSON.stringify([file.min, file.max, file.limit, file.texts, file.requirements, file.bot]),
  );
  const title =
    given.title ?? (fileTitle === (book.fileTitle ?? fileTitle) ? book.title : fileTitle);
  if (title !== book.title && assignment !== (book.assignment ?? assignment))
    throw new Failure(otherAssignmentText(given.out, book.title));
  const rows = rubric.map(({ name }) => name);
  const maxPoints = Object.fromEntries(
    rubric.map(({ name, levels }) => [name, Math.max(...levels.map(({ points = 0 }) => points))]),
  );
  return withRubric({ ...book, title, fileTitle, assignment }, maxPoints, rows);
}
