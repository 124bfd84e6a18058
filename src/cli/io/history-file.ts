// Finds the history file, and appends games to it. Existing lines are never changed.
import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, readSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import envPaths from "env-paths";
import { isWorthSaving, toLine, toSavedGame } from "../../core/history/format.js";
import type { Round } from "../../core/round/round.js";
import { reasonFor } from "./failure.js";
import { warn } from "./output.js";

export function historyPath(): string {
  const folder = process.env.GUESS_DATA_DIR || envPaths("guess-my-number", { suffix: "" }).data;
  return resolve(folder, "history.jsonl");
}

let hasWarned = false;

/** Warns once instead of throwing, so that a history that cannot be written never stops play. */
export function saveRound(round: Round): void {
  if (!isWorthSaving(round)) return;
  try {
    appendLines([toLine(toSavedGame(round, new Date()))]);
  } catch (error) {
    if (!hasWarned) warn(`The game was not saved in ${historyPath()}. ${reasonFor(error)}`);
    hasWarned = true;
  }
}

const LINES_PER_WRITE = 1000;

/**
 * Writes hold whole lines, so that two processes cannot mix theirs. A write that fails is not undone,
 * because another process may have appended a game after it. So a full disk can leave half a line,
 * which an import that is run again (`mayBeRetry`) completes.
 */
export function appendLines([first = "", ...others]: readonly string[], mayBeRetry = false): void {
  const path = historyPath();
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, "a+");
  try {
    // An editor may have saved the file as UTF-16, and new lines have to match.
    const encoding = getBOMEncoding(readAt(file, 0, 3)) ?? "utf-8";
    const [line, newline] = [encode(first, encoding), encode("\n", encoding)];
    const half = unendedLine(file, newline, line.length);
    if (half.length === 0 || (mayBeRetry && half.equals(line.subarray(0, half.length)))) {
      appendFileSync(file, line.subarray(half.length));
    } else {
      // One stray byte, as from `echo >>`, would put every later character of UTF-16 out of step.
      const padding = Buffer.alloc(fstatSync(file).size % newline.length);
      appendFileSync(file, Buffer.concat([padding, newline, line]));
    }
    for (let start = 0; start < others.length; start += LINES_PER_WRITE) {
      appendFileSync(file, encode(others.slice(start, start + LINES_PER_WRITE).join(""), encoding));
    }
  } finally {
    closeSync(file);
  }
}

/** What follows the file's last line end, up to `maxLength` bytes of it. */
function unendedLine(file: number, newline: Buffer, maxLength: number): Buffer {
  const { size } = fstatSync(file);
  const tail = readAt(file, Math.max(0, size - maxLength), Math.min(size, maxLength));
  const lineEnd = tail.lastIndexOf(newline);
  return lineEnd < 0 ? tail : tail.subarray(lineEnd + newline.length);
}

function readAt(file: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, position));
}

function encode(text: string, encoding: string): Buffer {
  const bytes = Buffer.from(text, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
