// Brings one student's entry in the gradebook up to date, testing only if something has changed.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { reasonFor } from "../../io/failure.js";
import type { AssignmentFile } from "../assignments/file.js";
import { filesInFolder } from "./files.js";
import { hashOf, type Student } from "./gradebook.js";
import { type MarkConfig, markOne, providedPath } from "./mark-one.js";
import { blockedBy } from "./marking.js";
import type { Submission } from "./submissions.js";
import { type Contents, readContents } from "./unpack.js";

/** The bundles that a result rests on. They sit beside this command's. */
const BUNDLES = ["check.cjs", "judge.cjs", "mark.cjs"];

/** A hash of the assignment, the files that it provides, and our release. */
export async function setUpHash(file: AssignmentFile): Promise<string> {
  const provided = file.files
    .map((name) => providedPath(file, name))
    .map(async (path) =>
      statSync(path).isDirectory()
        ? Promise.all(
            filesInFolder(Buffer.from(path), Buffer.alloc(0)).map(async ({ open }) =>
              buffer(await open()),
            ),
          )
        : readFileSync(path),
    );
  const ours = [file.path, ...BUNDLES.map((name) => join(__dirname, name))].map((path) =>
    readFileSync(path),
  );
  return hashOf(...ours, ...(await Promise.all(provided)).flat());
}

export async function updated(
  old: Student,
  { files: stored, isLate, canvasNames }: Submission,
  setUp: string,
  config: MarkConfig,
): Promise<{ student: Student; wasTested: boolean }> {
  const read: Contents | string = await readContents(stored).catch(reasonFor);
  const parts = typeof read === "string" ? [] : read.files;
  const files = hashOf(
    typeof read === "string" ? read : "",
    ...parts.map(({ path, bytes }) => hashOf(path, "\0", bytes)).sort(),
  );
  const texts = parts
    .filter(({ bytes }) => bytes.toString().trim() !== "")
    .map(({ bytes }) => hashOf(bytes));
  const isSame = old.tested?.files === files;
  const isResubmitted = !isSame && old.tested !== undefined;
  const student = {
    ...old,
    isLate,
    canvasNames: canvasNames.length > 0 || !isSame ? canvasNames : old.canvasNames,
    contents: texts.length > 0 ? hashOf(...texts.sort()) : undefined,
    // A resubmission with marks by hand stays listed until the instructor has looked at it.
    isResubmitted: isResubmitted || (old.isResubmitted && Object.keys(old.hand).length > 0),
    typed:
      isResubmitted && old.typed["To do"]
        ? { ...old.typed, "To do": { ...old.typed["To do"], over: "" } }
        : old.typed,
  };
  if (isSame && old.tested?.setUp === setUp && !deservesRetry(old, config))
    return { student, wasTested: false };

  const marking =
    typeof read === "string"
      ? blockedBy({ cause: "other", reason: read })
      : await markOne(read, config);
  // A tool that has gone missing does not erase the marks that the same files got before.
  if (!isResubmitted && marking.obstacle?.cause === "missing-tool" && old.marking?.scores.length)
    return { student, wasTested: false };
  const tested = { files, setUp, timeout: config.timeout };
  return { student: { ...student, marking, tested, earlierDetails: undefined }, wasTested: true };
}

/** Whether the computer may have been the cause: a tool, a build, or too short a wait. */
function deservesRetry({ marking, tested }: Student, { timeout }: MarkConfig): boolean {
  const hasFault = marking?.results.some(({ result }) => result !== "pass") ?? false;
  return (
    ["missing-tool", "no-build", "other"].includes(marking?.obstacle?.cause ?? "") ||
    (hasFault && timeout > (tested?.timeout ?? 0))
  );
}
