import type { Puzzle } from "../daily/puzzle.js";
import type { Entry } from "./format.js";

interface Timed {
  readonly time: string;
  readonly id: string;
}

/** Orders games by when they ended. The id breaks a tie the same way on every device. */
export function byTime(a: Timed, b: Timed): number {
  if (a.time !== b.time) return a.time < b.time ? -1 : 1;
  return a.id < b.id ? -1 : 1;
}

/** The first try at a daily puzzle, which is the only one that can count. */
export function firstTry(entries: Iterable<Entry>, { date, variant }: Puzzle): Entry | undefined {
  let first: Entry | undefined;
  for (const entry of entries) {
    if (entry.saved.puzzle !== date || entry.round.variant !== variant) continue;
    if (!first || byTime(entry.saved, first.saved) < 0) first = entry;
  }
  return first;
}
