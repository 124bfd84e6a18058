// Writing the history's format, which docs/history.md describes. It is permanent.

import type { Rules } from "../game/vocabulary.js";
import type { GameName } from "../modes/modes.js";
import { type Ending, ending, type Round, revealedNumber } from "../modes/round.js";
import { printable } from "../text/text.js";

export const FORMAT_VERSION = 1;

/** Facts only: answers, verdicts and what counts as practice are derived when it is read. */
export interface SavedGame {
  readonly v: typeof FORMAT_VERSION;
  readonly id: string;
  /** When it ended, in UTC. */
  readonly time: string;
  readonly date: string;
  readonly game: GameName;
  readonly puzzle?: string;
  readonly rules: Rules;
  readonly host: Round["host"];
  readonly seed?: string;
  readonly number: number;
  readonly guesses: readonly number[];
  readonly coached: boolean;
  readonly ended: Ending;
}

/** A daily is kept even with no guess once its number was shown, or peeking would be free. */
export function isWorthSaving(round: Round): boolean {
  const numberWasShown = (ending(round) ?? "interrupted") !== "interrupted";
  return round.game.turns.length > 0 || (round.puzzle !== undefined && numberWasShown);
}

/** A round that still goes on is saved as interrupted. */
export function toSavedGame(round: Round, now: Date): SavedGame {
  return {
    v: FORMAT_VERSION,
    id: round.id,
    time: now.toISOString(),
    date: round.date,
    game: round.name,
    puzzle: round.puzzle,
    rules: round.game.rules,
    host: round.host,
    seed: round.seed,
    number: revealedNumber(round),
    guesses: round.game.turns.map(({ guess }) => guess),
    coached: round.coached,
    ended: ending(round) ?? "interrupted",
  };
}

/** Only the format's own fields, always in the same order. */
export function toLine(saved: SavedGame): string {
  const { v, id, time, date, game, puzzle, host, seed, number, guesses, coached, ended } = saved;
  const { min, max, limit, canGiveUp = false } = saved.rules;
  const rules = { min, max, limit, canGiveUp };
  const line = {
    v,
    id,
    time,
    date,
    game,
    puzzle,
    rules,
    host,
    seed,
    number,
    guesses,
    coached,
    ended,
  };
  // JSON.stringify lets some control characters through, and a line may be shown on a terminal.
  return `${printable(JSON.stringify(line))}\n`;
}
