// One run of a student's program: what we typed, and the facts in each reply.

import type { Answer } from "../../core/game/types.js";
import type { Draw } from "../programs/draws.js";
import type { Reply } from "../programs/terminal.js";
import type { GameError } from "./errors.js";

/** "higher" answers a guess that was too low. */
export type Hint = Exclude<Answer, "correct">;

export interface Move {
  readonly typed: string;
  /**
   * An "answer" is one that leads to the game, or that the question itself offers. An "attempt" is
   * our guess at an answer, so an error after it is no fault of the game.
   */
  readonly role: "guess" | "bad-input" | "answer" | "attempt";
}

export interface YesOrNo {
  readonly yes: string;
  readonly no: string;
}

/** A line that we typed, and the reply. There is no line for what is printed at start-up. */
export interface Exchange extends Reply, Partial<Move> {
  readonly guess?: number;
  /** Our answer to a question that the reply stopped at, and what the game printed next. */
  readonly question?: { readonly typed: string; readonly printed: string };
  readonly error?: GameError;
  /** What the game said, without the text of any error, and without its opening's lines. */
  readonly lines: readonly string[];
  readonly phrases: readonly string[];
  /** The last line, with its numbers masked. */
  readonly prompt: string;
  readonly offer?: YesOrNo;
  readonly numbers: readonly number[];
  /** The numbers in lines that this game had not printed before. */
  readonly newNumbers: readonly number[];
  /** Which of the assignment's texts the reply has, exactly. */
  readonly texts: readonly Answer[];
}

export interface Game {
  /** "edges" guesses inwards from both ends, and "far" guesses far outside the range. */
  readonly kind: "edges" | "far" | "win" | "last-guess" | "lose" | "bad-input" | "again" | "probe";
  readonly exchanges: readonly Exchange[];
  /** The index of the exchange that asks for the first guess. */
  readonly opening: number;
  readonly startedAt: number;
  readonly badInput?: string;
  readonly draw?: Draw;
  /** Whether we waited a second before the first guess, for a game that seeds from the clock. */
  readonly pauses?: boolean;
}

/** The answers that get us to a game's guesses: those before it, and those to prompts inside it. */
export interface Route {
  readonly intro: readonly string[];
  readonly answers: ReadonlyMap<string, string>;
}

/** Games that seed from the clock get different numbers only if they start this far apart. */
export const CLOCK_TICK_MS = 1100;

/** The phrase that stands for a game's opening lines, when it prints them all again. */
export const OPENING_AGAIN = ":opening";

export function hasEnded({ end }: Reply): boolean {
  return end === "exit" || end === "signal";
}

/** The replies to our guesses, in order. */
export function repliesOf({ exchanges }: Game): Exchange[] {
  return exchanges.filter(({ role }) => role === "guess");
}

/** Equal for two replies that have the same phrases. */
export function keyOf({ phrases }: Exchange): string {
  return phrases.join("\n");
}
