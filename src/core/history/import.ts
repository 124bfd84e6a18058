// Merging another history in.
import { accept, type Checked, refuse } from "../game/checked.js";
import { splitLines } from "../text/lines.js";
import { MAX_SAVED_LINE_LENGTH, toLine } from "./format.js";
import { newTally, type Tally, tallyLine } from "./tally.js";

/** About 400,000 games. */
export const MAX_IMPORT_BYTES = 100_000_000;

export interface Import {
  /** The lines to add, by id. */
  readonly lines: ReadonlyMap<string, string>;
  readonly tally: Tally;
}

export type ImportProblem =
  { readonly cause: "too-big" } | { readonly cause: "too-long" | "no-game"; readonly tally: Tally };

export function planImport(text: string, knownIds: Set<string>): Checked<Import, ImportProblem> {
  const tally = newTally(knownIds);
  const lines = new Map<string, string>();
  for (const line of splitLines(text)) {
    const entry = tallyLine(tally, line);
    if (line.length > MAX_SAVED_LINE_LENGTH) return refuse({ cause: "too-long", tally });
    if (entry) lines.set(entry.saved.id, toLine(entry.saved));
  }
  if (lines.size + tally.repeated === 0) return refuse({ cause: "no-game", tally });
  return accept({ lines, tally });
}
