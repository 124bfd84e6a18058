// A review cut down to what a young player needs to hear.

import { candidates, status } from "../game/game.js";
import { size } from "../game/range.js";
import type { Game } from "../game/vocabulary.js";
import { review, type TurnReview } from "./review.js";

export interface Story {
  readonly guesses: number;
  readonly perfect: number;
  readonly isWon: boolean;
  /** How many numbers were left at the start, and after each miss. */
  readonly counts: readonly number[];
  /** The costliest miss, if any cost something. A hit is never held against the player. */
  readonly lesson?: TurnReview;
}

export function story(game: Game): Story {
  const { turns } = review(game);
  const isWon = status(game) === "won";
  const counts = turns.map((turn) => size(turn.candidates));
  return {
    guesses: turns.length,
    perfect: turns.filter(({ verdict }) => verdict === "best").length,
    isWon,
    counts: isWon ? counts : [...counts, size(candidates(game))],
    lesson: costliest(turns.filter(({ answer }) => answer !== "correct")),
  };
}

/** The earliest of those that cost the most. */
export function costliest<Costed extends { readonly cost: number }>(
  turns: readonly Costed[],
): Costed | undefined {
  const most = Math.max(0, ...turns.map(({ cost }) => cost));
  return turns.find(({ cost }) => cost === most && cost > 0);
}
