// Records the rounds played or shown in this browser, so that a hand-in link can flag a second try.

import { WIDEST_RANGE } from "../../core/game/range.js";
import { numberFromSeed } from "../../core/game/seed.js";
import { roundKey } from "../../core/round/link.js";
import { ending, type Round } from "../../core/round/round.js";
import { loadHistory, savedGame } from "./saved-games.js";
import { local } from "./storage.js";

/** The key prefix for the id of the first try at a round, followed by the time when it ended. */
const FIRST_TRY_PREFIX = "first:";
/** The key prefix for the time when a round's number was revealed, as by a later try. */
const REVEALED_PREFIX = "shown:";

export function recordTry(round: Round, isSaved: boolean): void {
  const isShown = (ending(round) ?? "interrupted") !== "interrupted";
  // A random round that is saved needs no record, since the history shows the first try.
  if (round.origin.kind === "random" && (isSaved || !isShown)) return;
  if (round.game.turns.length === 0 && !isShown) return;
  const { id, endedAt } = firstTryAt(round);
  const time = isShown ? new Date().toISOString() : "";
  if (id === round.id && !endedAt)
    local.set(keyOf(FIRST_TRY_PREFIX, round), `${id} ${time}`.trim());
  else if (id !== round.id && isShown) recordReveal(round);
}

/** With no record, the round is its own first try. */
function firstTryAt(round: Round): { readonly id: string; readonly endedAt?: string } {
  const [id = round.id, endedAt] = local.get(keyOf(FIRST_TRY_PREFIX, round))?.split(" ") ?? [];
  return { id, endedAt };
}

export function recordReveal(round: Round): void {
  const key = keyOf(REVEALED_PREFIX, round);
  if (!local.get(key)) local.set(key, new Date().toISOString());
}

/** Whether this finished round had been played or revealed in this browser before it ended. */
export function isSecondTry(round: Round): boolean {
  const first = firstTryAt(round);
  const endedAt = savedGame(round.id)?.saved.time ?? first.endedAt ?? new Date().toISOString();
  const shownAt = local.get(keyOf(REVEALED_PREFIX, round)) ?? endedAt;
  const key = roundKey(round);
  const wasPlayed = loadHistory().entries.some(
    (other) => other.saved.time < endedAt && roundKey(other.round) === key,
  );
  return (
    wasPlayed || shownAt < endedAt || (first.id !== round.id && round.origin.kind !== "random")
  );
}

/** A round's key contains its secret number, so only a hash of the key is stored. */
function keyOf(kind: string, round: Round): string {
  return kind + numberFromSeed(roundKey(round), WIDEST_RANGE);
}
