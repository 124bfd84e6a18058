// Which rounds this browser has played or shown, so that a handed-in link can own up to a second try.

import { WIDEST_RANGE } from "../../core/game/range.js";
import { numberFromSeed } from "../../core/game/seed.js";
import { roundKey } from "../../core/round/link.js";
import { ending, type Round } from "../../core/round/round.js";
import { loadHistory, savedGame } from "./saved-games.js";
import { read, store } from "./storage.js";

/** Holds the id of the first try at a round. */
const FIRST = "first:";
/** Holds the time at which a round's number was first shown, other than by its first try. */
const SHOWN = "shown:";

export function noteTry(round: Round): void {
  const isShown = (ending(round) ?? "interrupted") !== "interrupted";
  // A random round is new by its nature, and the history knows it if its seed comes again.
  if (round.origin.kind === "random" || (round.game.turns.length === 0 && !isShown)) return;
  const first = read("localStorage", keyOf(FIRST, round));
  if (first === undefined) store("localStorage", keyOf(FIRST, round), round.id);
  else if (first !== round.id && isShown) noteShown(round);
}

export function noteShown(round: Round): void {
  const key = keyOf(SHOWN, round);
  if (!read("localStorage", key)) store("localStorage", key, new Date().toISOString());
}

/** For a round that has ended. */
export function isSecondTry(round: Round): boolean {
  const endedAt = savedGame(round.id)?.saved.time ?? new Date().toISOString();
  const [first = round.id, shownAt = endedAt] = [FIRST, SHOWN].map((kind) =>
    read("localStorage", keyOf(kind, round)),
  );
  const key = roundKey(round);
  const wasPlayed = loadHistory().entries.some(
    (other) => other.saved.time < endedAt && roundKey(other.round) === key,
  );
  return wasPlayed || shownAt < endedAt || (first !== round.id && round.origin.kind !== "random");
}

/** A round's key holds its number, so only a hash of it is stored. */
function keyOf(kind: string, round: Round): string {
  return kind + numberFromSeed(roundKey(round), WIDEST_RANGE);
}
