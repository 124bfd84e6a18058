import { once } from "node:events";
import { fstatSync, writeFileSync } from "node:fs";
import { stripVTControlCharacters, styleText } from "node:util";
import { printable } from "../../core/text/safe.js";
import { codeOf, reasonFor } from "./failure.js";

/**
 * Only marks and bars are coloured, since coloured words are hard to read on some backgrounds.
 * Yellow and blue are left out: one vanishes on a light background, and the other on a dark one.
 */
export type Colour = "green" | "cyan" | "magenta" | "red";

export function hasColour(): boolean {
  const { NO_COLOR, TERM } = process.env;
  return process.stdout.isTTY && NO_COLOR === undefined && TERM !== "dumb";
}

export function paint(style: Colour | "bold" | ["whiteBright", "bgBlack"], text: string): string {
  return hasColour() ? styleText(style, text, { validateStream: false }) : text;
}

/** The columns to draw in where there is no terminal. */
export const FILE_WIDTH = 79;

/** The columns to draw in. The last one stays free, since some terminals wrap on reaching it. */
export function width(): number {
  const columns = process.stdout.isTTY && process.stdout.columns;
  return columns ? Math.min(columns, 100) - 1 : FILE_WIDTH;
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

/** Prints a line without wrapping it: a game's own text, a drawing or data. */
export function print(line = ""): void {
  emit(`${line}\n`);
}

/** Prints prose, wrapped between words if the output is a terminal. */
export function say(text: string, style?: "bold"): void {
  const lines = process.stdout.isTTY ? wrap(text, width()) : [text];
  for (const line of lines) print(style ? paint(style, line) : line);
}

/** Prints prose after a coloured mark. Without colour, the mark is left out. */
export function sayMarked(colour: Colour, text: string): void {
  if (hasColour()) print(wrap(`■ ${text}`, width()).join("\n").replace("■", paint(colour, "■")));
  else say(text);
}

/** A line of a report. A string is printed exactly, and prose is word-wrapped. */
export type Line = string | { readonly prose: string; readonly style?: "bold" | Colour };

/** Makes a word-wrapped line. With colour on, a colour `style` puts a square before the text. */
export function prose(text: string, style?: "bold" | Colour): Line {
  return { prose: text, style };
}

export function show(lines: Iterable<Line>): void {
  for (const line of lines) {
    if (typeof line === "string") print(line);
    else if (line.style === undefined || line.style === "bold") say(line.prose, line.style);
    else sayMarked(line.style, line.prose);
  }
}

/** The lines as they would look in a file. */
export function textOf(lines: Iterable<Line>): string {
  const texts = Array.from(lines, (line) => (typeof line === "string" ? line : line.prose));
  return stripVTControlCharacters(`${texts.join("\n")}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`guess: ${printable(message)}\n`);
}

/** Waits for a slow reader, so that output never piles up in memory. */
export async function waitForDrain(): Promise<void> {
  if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
}

export function watchOutput(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", stopWriting);
}

function stopWriting(error: unknown): never {
  // The reader has seen enough, as in `guess export | head`.
  if (codeOf(error) === "EPIPE") process.exit();
  warn(`Cannot write the output. ${reasonFor(error)}`);
  process.exit(1);
}

/** Any space except the one in a mixed number: "1" and "3/8" on two lines read as two numbers. */
const WRAP_POINTS = /(?<!\d) | (?!\d+\/)/;

function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(WRAP_POINTS)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= columns) {
      lines[lines.length - 1] = `${last} ${word}`;
    } else {
      lines.push(word);
    }
  }
  return lines;
}

let progress = "";

/** Shows progress on stderr, if that is a terminal. An empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`${text.padEnd(progress.length)}\r`);
  progress = text;
}
