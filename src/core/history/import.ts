// Reading many saved lines, and merging another history in.

import { accept, type Refusal, type Result, refuse } from "../game/vocabulary.js";
import { plural, withCommas } from "../text/text.js";
import { toLine } from "./format.js";
import { type Entry, MAX_SAVED_LINE_LENGTH, readSavedLine, type SkipCause } from "./saved-line.js";

/** About 400,000 games. */
export const MAX_IMPORT_BYTES = 100_000_000;
export const TOO_BIG: Refusal = refuse("too-big", "It is larger than the limit of 100 MB.");

/** What reading has met so far. Lines pass through one by one, so a history is never held whole. */
export interface Tally {
  readonly ids: Set<string>;
  readonly skipped: Map<SkipCause, number>;
  lines: number;
  repeated: number;
  /** What is wrong with the first line that was skipped. */
  firstProblem?: string;
}

export function newTally(knownIds: Iterable<string> = []): Tally {
  return { ids: new Set(knownIds), skipped: new Map(), lines: 0, repeated: 0 };
}

/** The line's game, unless it has none or its id was met before. */
export function readInto(tally: Tally, line: string): Entry | undefined {
  tally.lines += 1;
  if (line.trim() === "") return undefined;
  const read = readSavedLine(line);
  if (!read.ok) {
    tally.skipped.set(read.cause, (tally.skipped.get(read.cause) ?? 0) + 1);
    tally.firstProblem ??= `Line ${tally.lines} ${read.message}.`;
    return undefined;
  }
  const known = tally.ids.size;
  if (tally.ids.add(read.value.saved.id).size > known) return read.value;
  tally.repeated += 1;
  return undefined;
}

export function skippedCount({ skipped }: Tally): number {
  return [...skipped.values()].reduce((sum, count) => sum + count, 0);
}

/** Such as "3 unreadable lines (2 damaged, 1 from a newer version)". */
export function skippedText(tally: Tally): string {
  const reasons = [...tally.skipped].map(
    ([cause, count]) => `${count} ${cause === "newer" ? "from a newer version" : cause}`,
  );
  return `${plural(skippedCount(tally), "unreadable line")} (${reasons.join(", ")})`;
}

export interface Import {
  /** The lines to add, by id. */
  readonly lines: ReadonlyMap<string, string>;
  readonly tally: Tally;
}

export function planImport(text: string, knownIds: Iterable<string>): Result<Import> {
  const tally = newTally(knownIds);
  const lines = new Map<string, string>();
  for (const line of linesOf(text)) {
    if (line.length > MAX_SAVED_LINE_LENGTH) {
      const limit = withCommas(MAX_SAVED_LINE_LENGTH);
      return refuse(
        "too-long",
        `Line ${tally.lines + 1} is longer than the limit of ${limit} characters.`,
      );
    }
    const entry = readInto(tally, line);
    if (entry) lines.set(entry.saved.id, toLine(entry.saved));
  }
  if (lines.size + tally.repeated > 0) return accept({ lines, tally });
  if (skippedCount(tally) === 0) return refuse("no-game", "It is empty: there is no game in it.");
  return refuse(
    "no-game",
    `There is no game in it, only ${skippedText(tally)}. ${tally.firstProblem}`,
  );
}

/** One at a time, since splitting a big file of short lines would fill the memory. */
function* linesOf(text: string): Generator<string> {
  const lineEnd = text.includes("\n") ? "\n" : "\r";
  for (let start = 0; start < text.length; ) {
    const found = text.indexOf(lineEnd, start);
    const end = found === -1 ? text.length : found;
    yield text.slice(start, end);
    start = end + 1;
  }
}

export function importText({ lines, tally }: Import): string {
  const unreadable = skippedCount(tally) > 0 ? skippedText(tally) : "0 unreadable";
  const counts = `${plural(lines.size, "game")} added, ${tally.repeated} already there, ${unreadable}.`;
  return tally.firstProblem ? `${counts} ${tally.firstProblem}` : counts;
}

/** Orders games by when they ended. The id breaks a tie the same way on every device. */
export function byTime(a: Timed, b: Timed): number {
  if (a.time !== b.time) return a.time < b.time ? -1 : 1;
  return a.id < b.id ? -1 : 1;
}

interface Timed {
  readonly time: string;
  readonly id: string;
}

/** The first try at a daily puzzle, which is the only one that can count. */
export function firstTry(entries: readonly Entry[], puzzle: string): Entry | undefined {
  const tries = entries.filter(({ saved }) => saved.puzzle === puzzle);
  return tries.sort((a, b) => byTime(a.saved, b.saved))[0];
}
