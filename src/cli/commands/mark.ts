// `guess mark`.

import { existsSync } from "node:fs";
import { parse, resolve } from "node:path";
import pMap from "p-map";
import { quoted } from "../../core/text/safe.js";
import { assignmentFrom } from "../course/assignments/assignment.js";
import { readAssignmentFile } from "../course/assignments/file.js";
import { type MarkedSubmission, markOne, providedPath } from "../course/mark/mark-one.js";
import { openResults } from "../course/mark/results.js";
import { rubricOf } from "../course/mark/rubric.js";
import { readSubmissions, type Submission } from "../course/mark/submissions.js";
import { summaryLines } from "../course/mark/words.js";
import { type RunOptions, readJobs, readSeconds } from "../course/programs/options.js";
import { IS_WINDOWS } from "../course/programs/processes.js";
import { loadPty } from "../course/programs/terminal.js";
import { Failure, reasonFor, usageError } from "../io/failure.js";
import { print, showProgress } from "../io/output.js";
import { SIGNAL_EXITS } from "../io/signals.js";

export interface MarkOptions extends RunOptions {
  readonly out: string;
  readonly title?: string;
}

export async function mark(name: string, source: string, given: MarkOptions): Promise<void> {
  const file = readAssignmentFile(name);
  const [timeout, jobs] = [readSeconds(given), readJobs(given)];
  const title = given.title ?? file.title ?? parse(name).name;
  if (title.trim() === "" || given.out === "")
    throw usageError("--title and --out cannot be empty.");
  const missing = file.files.findIndex((path) => !existsSync(providedPath(file, path)));
  if (missing >= 0)
    throw usageError(
      `${file.locationOf("files", missing)}: There is no file ${quoted(file.files[missing] ?? "")}.`,
    );
  if (IS_WINDOWS) throw new Failure("guess mark needs Linux or macOS. On Windows, run it in WSL.");
  if (!file.bot) {
    // These throw on problems that would affect every student, so that they are reported once.
    assignmentFrom(file, {}, {});
    await loadPty();
  }

  const submissions = await readSubmissions(source, resolve(given.out)).catch((error: unknown) => {
    throw new Failure(`Cannot read ${source} as a folder or a zip. ${reasonFor(error)}`);
  });
  if (submissions.length === 0) throw new Failure(`There is no submission in ${source}`);
  const rows = rubricOf(file).map((row) => row.name);
  const save = openResults(given.out, { title, rows, submissions });

  // An interruption does not exit at once, so that the tests under way can end their programs.
  const interrupted = new Promise<true>((settle) => {
    for (const [signal, code] of Object.entries(SIGNAL_EXITS))
      process.on(signal, () => {
        process.exitCode = code;
        settle(true);
      });
  });
  const done = new Map<Submission, MarkedSubmission>();
  const inOrder = (): MarkedSubmission[] =>
    submissions.flatMap((submission) => done.get(submission) ?? []);
  const markAndSave = async (submission: Submission): Promise<void> => {
    if (process.exitCode) return;
    showProgress(`Marked ${done.size} of ${submissions.length}`);
    const marked = await markOne(submission, { file, timeout, interrupted });
    if (process.exitCode) return;
    done.set(submission, marked);
    save(marked, inOrder());
  };
  await pMap(submissions, markAndSave, { concurrency: jobs }).finally(() => showProgress(""));
  for (const line of summaryLines(inOrder(), submissions.length, given.out)) print(line);
}
