import { countBest } from "../../../core/coach/review.js";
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
}

export function story(board: Board): Story {
  const turns = judgedTurns(board);
  const isWon = status(board.game) === "won";
  const counts = board.candidates.map(candidateCount);
  return {
    guesses: turns.length,
    perfect: countBest(turns),
    isWon,
    counts: isWon ? counts.slice(0, -1) : counts,
  };
}
