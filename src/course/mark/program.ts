// Finds the program among a student's files, and the commands that build and run it.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, parse, relative } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import escapeStringRegexp from "escape-string-regexp";
import { accept, type Checked, refuse } from "../../core/game/checked.js";
import { readWord } from "../../core/text/typed.js";
import type { AssignmentFile } from "../assignments/file.js";
import { withoutUploadNumber } from "./canvas.js";
import { mainClassIn, publicClassIn } from "./java.js";
import { JAVA, LANGUAGES, type Language, withoutComments, withoutText } from "./languages.js";
import type { Code } from "./rubric.js";
import type { Contents } from "./unpack.js";

interface Source {
  readonly path: string;
  readonly language: Language;
  /** The file's text without its comments. */
  readonly code: string;
}

interface Commands {
  /** The folder that the program is built and run in. */
  readonly cwd: string;
  readonly file: string;
  readonly build: readonly (readonly string[])[];
  readonly run: readonly string[];
}

export type ProgramProblem = {
  readonly cause: "no-program" | "several-programs";
  readonly paths: readonly string[];
};

/** Matches the names of students' own test files, so that none is mistaken for the program. */
const TEST_NAME = /^tests?(?![a-z])|[_-]tests?$|Tests?$/;

/** The student's own sources, without the files that the assignment provides. */
function sourcesIn({ files }: Contents, file: AssignmentFile): Source[] {
  const own = files.filter(
    ({ path }) => !file.files.some((each) => basename(each) === basename(path)),
  );
  return own.flatMap(({ path, bytes }) => {
    const text = legacyHookDecode(bytes);
    // A lone text file with no extension is taken for Bash, since a shell would run it as a script.
    const isBare = own.length === 1 && extname(path) === "" && !text.includes("\0");
    const firstLine = /^#!.*/.exec(text)?.[0] ?? (isBare ? "bash" : "");
    const language =
      LANGUAGES.find(({ interpreter }) => interpreter?.test(firstLine)) ??
      LANGUAGES.find(({ extensions }) => extensions.includes(extname(path).toLowerCase()));
    if (!language || basename(path) === "module-info.java") return [];
    return { path, language, code: withoutComments(text, language) };
  });
}

/** The program's main file, and then its other parts. */
export function programIn(
  contents: Contents,
  file: AssignmentFile,
): Checked<[Source, ...Source[]], ProgramProblem> {
  const all = sourcesIn(contents, file);
  const notTests = all.filter(({ path }) => !TEST_NAME.test(parse(path).name));
  const sources = notTests.length > 0 ? notTests : all;
  const starts = sources.filter((source) =>
    source.language.entry ? source.language.entry.test(source.code) : !isHelper(source, sources),
  );
  const isNamed = ({ path }: Source): boolean =>
    [basename(path), withoutUploadNumber(basename(path))]
      .map(readWord)
      .includes(readWord(file.program ?? ""));
  const mains = all.some(isNamed) ? all.filter(isNamed) : starts;
  // A student may hand in a file both loose and in a zip.
  const [main, ...others] = mains.filter(
    (one) => mains.find(({ code }) => code === one.code) === one,
  );
  if (!main) return refuse({ cause: "no-program", paths: [] });
  if (others.length > 0)
    return refuse({ cause: "several-programs", paths: mains.map(({ path }) => path) });
  const isPart = (each: Source): boolean =>
    each.language === main.language && ![...starts, ...mains].includes(each);
  return accept([main, ...sources.filter(isPart)]);
}

/** What a rubric's patterns are looked for in. An example beside the program earns no points. */
export function codeIn(contents: Contents, file: AssignmentFile): Code | undefined {
  const found = programIn(contents, file);
  const sources = found.ok && !file.run ? found.value : sourcesIn(contents, file);
  const source = sources.map(({ code }) => code).join("\n");
  const code = sources.map((each) => withoutText(each.code, each.language)).join("\n");
  return sources.length > 0 ? { source, code } : undefined;
}

/** For a program that has been written to `folder`. */
export function commandsFor(
  parts: [Source, ...Source[]],
  folder: string,
  { files }: AssignmentFile,
): Commands {
  const [{ language, path, code }] = parts;
  const cwd = join(folder, dirname(path));
  const objects = files.filter((each) => /\.[oa]$/.test(each)).map((each) => `./${basename(each)}`);
  const paths = parts.map((part) =>
    language === JAVA ? namedForJava(folder, part) : join(folder, part.path),
  );
  // The ./ keeps a name such as -rf from being taken for an option.
  const asArgument = (path: string): string => `./${relative(cwd, path)}`;
  const file = asArgument(paths[0] ?? "");
  const build = language.build?.(paths.map(asArgument), objects) ?? [];
  const run = language.run(language === JAVA ? (mainClassIn(code) ?? parse(file).name) : file);
  return { cwd, file, build, run };
}

/** Whether another script imports this one. Merely running it does not make it a helper. */
function isHelper(source: Source, sources: readonly Source[]): boolean {
  const { name, base } = parse(source.path);
  const names = [name, parse(withoutUploadNumber(base)).name].map(escapeStringRegexp).join("|");
  const use = new RegExp(
    String.raw`(\b(import|from|require|require_relative|source)\b|^\s*\.\s).*\b(${names})\b`,
    "m",
  );
  return (
    name !== "" &&
    (name === "__init__" ||
      sources.some((other) => basename(other.path) !== base && use.test(other.code)))
  );
}

function namedForJava(folder: string, { path, code }: Source): string {
  const from = join(folder, path);
  const to = join(dirname(from), `${publicClassIn(code) ?? parse(path).name}.java`);
  const text = legacyHookDecode(readFileSync(from));
  rmSync(from);
  writeFileSync(to, text);
  return to;
}
