// Brings one student's entry in the gradebook up to date, testing only if something has changed.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { reasonFor } from "../../cli/io/failure.js";
import type { AssignmentFile } from "../assignments/file.js";
import { filesInFolder } from "./files.js";
import { hashOf, type SetUp, type Student, withToDoShown } from "./gradebook.js";
import { type MarkConfig, markOne, providedPath } from "./mark-one.js";
import { blockedBy } from "./marking.js";
import type { Submission } from "./submissions.js";
import { type Contents, readContents } from "./unpack.js";

/** The bundles that a result rests on. They sit beside this command's. */
const BUNDLES = ["check.cjs", "judge.cjs", "mark.cjs"];

export async function setUpOf(file: AssignmentFile): Promise<SetUp> {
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
  const ours = BUNDLES.map((name) => readFileSync(join(__dirname, name)));
  const { title, rubric, path, ...rules } = file;
  return {
    tests: hashOf(JSON.stringify(rules), ...ours, ...(await Promise.all(provided)).flat()),
    rubric: hashOf(readFileSync(path)),
  };
}

/** "older" is a version that a later one has replaced, as in a download from before a resubmission. */
export type Update = "tested" | "unchanged" | "older";

export async function updated(
  old: Student,
  { files: stored, isLate, canvasNames, stamp }: Submission,
  setUp: SetUp,
  config: MarkConfig,
): Promise<{ student: Student; outcome: Update }> {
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
  const { versions = [] } = old;
  const isOlder =
    canvasNames.length > 0 && old.canvasNames?.length
      ? stamp < (versions.at(-1)?.stamp ?? 0)
      : isResubmitted && versions.some((each) => each.files === files && each.stamp === stamp);
  if (isOlder) return { student: old, outcome: "older" };
  const student = {
    ...(isResubmitted ? withToDoShown(old) : old),
    isLate,
    canvasNames: canvasNames.length > 0 || !isSame ? canvasNames : old.canvasNames,
    contents: texts.length > 0 ? hashOf(...texts.sort()) : undefined,
    versions: [...versions.filter((each) => each.files !== files), { files, stamp }],
    // A resubmission with marks by hand stays listed until the instructor has looked at it.
    isResubmitted: isResubmitted || (old.isResubmitted && Object.keys(old.hand).length > 0),
  };
  const hasResults = isSame && old.tested?.tests === setUp.tests && !deservesRetry(old, config);
  if (hasResults && (old.tested?.rubric === setUp.rubric || old.marking?.obstacle))
    return { student, outcome: "unchanged" };

  // A new rubric is applied to the results that there are, so that no verdict changes with it.
  const marking =
    typeof read === "string"
      ? blockedBy({ cause: "other", reason: read })
      : await markOne(read, config, hasResults ? old.marking : undefined);
  // A tool that has gone missing does not erase the marks that the same files got before.
  if (!isResubmitted && marking.obstacle?.cause === "missing-tool" && old.marking?.scores.length)
    return { student, outcome: "unchanged" };
  const tested = {
    ...setUp,
    files,
    timeout: hasResults ? (old.tested?.timeout ?? 0) : config.timeout,
  };
  return { student: { ...student, marking, tested, earlierDetails: undefined }, outcome: "tested" };
}

/** Whether the computer may have been the cause: a tool, a build, or too short a wait. */
function deservesRetry({ marking, tested }: Student, { timeout }: MarkConfig): boolean {
  const hasFault = marking?.results.some(({ result }) => result !== "pass") ?? false;
  return (
    ["missing-tool", "no-build", "other"].includes(marking?.obstacle?.cause ?? "") ||
    (hasFault && timeout > (tested?.timeout ?? 0))
  );
}
