// Takes an error's text out of a reply, so that its line numbers and paths are never read as words.

import { basename } from "node:path";
import escapeStringRegexp from "escape-string-regexp";
import type { Reply } from "../../programs/terminal.js";
import type { GameError } from "../evidence.js";
import { linesOf, maskNumbers } from "./text.js";

/** A loop that prints slowly never reaches the size limit, but repeats a line this often. */
const FLOOD_REPEATS = 4;

/** The start of a crash report, which lasts to the end of the reply. */
const CRASHES = [
  /Traceback \(most recent call last\):|^ {2}File ".*", line \d+\n/, // Python
  /Exception in thread "/, // Java
  /\S+:\d+\n.*\n\s*\^+\n|\w*Error.*\n {4}at .*:\d+:\d+\)?\n/, // Node
  /thread '.*' .*panicked at/, // Rust
  /panic: .*\s+goroutine \d+|goroutine \d+ \[running\]/, // Go
  /\S+\.rb:\d+:(?:in | syntax error)/, // Ruby
  /(?:Undefined subroutine|Can't (?:locate|call|use)|Illegal division) .* line \d+/, // Perl
  /.*\n {4}while executing\n/, // Tcl
  /terminate called after/, // C++
];
const CRASH = new RegExp(`(?:${CRASHES.map(({ source }) => source).join("|")})[^]*`, "m");

/** Returns a function that splits a reply of this command into the game's own text and an error. */
export function errorSplitter(
  command: readonly string[],
): (reply: Reply) => { text: string; error?: GameError } {
  // A shell starts its complaints with the script's name, which a game's own "line 1:" lacks.
  const names = ["sh", ...command.map((word) => basename(word))].filter((name) =>
    /^\S+$/.test(name),
  );
  const fromShell = String.raw`[\w./-]*(?:${names.map(escapeStringRegexp).join("|")})(?:: (?:-c: )?(?:line )?|:(?:\w+:)?)\d+: `;
  const fromPerl = String.raw`(?:Use of uninitialized|Argument ".*" isn't numeric).* line \d+`;
  const complaints = new RegExp(`(?:${fromShell}|${fromPerl}).*\n?`, "g");

  return ({ printed, end, signal = "" }) => {
    const text = printed.replace(CRASH, "").replace(complaints, "");
    const crash = CRASH.exec(printed)?.[0];
    // One bad value makes several lines complain in the same words, and that is one error.
    const lineByWords = new Map<string, string>();
    for (const [, line = "", words = ""] of (printed.match(complaints) ?? []).map(
      (each) => /(?:line |: ?)(\d+)(.*)/.exec(each) ?? [],
    ))
      if (!lineByWords.has(words)) lineByWords.set(words, line);
    const ids = [
      ...lineByWords.values(),
      ...(crash ? [`crash ${crash.match(/(?<=(?<!> )line |\w:)\d+/g)}`] : []),
    ];
    if (end === "flood" || end === "timeout") {
      const whole = linesOf(printed).map(maskNumbers);
      const repeats = whole.filter((line) => line === whole.at(-2)).length;
      const kind = end === "flood" || repeats >= FLOOD_REPEATS ? "flood" : "hang";
      return { text, error: { kind, ids: ids.length > 0 ? ids : ["stuck"] } };
    }
    if (end === "signal")
      return { text, error: { kind: "signal", signal, ids: crash ? ids : [...ids, signal] } };
    return {
      text,
      error: ids.length > 0 ? { kind: crash ? "crash" : "complaint", ids } : undefined,
    };
  };
}
