// Builds and tests one submission, in a scratch folder of its own.

import { cpSync, mkdirSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { codeOf, Failure, reasonFor } from "../../cli/io/failure.js";
import type { AssignmentFile } from "../assignments/file.js";
import { LIMIT_FILES } from "../programs/processes.js";
import { createRunner } from "../programs/run-to-end.js";
import { makeTemporaryFolder, removeFolder } from "../programs/temporary.js";
import { noScratchText, withoutPaths } from "../programs/words.js";
import { blockedBy, type Marking } from "./marking.js";
import { codeIn, commandsFor, programIn } from "./program.js";
import { testProgram } from "./tests.js";
import { type Contents, writeContents } from "./unpack.js";

export interface MarkConfig {
  readonly file: AssignmentFile;
  /** A hash of guess itself. */
  readonly tool: string;
  /** The longest wait for a reply, in seconds. */
  readonly timeout: number;
  readonly jobs: number;
  /** A folder that the builds share, for Go's compiled standard library. */
  readonly cache: string;
  readonly interrupted: Promise<unknown>;
}

const [BUILD_LIMIT_MS, TEST_LIMIT_MS] = [2 * 60_000, 15 * 60_000];
/** The only environment variables that a student's program gets. Others may hold secrets. */
const INHERITED_VARIABLES = ["PATH", "LANG", "TZ", "USER", "JAVA_HOME", "RUSTUP_HOME"];
const SHARED_FOLDER = /\/(tmp|var|dev\/shm)\//;

/** Throws if the computer is at fault, as with a full disk. */
export async function markOne(contents: Contents, config: MarkConfig): Promise<Marking> {
  const root = makeTemporaryFolder();
  try {
    for (const name of ["work", "home", "tmp"]) mkdirSync(join(root, name));
    return await buildAndTest(root, contents, config);
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (["ENOSPC", "EDQUOT", "EFBIG"].includes(codeOf(error)))
      throw new Failure(noScratchText(tmpdir(), error));
    return blockedBy({
      cause: "other",
      reason: withoutPaths(reasonFor(error), join(root, "work")),
    });
  } finally {
    removeFolder(root);
  }
}

async function buildAndTest(
  root: string,
  contents: Contents,
  config: MarkConfig,
): Promise<Marking> {
  const { file, timeout, jobs, cache, interrupted } = config;
  const work = join(root, "work");
  const paths = writeContents(contents, work, 0o755);
  if (paths.length > 0 && contents.files.every(({ bytes }) => bytes.toString().trim() === ""))
    return blockedBy({ cause: "empty", paths });
  const found = programIn(contents, file);
  // If the assignment has its own `run` command, we need not know which file is the program.
  if (!found.ok && !(file.run && paths.length > 0))
    return blockedBy({
      cause: found.cause,
      paths: found.cause === "no-program" ? [...paths, ...contents.litter] : found.paths,
    });
  const program = found.ok
    ? commandsFor(found.value, work, file)
    : { cwd: join(work, commonFolder(paths)), file: "", build: [], run: [] };
  const { cwd } = program;
  for (const path of file.files)
    cpSync(providedPath(file, path), join(cwd, basename(path)), {
      recursive: true,
      dereference: true,
    });

  const env = {
    LANG: "C.UTF-8",
    USER: "student",
    RUSTUP_HOME: join(homedir(), ".rustup"),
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
  const runStep = createRunner({
    cwd,
    env: { ...env, GOCACHE: cache },
    limitMs: BUILD_LIMIT_MS,
    interrupted,
  });
  for (const [tool = ""] of [...build, command].filter(([name]) => !name?.includes("/"))) {
    const { status } = await runStep(["sh", "-c", 'command -v "$0"', tool]);
    if (status !== 0) return blockedBy({ cause: "missing-tool", tool });
  }
  for (const step of build) {
    const { status, stdout, stderr } = await runStep(step);
    if (status !== 0)
      return blockedBy({ cause: "no-build", output: withoutPaths(stdout + stderr, cwd) });
  }

  // Two games at once would share a file at a fixed path.
  const { source = "" } = codeIn(contents, file) ?? {};
  const options = [`--timeout=${timeout}`, `--jobs=${SHARED_FOLDER.test(source) ? 1 : jobs}`];
  const runTest = createRunner({ cwd, env, limitMs: TEST_LIMIT_MS, interrupted });
  const { started, ...tested } = await testProgram(file, command, options, (words) =>
    runTest(["sh", "-c", `${LIMIT_FILES}; exec "$@"`, "sh", ...words]),
  );
  return started ? tested : { ...tested, obstacle: { cause: "no-start" } };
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
