// The history in the browser. Each game has its own key, so tabs cannot overwrite each other.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { dayNumber, localDate } from "../../core/daily/calendar.js";
import { type Checked, refuse } from "../../core/game/checked.js";
import {
  type Entry,
  isWorthSaving,
  readLine,
  toLine,
  toSavedGame,
} from "../../core/history/format.js";
import {
  type Import,
  type ImportProblem,
  MAX_IMPORT_BYTES,
  planImport,
} from "../../core/history/import.js";
import { byTime } from "../../core/history/order.js";
import { newTally, type Tally, tallyLine } from "../../core/history/tally.js";
import { ending, puzzleOf, type Round } from "../../core/round/round.js";
import { local } from "./storage.js";

const FINISHED_PREFIX = "game:";
/** The key prefix of rounds under way, which are stored in the form of interrupted games. */
const OPEN_PREFIX = "open:";

export interface History {
  readonly entries: readonly Entry[];
  readonly tally: Tally;
}

/**
 * Reads the history, after adding abandoned rounds to it. Parsing a long history is slow, so a
 * caller can ask for only the lines `containing` a text.
 */
export function loadHistory(containing = ""): History {
  finishAbandonedRounds();
  const tally = newTally();
  const entries = local.keysStarting(FINISHED_PREFIX).flatMap((key) => {
    const line = local.get(key) ?? "";
    return (line.includes(containing) && tallyLine(tally, line)) || [];
  });
  return { entries: entries.sort((a, b) => byTime(a.saved, b.saved)), tally };
}

export function loadDailies(): readonly Entry[] {
  return loadHistory('"puzzle"').entries;
}

export function unfinishedDailies(): Round[] {
  return local
    .keysStarting(OPEN_PREFIX)
    .flatMap((key) => entryAt(key)?.round ?? [])
    .filter(puzzleOf);
}

export function savedGame(id: string): Entry | undefined {
  return entryAt(FINISHED_PREFIX + id);
}

/**
 * Saves a round, unless it is already in the history. A round under way is written only if it has
 * more guesses than the stored copy, which another tab may have advanced.
 */
export function saveRound(round: Round): void {
  if (!isWorthSaving(round) || savedGame(round.id)) return;
  const line = toLine(toSavedGame(round, new Date()));
  const stored = entryAt(openKey(round))?.saved.guesses.length ?? 0;
  if (ending(round)) finish(round.id, line, openKey(round));
  else if (stored < round.game.turns.length) local.set(openKey(round), line);
}

/** Records that a tab still has the round open, so that it does not count as abandoned. */
export function keepOpen(round: Round): void {
  // While this tab slept, another may have closed the round as abandoned. If so, reopen it.
  const closed = ending(round) ? undefined : savedGame(round.id)?.saved;
  if (closed?.ended === "interrupted") {
    local.remove(FINISHED_PREFIX + round.id);
    local.set(openKey(round), toLine(closed));
  }
  const saved = entryAt(openKey(round))?.saved;
  if (saved?.id !== round.id || daysSince(saved.time) === 0) return;
  local.set(openKey(round), toLine({ ...saved, time: new Date().toISOString() }));
}

/** Returns the round with any further guesses that other tabs have made. */
export function latest(round: Round): Round {
  if (ending(round)) return round;
  const finished = savedGame(round.id);
  if (finished) return finished.round;
  const open = entryAt(openKey(round));
  return open && open.round.game.turns.length > round.game.turns.length ? resume(open) : round;
}

export function resume({ round }: Entry): Round {
  return round.stopped === "interrupted" ? { ...round, stopped: undefined } : round;
}

export type FileProblem =
  ImportProblem | { readonly cause: "unreadable" } | { readonly cause: "no-room" };

export async function importFile(file: File): Promise<Checked<Import, FileProblem>> {
  if (file.size > MAX_IMPORT_BYTES) return refuse({ cause: "too-big" });
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse({ cause: "unreadable" });
  const plan = planImport(legacyHookDecode(bytes), loadHistory().tally.ids);
  if (!plan.ok) return plan;

  const { lines } = plan.value;
  if ([...lines].every(([id, line]) => local.set(FINISHED_PREFIX + id, line) === undefined)) {
    askToPersist();
    return plan;
  }
  // A partial import is undone, since it would leave no space for new games.
  for (const id of lines.keys()) local.remove(FINISHED_PREFIX + id);
  return refuse({ cause: "no-room" });
}

/** A round can be resumed until the end of the day after a tab last had it open. */
export function isAbandoned(lastOpen: string): boolean {
  return daysSince(lastOpen) > 1;
}

function finishAbandonedRounds(): void {
  for (const key of local.keysStarting(OPEN_PREFIX)) {
    const saved = entryAt(key)?.saved;
    if (saved && isAbandoned(saved.time)) {
      // Only the first try at a daily to end counts. An abandoned try gets the current time, so
      // that it cannot displace a try that was finished meanwhile, on this device or another.
      const time = saved.puzzle ? new Date().toISOString() : saved.time;
      finish(saved.id, toLine({ ...saved, time }), key);
    }
  }
}

function finish(id: string, line: string, open: string): void {
  // Remove the open round first, to make room when storage is nearly full.
  local.remove(open);
  local.set(FINISHED_PREFIX + id, line);
  askToPersist();
}

/** A daily's key is its date, so that a new tab resumes the puzzle and cannot restart it. */
function openKey(round: Round): string {
  const puzzle = puzzleOf(round);
  return OPEN_PREFIX + (puzzle ? `${puzzle}${round.variant.liar ? " liar" : ""}` : round.id);
}

function entryAt(key: string): Entry | undefined {
  const entry = readLine(local.get(key) ?? "");
  return entry.ok ? entry.value : undefined;
}

/** How many midnights have passed since a time, on the player's calendar. */
export function daysSince(time: string): number {
  return dayNumber(localDate(new Date())) - dayNumber(localDate(new Date(time)));
}

/** Asks the browser never to evict our data. Skipped in Firefox, which would show a prompt. */
function askToPersist(): void {
  if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
}
