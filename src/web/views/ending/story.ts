// A review cut down to what a young player needs to hear.

import type { JudgedTurn } from "../../../core/coach/review.js";
import { costliest } from "../../../core/coach/review.js";
import { candidateCount } from "../../../core/game/candidates.js";
import { status } from "../../../core/game/game.js";
import type { Board } from "../../../core/variants/board.js";
import { judgedTurns } from "../../../core/variants/board.js";

export interface Story {
  readonly guesses: number;
  readonly perfect: number;
  readonly isWon: boolean;
  /** How many numbers were left at the start, and after each miss. */
  readonly counts: readonly number[];
  /** The costliest miss, if any cost something. A hit is never held against the player. */
  readonly lesson?: JudgedTurn;
}

export function story(board: Board): Story {
  const turns = judgedTurns(board);
  const isWon = status(board.game) === "won";
  const counts = board.candidates.map(candidateCount);
  return {
    guesses: turns.length,
    perfect: turns.filter(({ verdict }) => verdict === "best").length,
    isWon,
    counts: isWon ? counts.slice(0, -1) : counts,
    lesson: costliest(turns.filter(({ answer }) => answer !== "correct")),
  };
}
