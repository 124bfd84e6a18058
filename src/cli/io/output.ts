import { once } from "node:events";
import { fstatSync, writeFileSync } from "node:fs";
import { styleText } from "node:util";
import { printable } from "../../core/text/safe.js";
import { codeOf, reasonFor } from "./failure.js";

/** Yellow vanishes on a light background and blue on a dark one, so neither is here. */
export type Style = "bold" | "green" | "cyan" | "magenta" | "red";

export function paint(style: Style, text: string): string {
  const { NO_COLOR, TERM } = process.env;
  const plain = !process.stdout.isTTY || NO_COLOR !== undefined || TERM === "dumb";
  return plain ? text : styleText(style, text, { validateStream: false });
}

/** The columns to draw in. The last one stays free, since some terminals wrap on reaching it. */
export function width(): number {
  return Math.min(process.stdout.columns || 80, 100) - 1;
}

const goesToFile = fstatSync(process.stdout.fd).isFile();

export function emit(text: string): void {
  try {
    // process.stdout takes no notice when a full disk accepts only part of a write.
    if (goesToFile) writeFileSync(process.stdout.fd, text);
    else process.stdout.write(text);
  } catch (error) {
    stopWriting(error);
  }
}

/** A line exactly as it is: a game's own text, a drawing or data. */
export function print(line = ""): void {
  emit(`${line}\n`);
}

/** Prose, which a terminal gets broken between words. */
export function say(text: string, style?: Style): void {
  const lines = process.stdout.isTTY ? wrap(text, width()) : [text];
  for (const line of lines) print(style ? paint(style, line) : line);
}

export function warn(message: string): void {
  process.stderr.write(`guess: ${printable(message)}\n`);
}

/** Waits for a slow reader, so that output never piles up in memory. */
export async function drained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
}

export function watchOutput(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", stopWriting);
}

function stopWriting(error: unknown): never {
  // The reader has seen enough, as in `guess export | head`.
  if (codeOf(error) === "EPIPE") process.exit(0);
  warn(`Cannot write the output. ${reasonFor(error)}`);
  process.exit(1);
}

function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= columns) {
      lines[lines.length - 1] = `${last} ${word}`;
    } else {
      lines.push(word);
    }
  }
  return lines;
}
