// Works out which games of another history to add to this one.

import { accept, type Checked, refuse } from "../game/checked.js";
import { splitLines } from "../text/lines.js";
import { MAX_SAVED_LINE_LENGTH, parseJson, toLine } from "./format.js";
import { newTally, type Tally, tallyLine } from "./tally.js";

/** About 400,000 games. */
export const MAX_IMPORT_BYTES = 100_000_000;

export interface Import {
  /** The lines to add, by id. */
  readonly lines: ReadonlyMap<string, string>;
  readonly tally: Tally;
}

/** An import stops after this many damaged lines, since each can cost a slow exception. */
export const MAX_DAMAGED = 50_000;

export type ImportProblem =
  | { readonly cause: "too-big" | "broken-array" | "indented-objects" }
  | { readonly cause: "too-long" | "too-damaged" | "no-game"; readonly tally: Tally };

const STARTS_AN_ARRAY = /^\s*\[\s*[{\]]/;
const STARTS_AN_INDENTED_OBJECT = /^\s*\{[ \t]*[\r\n]\s*"/;

/** Takes JSON Lines, or one JSON array of games. */
export function planImport(text: string, knownIds: Set<string>): Checked<Import, ImportProblem> {
  if (STARTS_AN_INDENTED_OBJECT.test(text)) return refuse({ cause: "indented-objects" });
  if (!STARTS_AN_ARRAY.test(text)) return collectNewGames(splitLines(text), newTally(knownIds));
  const items = parseJson(text);
  if (!Array.isArray(items)) return refuse({ cause: "broken-array" });
  return collectNewGames(asLines(items), newTally(knownIds, "item"));
}

function collectNewGames(source: Iterable<string>, tally: Tally): Checked<Import, ImportProblem> {
  const lines = new Map<string, string>();
  for (const text of source) {
    const entry = tallyLine(tally, text);
    if (text.length > MAX_SAVED_LINE_LENGTH) return refuse({ cause: "too-long", tally });
    if (entry) lines.set(entry.saved.id, toLine(entry.saved));
    else if ((tally.skipped.get("damaged") ?? 0) > MAX_DAMAGED)
      return refuse({ cause: "too-damaged", tally });
  }
  if (lines.size + tally.repeated === 0) return refuse({ cause: "no-game", tally });
  return accept({ lines, tally });
}

/** Empties the array as it goes, so that its games are not held twice. */
function* asLines(items: unknown[]): Generator<string> {
  items.reverse();
  while (items.length > 0) yield JSON.stringify(items.pop());
}
