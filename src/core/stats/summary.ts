import { isCandidate } from "../game/candidates.js";
import type { Rules, Turn } from "../game/types.js";
import type { Entry } from "../history/format.js";
import type { Step } from "../numbers/step.js";
import { practiceReason } from "../round/practice.js";
import { type Board, candidatesOf } from "../variants/board.js";
import type { Variant } from "../variants/variant.js";

/** What the stats need to know of one saved game. */
export interface GameSummary {
  readonly id: string;
  readonly time: string;
  readonly date: string;
  readonly puzzle: string | undefined;
  readonly rules: Rules;
  readonly variant: Variant;
  readonly step: Step | undefined;
  /**
   * A repeated daily is practice too, but only the whole history shows that. `statsOf` finds it.
   */
  readonly practice: boolean;
  readonly won: boolean;
  readonly guesses: number;
  readonly bestGuesses: number;
}

export function summarise({ saved, round }: Entry): GameSummary {
  const { id, time, date, puzzle, rules } = saved;
  const { variant, step, game } = round;
  return {
    id,
    time,
    date,
    puzzle,
    rules,
    variant,
    step,
    practice: practiceReason(round) !== undefined,
    won: saved.ended === "won",
    guesses: game.turns.length,
    bestGuesses: countBestGuesses(round),
  };
}

function countBestGuesses(board: Board): number {
  const isBest = ({ guess }: Turn, index: number): boolean =>
    index + 1 === board.game.rules.limit
      ? isCandidate(candidatesOf(board, index), guess)
      : board.variant.isBest(candidatesOf(board, index), guess);
  return board.game.turns.reduce((count, turn, index) => count + Number(isBest(turn, index)), 0);
}

/** The share of guesses that were best: our measure of skill. */
export function accuracy(
  parts: readonly Pick<GameSummary, "guesses" | "bestGuesses">[],
): number | null {
  const guesses = parts.reduce((sum, part) => sum + part.guesses, 0);
  return guesses === 0 ? null : parts.reduce((sum, part) => sum + part.bestGuesses, 0) / guesses;
}
