// Where the history lives, and how it grows. It is only ever appended to.
import {
  appendFileSync,
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import envPaths from "env-paths";
import { type Encoding, encodingOf } from "../../core/history/encoding.js";
import { isWorthSaving, toLine, toSavedGame } from "../../core/history/format.js";
import type { Round } from "../../core/modes/round.js";
import { codeOf, reasonFor } from "./failure.js";
import { warn } from "./output.js";

export function historyPath(): string {
  const folder = process.env.GUESS_DATA_DIR || envPaths("guess-my-number", { suffix: "" }).data;
  return resolve(folder, "history.jsonl");
}

let hasWarned = false;

/** Never fails: a game is worth more than its record. */
export function saveRound(round: Round): void {
  if (!isWorthSaving(round)) return;
  try {
    appendLines(toLine(toSavedGame(round, new Date())));
  } catch (error) {
    if (!hasWarned) warn(`The game was not saved in ${historyPath()}. ${reasonFor(error)}`);
    hasWarned = true;
  }
}

/** One appending write, so that games which end at the same moment cannot overwrite each other. */
export function appendLines(lines: string): void {
  const path = historyPath();
  makeFolder(dirname(path));
  const file = openSync(path, "a+");
  try {
    // An editor may have saved the file as UTF-16, and new lines have to match.
    const encoding = encodingOf(readAt(file, 0, 8));
    const newline = encode("\n", encoding);
    const { size } = fstatSync(file);
    const tail = readAt(file, Math.max(0, size - newline.length), newline.length);
    const isTorn = size > 0 && !tail.equals(newline);
    appendFileSync(file, encode(isTorn ? `\n${lines}` : lines, encoding));
  } finally {
    closeSync(file);
  }
}

/** Node's own recursive mkdir never returns when a folder that exists, like /proc, takes no new one. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another game may have just made it.
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

function readAt(file: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, position));
}

function encode(text: string, encoding: Encoding): Buffer {
  const bytes = Buffer.from(text, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
