// Messages about starting a student's program.

import { codeOf, reasonFor } from "../../cli/io/failure.js";
import { printable } from "../../core/text/safe.js";
import { IS_WINDOWS, isOutOfResources } from "./processes.js";
import { isAFile } from "./script.js";

const MAX_SHOWN_LENGTH = 200;

/** Makes a line of a program's output short and safe enough to print. */
export function shownLine(line: string): string {
  return printable(line.replaceAll("\t", "  ").slice(-MAX_SHOWN_LENGTH));
}

/** Joins the words into a command, quoted for the system's shell. */
export function commandLine(words: readonly string[], isWindows = IS_WINDOWS): string {
  const inQuotes = (word: string): string =>
    isWindows ? `"${word.replaceAll('"', '""')}"` : `'${word.replaceAll("'", "'\\''")}'`;
  const plain = isWindows ? /^[\w./\\:=@+-]+$/ : /^[\w./:=@%+,-]+$/;
  return printable(words.map((word) => (plain.test(word) ? word : inQuotes(word))).join(" "));
}

export const WINDOWS_LINE_ENDS =
  "The script has Windows line ends, which a shell cannot read. Save it with LF line ends, or run dos2unix on it.";

/** `example` is the name of a typical program, such as "bot". */
export function cannotStartText(name: string, error: unknown, example: string): string {
  if (isOutOfResources(error)) {
    return "This computer ran out of open files or processes, which is no fault of the program. Use a lower --jobs.";
  }
  const isFile = isAFile(name);
  const cannot = `Cannot start "${name}".`;
  const byProgram = `name the program that runs it, as in: python3 ${example}.py`;
  if (isFile && !/[\\/]/.test(name)) {
    return `${cannot} For the file in this folder, write ./${name}, or ${byProgram}`;
  }
  if (isFile && codeOf(error) === "EACCES") {
    return `${cannot} It is not marked as a program. Use chmod +x on it, or ${byProgram}`;
  }
  if (isFile && codeOf(error) === "ENOENT") {
    return `${cannot} Its #! line names no program here, or has a Windows line end. Mend that line, or ${byProgram}`;
  }
  const advice = /\s/.test(name)
    ? "Give the program and its arguments as separate words, with no quotes around them all."
    : `Name a program, as in: python3 ${example}.py, or ./${example}`;
  return `${cannot} ${reasonFor(error)} ${advice}`;
}

export function noScratchText(parent: string, error: unknown): string {
  return `Cannot make a copy to work on in ${printable(parent)}. ${reasonFor(error)} This is no fault of the program.`;
}

export function tooLargeText(
  folder: string,
  limits: { entries: number; megabytes: number },
): string {
  return `The game runs in a copy of ${printable(folder)}, which has over ${limits.entries} files or ${limits.megabytes} MB. Put the game in a folder of its own, and check it from there.`;
}

export const NO_PS =
  "guess check needs the program ps here, to see when a game waits. Install it: on Debian, it is in procps.";

/** Cuts each absolute path down to its last name, so that a report shows no path of this computer. */
export function withoutPaths(text: string, folder: string): string {
  return text
    .replaceAll(`file://${folder}/`, "")
    .replaceAll(`${folder}/`, "")
    .replace(/(?<![^\s"'(=])(?:file:\/\/)?(?:\/[\w.@+%-]+)+\/(?=[\w.])/g, "");
}
