// A round's review, worded for a table or a picture.

import type { JudgedTurn } from "../coach/review.js";
import type { Candidates } from "../game/candidates.js";
import type { Range } from "../game/vocabulary.js";
import { lieTurn } from "../liar/candidates.js";
import type { Side } from "../liar/cause.js";
import type { Writer } from "../numbers/write.js";
import type { Round } from "../round/round.js";
import { isDevious, revealedNumber } from "../round/round.js";
import { judgedTurns } from "../variants/board.js";
import type { Variant } from "../variants/variant.js";
import type { Labelled } from "../variants/words.js";

export interface Report {
  readonly rows: readonly ReportRow[];
  readonly summary: string;
}

export interface ReportRow {
  readonly turn: JudgedTurn;
  readonly isLie: boolean;
  readonly bestGuesses: readonly Range[];
  readonly outOf: string;
  readonly figures: readonly Labelled[];
  /** Why the guess was not best, where that needs saying. */
  readonly cause?: string;
  readonly lostWin?: string;
}

export function reportOn(round: Round, write: Writer): Report {
  const { game } = round;
  const { words } = round.variant;
  const [turns, devious] = [judgedTurns(round), isDevious(round)];
  const lie = lieTurn(game, revealedNumber(round));
  return {
    summary: words.summary(game, turns, devious, write),
    rows: turns.map((turn) => ({
      turn,
      bestGuesses: round.variant.bestGuesses(turn.candidates),
      isLie: turn.number === lie,
      outOf: words.outOf(turn.candidates, write),
      figures: words.figures(turn, devious, write),
      cause: turn.cost > 0 ? words.cause?.(turn, write) : undefined,
      lostWin: turn.gaveAwayWin ? words.lostWin(turn, write) : undefined,
    })),
  };
}

/** What one answer to a guess would leave, and the most guesses that perfect play then needs. */
export interface Outcome {
  readonly answer: Side;
  readonly left: Candidates;
  readonly worstCase: number;
}

export function outcomesOf(variant: Variant, before: Candidates, guess: number): Outcome[] {
  return (["lower", "higher"] as const).map((answer) => {
    const left = variant.after(before, { guess, answer });
    return { answer, left, worstCase: variant.worstCase(left) };
  });
}
