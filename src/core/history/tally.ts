import { type Entry, readLine, type Unreadable } from "./format.js";

/** The running counts from reading a history: the ids seen, and the lines that were skipped. */
export interface Tally {
  readonly ids: Set<string>;
  readonly skipped: Map<Unreadable["cause"], number>;
  /** What holds one game in the source: a line, or an item of a JSON array. */
  readonly unit: "line" | "item";
  position: number;
  repeated: number;
  firstSkipped?: { readonly position: number; readonly why: Unreadable };
}

export function newTally(ids = new Set<string>(), unit: Tally["unit"] = "line"): Tally {
  return { ids, skipped: new Map(), unit, position: 0, repeated: 0 };
}

/**
 * Counts the line, and returns its game unless it is blank, unreadable or a repeat. An unreadable
 * line is not counted as skipped if it `isHarmless`.
 */
export function tallyLine(
  tally: Tally,
  line: string,
  isHarmless?: (line: string) => boolean,
): Entry | undefined {
  tally.position += 1;
  if (line.trim() === "") return undefined;
  const read = readLine(line);
  if (!read.ok) {
    if (isHarmless?.(line)) return undefined;
    tally.skipped.set(read.cause, (tally.skipped.get(read.cause) ?? 0) + 1);
    tally.firstSkipped ??= { position: tally.position, why: read };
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
