/** The whole numbers from `min` to `max`, both included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export interface Rules extends Range {
  /** The most guesses allowed. Without it there is no limit. */
  readonly limit?: number;
  readonly canGiveUp?: boolean;
}

/** Where the number is, seen from the guess: "higher" means that the guess was too low. */
export type Answer = "higher" | "lower" | "correct";

/** The side that answers each guess. */
export type Host = (guess: number, candidates: Range) => Answer;

/** A counted guess and its answer. */
export interface Turn {
  readonly guess: number;
  readonly answer: Answer;
}

/** A game stores only what happened. Its status, candidates and guesses left are derived. */
export interface Game {
  readonly rules: Rules;
  readonly turns: readonly Turn[];
  readonly gaveUp: boolean;
}

export type Status = "playing" | "won" | "lost" | "gave-up";
