// What Compare keeps: plain data, from which a class's rounds and standings are derived.

import type { Link } from "../modes/setup.js";
import type { ImpossibleGuess } from "../variants/board.js";
import type { LineProblem } from "./lines.js";
import type { BrokenLink } from "./links.js";

/** Limits on the characters in a paste and the games in a list, which keep the page responsive. */
export const MAX_PASTE_LENGTH = 500_000;
export const MAX_GAMES = 1000;

/** A tapped game has a `length`, and the others have `guesses`. */
export interface NewGame {
  readonly name: string;
  readonly link: Link;
  readonly guesses?: readonly number[];
  readonly length?: number;
  /** Tells a handed-in game from an equal one, and is the same if it is handed in again. */
  readonly id?: string;
  /** The pupil's browser had already played or shown the round. */
  readonly isFlagged?: boolean;
  /** The teacher counts it, although it looks like a second try. */
  readonly isCounted?: boolean;
}

/** `number` counts from 1, and is shown when names are hidden. Perfect play has the number 0. */
export type ClassGame = NewGame & { readonly number: number };

export type EntryProblem = (LineProblem | ImpossibleGuess | BrokenLink) & {
  readonly name?: string;
};

export interface UnreadLine {
  readonly id: string;
  /** Where it stood in its paste, counted from 1. */
  readonly line: number;
  readonly text: string;
  readonly link: Link;
  readonly problem: EntryProblem;
}

export interface ClassList {
  readonly games: readonly ClassGame[];
  readonly unread: readonly UnreadLine[];
  /** The ids of all that was ever read, so that pasting it again does not undo a removal. */
  readonly seen: readonly string[];
}

export const EMPTY_LIST: ClassList = { games: [], unread: [], seen: [] };

export function withGames(list: ClassList, added: readonly NewGame[]): ClassList {
  const next = (list.games.at(-1)?.number ?? 0) + 1;
  const numbered = added.map((game, index) => ({ ...game, number: next + index }));
  return { ...list, games: [...list.games, ...numbered] };
}
