// One run of a student's program: the plan for playing it, and the record of what happened.

import type { Reply } from "../programs/terminal.js";

/** A line that we typed, and the reply. `typed` is undefined for what is printed at start-up. */
export interface Exchange extends Reply {
  readonly typed?: string;
}

export interface Plan {
  /** The game's purpose. "edges" guesses inwards from both ends, and "win" is a binary search. */
  readonly kind: "edges" | "win" | "last-guess" | "lose" | "bad-input" | "again" | "probe";
  /** The next line to type, or undefined to stop. */
  readonly next: (game: Game) => string | number | undefined;
  /** The line that is typed as bad input. */
  readonly badInput?: string;
  /** A value to fix Bash's RANDOM at, in order to force a rare number. */
  readonly fixedRandom?: number;
  /** Whether to wait a second before the first guess, for a game that seeds from the clock. */
  readonly pauses?: boolean;
}

export interface Game extends Omit<Plan, "next"> {
  readonly exchanges: readonly Exchange[];
  /** The index of the exchange that asks for the first guess. */
  readonly opening: number;
  readonly startedAt: number;
}

/** Games that seed from the clock get different numbers only if they start this far apart. */
export const CLOCK_TICK_MS = 1100;

export function printedIn(exchanges: readonly Exchange[]): string {
  return exchanges.map(({ printed }) => printed).join("\n");
}

export function hasEnded({ end }: Exchange): boolean {
  return end === "exit" || end === "signal";
}

/** What the program printed in the first game, before we typed our first guess. */
export function openingText([game]: readonly Game[]): string {
  return printedIn(game?.exchanges.slice(0, game.opening + 1) ?? []);
}

/** The exchanges from the first guess on. */
export function repliesOf({ exchanges, opening }: Game): Exchange[] {
  return exchanges.slice(opening + 1);
}

/** Collects the replies to `guess` from the games that opened with it, unless RANDOM was fixed. */
export function firstRepliesTo(guess: number, games: readonly Game[]): Exchange[] {
  return games
    .flatMap((game) => (game.fixedRandom === undefined ? repliesOf(game).slice(0, 1) : []))
    .filter(({ typed }) => typed === String(guess));
}
