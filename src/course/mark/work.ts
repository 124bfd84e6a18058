// Keeps each student's latest files in the results folder, and tests them when something has changed.

import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { codeOf, Failure, reasonFor } from "../../cli/io/failure.js";
import type { AssignmentFile } from "../assignments/file.js";
import { filesInFolder } from "./files.js";
import { type Gradebook, hashOf, type Student, type Work } from "./gradebook.js";
import { type MarkConfig, markOne, providedPath } from "./mark-one.js";
import { blockedBy } from "./marking.js";
import { codeIn } from "./program.js";
import { cannotWriteText } from "./refusals.js";
import { type Upload, withMarking } from "./roster.js";
import { patternsIn } from "./rubric.js";
import type { Submission } from "./submissions.js";
import { type Contents, readContents, writeContents } from "./unpack.js";

/** The bundles that a result rests on. They sit beside this command's. */
const BUNDLES = ["check.cjs", "judge.cjs", "mark.cjs"];

export function toolHash(): string {
  return hashOf(...BUNDLES.map((name) => readFileSync(join(__dirname, name))));
}

/** A hash of all in the assignment that decides a test's results, with the files that it provides. */
export async function rulesHash(file: AssignmentFile): Promise<string> {
  const provided = file.files
    .map((name) => providedPath(file, name))
    .map(async (path) =>
      statSync(path).isDirectory()
        ? Promise.all(
            filesInFolder(Buffer.from(path)).map(async ({ open }) => buffer(await open())),
          )
        : readFileSync(path),
    );
  const { title, rubric, path, ...rules } = file;
  return hashOf(JSON.stringify(rules), ...(await Promise.all(provided)).flat());
}

/** `read` is the files, or the reason why they cannot be read. */
export async function readUpload(
  submission: Submission,
): Promise<Upload & { read: Contents | string }> {
  const read = await readContents(submission.files).catch(reasonFor);
  if (typeof read === "string") return { ...submission, files: hashOf(read), read };
  const texts = read.files.filter(({ bytes }) => `${bytes}`.trim() !== "");
  const contents =
    texts.length > 0 ? hashOf(...texts.map(({ bytes }) => hashOf(bytes)).sort()) : undefined;
  const { hadWindowsLineEnds } = read;
  return { ...submission, files: filesHash(read.files), contents, hadWindowsLineEnds, read };
}

function filesHash(files: Contents["files"]): string {
  return hashOf(...files.map(({ path, bytes }) => hashOf(path, "\0", bytes)).sort());
}

function filesAt(paths: readonly string[], folder: string): Contents["files"] {
  return paths.map((path) => ({ path, bytes: readFileSync(join(folder, path)) }));
}

/** Undefined unless the files are there just as we kept them. */
function keptFiles({ kept }: Work, folder: string): Contents | undefined {
  try {
    const files = filesAt(kept?.paths ?? [], folder);
    return kept?.hash === filesHash(files) ? { files, litter: kept.litter } : undefined;
  } catch {
    return undefined;
  }
}

/** Puts the files of the student's work into their folder, unless they are there. */
export function withFilesKept(student: Student, read: Contents | string, results: string): Student {
  const [{ work }, folder] = [student, join(results, "work", student.key)];
  if (!work || keptFiles(work, folder)) return student;
  const blocked = (reason: string): Student => ({
    ...student,
    work: { ...work, earlier: undefined, marking: blockedBy({ cause: "other", reason }) },
  });
  try {
    rmSync(folder, { recursive: true, force: true });
    if (typeof read === "string") return blocked(read);
    const paths = writeContents(read, folder, 0o444);
    const kept = { paths, hash: filesHash(filesAt(paths, folder)), litter: read.litter };
    return { ...student, work: { ...work, kept } };
  } catch (error) {
    if (["ENAMETOOLONG", "EEXIST", "ENOTDIR"].includes(codeOf(error)))
      return blocked(reasonFor(error));
    throw new Failure(cannotWriteText(folder, error));
  }
}

/** Brings the work up to date with the assignment, from the files that were kept in `folder`. */
export async function tested(
  work: Work,
  folder: string,
  book: Gradebook,
  config: MarkConfig,
): Promise<Work> {
  const contents = keptFiles(work, folder);
  if (!contents) return { ...work, kept: undefined };
  const { file, tool, timeout } = config;
  const { marking: old, tested: before } = work;
  const patterns = patternsIn(codeIn(contents, file), book.rubric);
  const unchanged = { ...work, marking: old && { ...old, patterns } };
  // The computer may have been the cause of an obstacle, and too short a wait that of a fault.
  const deservesRetry =
    ["missing-tool", "no-build", "other"].includes(old?.obstacle?.cause ?? "") ||
    (old?.results.some(({ result }) => result !== "pass") && timeout > (before?.timeout ?? 0));
  if (before?.rules === book.rules && before.tool === tool && !deservesRetry) return unchanged;
  const marking = await markOne(contents, config);
  // A tool that has gone missing does not erase the results that the same files got before.
  if (marking.obstacle?.cause === "missing-tool" && old && !old.obstacle) return unchanged;
  return {
    ...withMarking(work, { ...marking, patterns }, book),
    tested: { rules: book.rules, tool, timeout },
  };
}
