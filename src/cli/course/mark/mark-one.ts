// Marks one submission, in a scratch folder of its own.

import { cpSync, mkdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { reasonFor } from "../../io/failure.js";
import type { AssignmentFile } from "../assignments/file.js";
import { createRunner } from "../programs/run-to-end.js";
import { makeTemporaryFolder, removeFolder } from "../programs/temporary.js";
import { type ProgramProblem, programIn, sourcesIn } from "./program.js";
import { type Result, rubricOf, type Score, scoreOn } from "./rubric.js";
import { type Submission, unpack } from "./submissions.js";
import { testProgram } from "./tests.js";

/** Why a submission has no points at all. */
export type Obstacle =
  | ProgramProblem
  | { readonly cause: "missing-tool"; readonly tool: string }
  | { readonly cause: "no-build"; readonly output: string }
  | { readonly cause: "no-start" }
  | { readonly cause: "other"; readonly reason: string };

export interface MarkedSubmission {
  readonly submission: Submission;
  readonly hadWindowsLineEnds: boolean;
  readonly results: readonly Result[];
  /** Empty if there was an obstacle. */
  readonly scores: readonly Score[];
  readonly obstacle?: Obstacle;
}

export interface MarkConfig {
  readonly file: AssignmentFile;
  /** The longest wait for a reply, in seconds. */
  readonly timeout: number;
  readonly interrupted: Promise<unknown>;
}

const [BUILD_LIMIT_MS, TEST_LIMIT_MS] = [2 * 60_000, 15 * 60_000];
/** The only environment variables that a student's program gets. Others may hold secrets. */
const INHERITED_VARIABLES = ["PATH", "LANG", "TZ", "JAVA_HOME"];

export async function markOne(
  submission: Submission,
  marking: MarkConfig,
): Promise<MarkedSubmission> {
  const root = makeTemporaryFolder();
  let marked: MarkedSubmission = { submission, hadWindowsLineEnds: false, results: [], scores: [] };
  try {
    for (const name of ["work", "home", "tmp"]) mkdirSync(join(root, name));
    const { paths, hadWindowsLineEnds } = await unpack(submission, join(root, "work"));
    marked = { ...marked, hadWindowsLineEnds };
    return { ...marked, ...(await buildAndTest(root, paths, marking)) };
  } catch (error) {
    return { ...marked, obstacle: { cause: "other", reason: reasonFor(error) } };
  } finally {
    removeFolder(root);
  }
}

async function buildAndTest(
  root: string,
  paths: readonly string[],
  { file, timeout, interrupted }: MarkConfig,
): Promise<Partial<MarkedSubmission>> {
  const work = join(root, "work");
  const provided = file.files.map((path) => basename(path));
  const sources = sourcesIn(
    work,
    paths.filter((path) => !provided.includes(basename(path))),
  );
  const found = programIn(
    work,
    sources,
    provided.filter((name) => /\.[oa]$/.test(name)),
  );
  // If the assignment has its own `run` command, we need not know which file is the program.
  if (!found.ok && !file.run)
    return { obstacle: found.cause === "no-program" ? { ...found, paths } : found };
  const program = found.ok
    ? found.value
    : { cwd: join(work, commonFolder(paths)), file: "", build: [], run: [] };
  const { cwd } = program;
  for (const path of file.files)
    cpSync(providedPath(file, path), join(cwd, basename(path)), {
      recursive: true,
      dereference: true,
    });

  const env = {
    LANG: "C.UTF-8",
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => INHERITED_VARIABLES.includes(name)),
    ),
    HOME: join(root, "home"),
    TMPDIR: join(root, "tmp"),
    SOURCE: program.file,
  };
  const inShell = (line: string): string[] => ["sh", "-c", line];
  const command = file.run ? inShell(file.run) : program.run;
  const build = file.build ? [inShell(file.build)] : program.build;
  const runStep = createRunner({ cwd, env, limitMs: BUILD_LIMIT_MS, interrupted });
  for (const [tool = ""] of [...build, command].filter(([name]) => !name?.includes("/"))) {
    const { status } = await runStep(["sh", "-c", 'command -v "$0"', tool]);
    if (status !== 0) return { obstacle: { cause: "missing-tool", tool } };
  }
  for (const step of build) {
    const { status, stdout, stderr } = await runStep(step);
    if (status !== 0) return { obstacle: { cause: "no-build", output: stdout + stderr } };
  }

  const { results, neverStarted } = await testProgram(
    file,
    command,
    timeout,
    createRunner({ cwd, env, limitMs: TEST_LIMIT_MS, interrupted }),
  );
  if (neverStarted) return { results, obstacle: { cause: "no-start" } };
  const code = sources.length > 0 ? sources.map((source) => source.code).join("\n") : undefined;
  return { results, scores: rubricOf(file).map((row) => scoreOn(row, results, code)) };
}

export function providedPath(file: AssignmentFile, path: string): string {
  return resolve(dirname(file.path), path);
}

/** The deepest folder that holds all of the paths. */
function commonFolder(paths: readonly string[]): string {
  let folder = dirname(paths[0] ?? ".");
  while (folder !== "." && !paths.every((path) => path.startsWith(`${folder}/`)))
    folder = dirname(folder);
  return folder;
}
