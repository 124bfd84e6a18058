// Finds the guesses of a bot that were real errors, and not merely worse than the best.

import type { JudgedTurn } from "../../core/coach/review.js";
import { contains } from "../../core/game/range.js";
import { type Board, judgedTurn } from "../../core/variants/board.js";
import { policyFor } from "./policy.js";

export interface Blunder {
  readonly kind: "repeat" | "wrong-way" | "lost-win";
  readonly turn: JudgedTurn;
}

/** The first blunder of each kind, in the order of play. */
export function* blundersIn(board: Board): Generator<Blunder> {
  const kinds = new Set<Blunder["kind"]>();
  const timesGuessed = new Map<number, number>();
  for (const [index, played] of board.game.turns.entries()) {
    const turn = judgedTurn(board, played, index);
    const times = (timesGuessed.get(turn.guess) ?? 0) + 1;
    timesGuessed.set(turn.guess, times);
    const kind = kindOf(turn, times, board);
    if (kind && !kinds.has(kind)) {
      kinds.add(kind);
      yield { kind, turn };
    }
  }
}

function kindOf(turn: JudgedTurn, times: number, { variant }: Board): Blunder["kind"] | undefined {
  if (times > policyFor(variant).fairRepeats) return "repeat";
  if (times === 1 && !contains(turn.candidates, turn.guess)) return "wrong-way";
  return turn.gaveAwayWin ? "lost-win" : undefined;
}
