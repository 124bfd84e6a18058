// Finds the program among a student's files, and the commands that build and run it.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, parse, relative } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import escapeStringRegexp from "escape-string-regexp";
import { accept, type Checked, refuse } from "../../core/game/checked.js";
import { withoutUploadNumber } from "./canvas.js";
import { mainClassIn, publicClassIn } from "./java.js";
import { JAVA, LANGUAGES, type Language, withoutComments } from "./languages.js";

export interface Source {
  readonly path: string;
  readonly language: Language;
  /** The file's text without its comments. */
  readonly code: string;
}

export interface Program {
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

export function sourcesIn(folder: string, paths: readonly string[]): Source[] {
  return paths.flatMap((path) => {
    const text = legacyHookDecode(readFileSync(join(folder, path)));
    // A lone text file with no extension is taken for Bash, since a shell would run it as a script.
    const isBare = paths.length === 1 && extname(path) === "" && !text.includes("\0");
    const firstLine = /^#!.*/.exec(text)?.[0] ?? (isBare ? "bash" : "");
    const language =
      LANGUAGES.find(({ interpreter }) => interpreter?.test(firstLine)) ??
      LANGUAGES.find(({ extensions }) => extensions.includes(extname(path).toLowerCase()));
    if (!language || basename(path) === "module-info.java") return [];
    return { path, language, code: withoutComments(text, language) };
  });
}

/** `objects` are the names of the object files that the assignment puts beside the program. */
export function programIn(
  folder: string,
  all: readonly Source[],
  objects: readonly string[],
): Checked<Program, ProgramProblem> {
  const notTests = all.filter(({ path }) => !TEST_NAME.test(parse(path).name));
  const sources = notTests.length > 0 ? notTests : all;
  const starts = sources.filter((source) =>
    source.language.entry ? source.language.entry.test(source.code) : !isHelper(source, sources),
  );
  // A student may hand in a file both loose and in a zip.
  const [main, ...others] = starts.filter(
    (one, index) => starts.findIndex(({ code }) => code === one.code) === index,
  );
  if (!main) return refuse({ cause: "no-program", paths: [] });
  if (others.length > 0)
    return refuse({ cause: "several-programs", paths: starts.map(({ path }) => path) });

  const { language } = main;
  const cwd = join(folder, dirname(main.path));
  const parts = [
    main,
    ...sources.filter((each) => each.language === language && !starts.includes(each)),
  ];
  const paths = parts.map((part) =>
    language === JAVA ? namedForJava(folder, part) : join(folder, part.path),
  );
  // The ./ keeps a name such as -rf from being taken for an option.
  const asArgument = (path: string): string => `./${relative(cwd, path)}`;
  const file = asArgument(paths[0] ?? "");
  const build =
    language.build?.(
      paths.map(asArgument),
      objects.map((name) => `./${name}`),
    ) ?? [];
  const run = language.run(language === JAVA ? (mainClassIn(main.code) ?? parse(file).name) : file);
  return accept({ cwd, file, build, run });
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
