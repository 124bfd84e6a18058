// A class's games, as plain data from which its rounds and standings are derived.

import type { Link } from "../modes/setup.js";
import { roundKey } from "../round/link.js";
import type { HandIn } from "./hand-in.js";

/** Limits on the characters in a paste and the games in a list, which keep the page responsive. */
export const MAX_PASTE_LENGTH = 500_000;
export const MAX_GAMES = 1000;

/** A tapped game has a `length`, and the others have `guesses`. */
export interface NewGame {
  readonly name: string;
  /** The round in whose plot it stands. */
  readonly link: Link;
  readonly guesses?: readonly number[];
  readonly length?: number;
  /** A game from paper had a number of its own, which is its last guess. */
  readonly isFromPaper?: boolean;
  /** Tells a handed-in game from an equal one, and is the same if it is handed in again. */
  readonly id?: string;
  /** The pupil's browser had already played or shown the round. */
  readonly isFlagged?: boolean;
  /** The teacher's choice: true for a second try that counts, and false for a game left out. */
  readonly isCounted?: boolean;
}

/** `number` counts from 1, and is shown when names are hidden. Perfect play has the number 0. */
export type ClassGame = NewGame & { readonly number: number };

export function withGames(games: readonly ClassGame[], added: readonly NewGame[]): ClassGame[] {
  const next = (games.at(-1)?.number ?? 0) + 1;
  return [...games, ...added.map((game, index) => ({ ...game, number: next + index }))];
}

/** A game that is handed in again is not added again, though its name may be corrected. */
export function withHandIns(
  before: readonly ClassGame[],
  handIns: readonly HandIn[],
): readonly ClassGame[] {
  return handIns.reduce((games, { id: draw, name, link, round, isSecondTry: isFlagged }) => {
    const guesses = round.game.turns.map(({ guess }) => guess);
    const id = JSON.stringify([draw, roundKey(round), guesses]);
    const old = games.find((game) => game.id === id);
    if (!old) return withGames(games, [{ id, name, link, guesses, isFlagged }]);
    const updated = { ...old, name: name || old.name, isFlagged: old.isFlagged && isFlagged };
    return games.map((game) => (game === old ? updated : game));
  }, before);
}
