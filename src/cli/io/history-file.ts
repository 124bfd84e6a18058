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
 * because another process may have appended a game after it.
 */
export function appendLines(lines: readonly string[]): void {
  const path = historyPath();
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, "a+");
  try {
    // An editor may have saved the file as UTF-16, and new lines have to match.
    const encoding = getBOMEncoding(readAt(file, 0, 3)) ?? "utf-8";
    const newline = encode("\n", encoding);
    // One stray byte, as from `echo >>`, would put every later character of UTF-16 out of step.
    if (fstatSync(file).size % newline.length > 0) appendFileSync(file, "\0");
    const { size } = fstatSync(file);
    const tail = readAt(file, Math.max(0, size - newline.length), newline.length);
    if (size > 0 && !tail.equals(newline)) appendFileSync(file, newline);
    for (let start = 0; start < lines.length; start += LINES_PER_WRITE) {
      appendFileSync(file, encode(lines.slice(start, start + LINES_PER_WRITE).join(""), encoding));
    }
  } finally {
    closeSync(file);
  }
}

function readAt(file: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, position));
}

function encode(text: string, encoding: string): Buffer {
  const bytes = Buffer.from(text, encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
