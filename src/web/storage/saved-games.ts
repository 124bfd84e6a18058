// The history in the browser. Each game has a key of its own, so tabs cannot overwrite each other.

import { accept, type Result, refuse } from "../../core/game/vocabulary.js";
import { encodingOf } from "../../core/history/encoding.js";
import { isWorthSaving, toLine, toSavedGame } from "../../core/history/format.js";
import {
  byTime,
  importText,
  MAX_IMPORT_BYTES,
  newTally,
  planImport,
  readInto,
  type Tally,
  TOO_BIG,
} from "../../core/history/import.js";
import { type Entry, readSavedLine, toRound } from "../../core/history/saved-line.js";
import { ending, type Round } from "../../core/modes/round.js";
import { keysStarting, read, remove, write } from "./storage.js";

const FINISHED = "game:";
/** Rounds that still go on are kept apart, as the lines that they would be if they stopped now. */
const OPEN = "open:";
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

export interface History {
  readonly entries: readonly Entry[];
  readonly tally: Tally;
}

export function loadHistory(): History {
  const tally = newTally();
  const lines = keysStarting(FINISHED).map((key) => read("localStorage", key) ?? "");
  const entries = lines.flatMap((line) => readInto(tally, line) ?? []);
  return { entries: entries.sort((a, b) => byTime(a.saved, b.saved)), tally };
}

export function saveRound(round: Round): void {
  if (!isWorthSaving(round)) return;
  const line = toLine(toSavedGame(round, new Date()));
  if (ending(round)) finish(round.id, line, openKey(round));
  else write("localStorage", openKey(round), line);
}

/** The round as far as any tab has played it. */
export function latest(round: Round): Round {
  if (ending(round)) return round;
  const finished = entryAt(FINISHED + round.id);
  if (finished) return toRound(finished);
  const open = entryAt(openKey(round));
  return open && open.game.turns.length > round.game.turns.length ? resume(open) : round;
}

export function resume(entry: Entry): Round {
  const round = toRound(entry);
  return round.stopped === "interrupted" ? { ...round, stopped: undefined } : round;
}

/** A closed tab cannot say that its round is over, so a day without a move says it. */
export function finishAbandonedRounds(): void {
  for (const key of keysStarting(OPEN)) {
    const saved = entryAt(key)?.saved;
    if (saved && Date.now() - Date.parse(saved.time) > ABANDONED_AFTER_MS) {
      finish(saved.id, toLine(saved), key);
    }
  }
}

export async function importFile(file: File): Promise<Result<string>> {
  if (file.size > MAX_IMPORT_BYTES) return TOO_BIG;
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return refuse("unreadable", "It could not be read.");
  const bytes = new Uint8Array(buffer);
  const plan = planImport(
    new TextDecoder(encodingOf(bytes)).decode(bytes),
    loadHistory().tally.ids,
  );
  if (!plan.ok) return plan;

  const { lines } = plan.value;
  if ([...lines].every(([id, line]) => write("localStorage", FINISHED + id, line))) {
    return accept(importText(plan.value));
  }
  // Half an import would leave no room for the games still to be played.
  for (const id of lines.keys()) remove("localStorage", FINISHED + id);
  return refuse("no-room", "This browser's storage cannot hold it, so nothing was added.");
}

export function clearHistory(): void {
  for (const key of keysStarting("")) remove("localStorage", key);
}

function finish(id: string, line: string, open: string): void {
  // In this order, so that nearly full storage still has room.
  remove("localStorage", open);
  write("localStorage", FINISHED + id, line);
}

/** Every tab finds a daily under its date, so opening another does not start it afresh. */
function openKey({ puzzle, id }: Round): string {
  return OPEN + (puzzle ?? id);
}

function entryAt(key: string): Entry | undefined {
  const entry = readSavedLine(read("localStorage", key) ?? "");
  return entry.ok ? entry.value : undefined;
}
