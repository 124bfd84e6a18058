// Marks a folder of submissions. Copy it, and change it to suit your course.
//
//   node mark.mjs SUBMISSIONS RESULTS [judge or check, and its options]
//
// Each file or folder in SUBMISSIONS is one student's. RESULTS gets marks.csv, with a row for each,
// and a feedback file for each. It runs their programs with your rights: it is no sandbox.
import { spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";

/** The `guess` on your PATH, unless GUESS names the built guess.cjs. */
const [GUESS = "guess", ...GUESS_ARGS] = process.env.GUESS
  ? [process.execPath, resolve(process.env.GUESS)]
  : [];
const LONGEST_RUN_MS = 15 * 60_000;

/**
 * From a source file to the command that runs it, compiling it first if need be.
 * @type {Record<string, (file: string, folder: string) => string[]>}
 */
const LANGUAGES = {
  ".py": (file) => ["python3", file],
  ".sh": (file) => ["bash", file],
  ".js": (file) => [process.execPath, file],
  ".mjs": (file) => [process.execPath, file],
  ".c": (file, folder) => {
    compile(folder, "cc", "-o", "program", file, "-lm");
    return ["./program"];
  },
  ".java": (file, folder) => {
    // Java wants the file to be named after its class, and it may have been renamed after the student.
    const source = readFileSync(join(folder, file), "utf8");
    const [, name = "Main"] =
      /^\s*public\s+(?:final\s+)?class\s+(\w+)/m.exec(source) ??
      /^\s*class\s+(\w+)/m.exec(source) ??
      [];
    const [, inPackage] = /^\s*package\s+([\w.]+)/m.exec(source) ?? [];
    writeFileSync(join(folder, `${name}.java`), source);
    compile(folder, "javac", "-encoding", "UTF-8", "-d", ".", `${name}.java`);
    return ["java", "-cp", ".", inPackage ? `${inPackage}.${name}` : name];
  },
};

const [submissions, results, ...given] = process.argv.slice(2);
if (!submissions || !results)
  stop("Usage: node mark.mjs SUBMISSIONS RESULTS [judge or check, and its options]");
const task = given.length > 0 ? given : ["judge"];
const FIGURES =
  task[0] === "check"
    ? ["pass", "fail", "unknown"]
    : ["found", "games", "mean", "worst", "warnings"];
const COLUMNS = ["student", "passed", ...FIGURES, "problem"];

mkdirSync(results, { recursive: true });
let table = csvRow(COLUMNS);
for (const student of readdirSync(submissions)
  .filter((name) => !name.startsWith("."))
  .sort()) {
  const { report, ...marks } = mark(join(submissions, student));
  writeFileSync(join(results, `${student}.txt`), String(report));
  table += csvRow(COLUMNS.map((column) => ({ student, ...marks })[column]));
  // After every student, so that stopping early loses nothing. The first character tells Excel that it is UTF-8.
  writeFileSync(join(results, "marks.csv"), `\ufeff${table}`);
  console.log(`${JSON.stringify(student)}: ${marks.passed}`);
}

/**
 * @param {string} submission
 * @returns {Record<string, unknown>}
 */
function mark(submission) {
  const folder = mkdtempSync(join(tmpdir(), "mark-"));
  try {
    const file = copyInto(folder, submission);
    const command = LANGUAGES[extname(file).toLowerCase()]?.(file, folder) ?? [];
    const run = spawnSync(GUESS, [...GUESS_ARGS, ...task, "--json", "--", ...command], {
      cwd: folder,
      encoding: "utf8",
      timeout: LONGEST_RUN_MS,
      maxBuffer: Infinity,
    });
    if (run.pid === 0)
      stop("Cannot run guess. Put it on your PATH, or set GUESS to the path of guess.cjs.");
    if (run.status === 2) stop(run.stderr);
    if (!run.stdout) throw new Error("It ran for too long, or stopped the marking.");
    return { ...marksIn(JSON.parse(run.stdout)), passed: run.status === 0 ? "yes" : "no" };
  } catch (error) {
    const report = error instanceof Error ? error.message : String(error);
    return { passed: "no", problem: report.split("\n")[0], report: `${report}\n` };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * A bot's figures, or which of a game's requirements came to each result.
 * @param {{ error?: string, advice?: string, warnings?: object[], requirements?: Record<string, string>[] }} json
 */
function marksIn({ error, advice, warnings, requirements = [], ...figures }) {
  const idsThat = (/** @type {string} */ wanted) =>
    requirements.flatMap(({ id, result }) => (result === wanted ? id : [])).join(" ");
  const [first] = ["fail", "unknown"].flatMap((wanted) =>
    requirements.filter(({ result }) => result === wanted),
  );
  return {
    ...figures,
    // The games that a broken bot happened to win would only flatter it.
    ...(advice && { mean: "", worst: "" }),
    warnings: warnings?.length,
    pass: idsThat("pass"),
    fail: idsThat("fail"),
    unknown: idsThat("unknown"),
    problem: error ?? advice ?? first?.message,
  };
}

/**
 * Gives the copy of its one source file. No student's choice of name reaches a command line.
 * @param {string} folder
 * @param {string} submission
 */
function copyInto(folder, submission) {
  const files = statSync(submission).isDirectory()
    ? readdirSync(submission, { recursive: true, encoding: "utf8" }).map((name) =>
        join(submission, name),
      )
    : [submission];
  const [source, ...others] = files.filter(
    (file) =>
      Object.hasOwn(LANGUAGES, extname(file).toLowerCase()) && !/[\\/]\._[^\\/]*$/.test(file),
  );
  if (!source || others.length > 0) {
    throw new Error(
      `It needs exactly one source file, ending in ${Object.keys(LANGUAGES).join(", ")}.`,
    );
  }
  const copy = `submission${extname(source).toLowerCase()}`;
  cpSync(source, join(folder, copy), { dereference: true });
  return copy;
}

/**
 * @param {string} cwd
 * @param {string} compiler
 * @param {string[]} args
 */
function compile(cwd, compiler, ...args) {
  const { status, stderr, error } = spawnSync(compiler, args, {
    cwd,
    encoding: "utf8",
    timeout: 120_000,
  });
  if (error) throw new Error(`${compiler} could not be run: ${error.message}`);
  if (status !== 0)
    throw new Error(`It does not compile.\n${stderr.replace(/[^\P{Cc}\n\t]/gu, "?")}`);
}

/**
 * An apostrophe keeps a spreadsheet from running a cell as a formula.
 * @param {unknown[]} cells
 */
function csvRow(cells) {
  const texts = cells.map((cell) => String(cell ?? "").replace(/^(?=\s*[-=+@]|[\t\r])/, "'"));
  return `${texts.map((text) => `"${text.replaceAll('"', '""')}"`).join(",")}\r\n`;
}

/**
 * For a fault that is no student's.
 * @param {string} message
 * @returns {never}
 */
function stop(message) {
  console.error(message.trim());
  process.exit(2);
}
