// A round's review, worded for a table or a picture.

import type { JudgedTurn } from "../coach/review.js";
import { riskText, worstCaseText } from "../coach/words.js";
import type { Candidates } from "../game/candidates.js";
import type { Range } from "../game/vocabulary.js";
import { lieTurn } from "../liar/candidates.js";
import type { Writer } from "../numbers/write.js";
import type { Round } from "../round/round.js";
import { revealedNumber } from "../round/round.js";
import { bestGuessesAfter, isDevious, judgedTurns, worstCaseOf } from "../variants/board.js";
import type { Variant } from "../variants/variant.js";
import type { Labelled } from "../variants/words.js";

export interface Report {
  readonly rows: readonly ReportRow[];
  readonly summary: string;
  /** What the rows' figures mean. */
  readonly glossary: readonly Labelled[];
}

export interface ReportRow {
  readonly turn: JudgedTurn;
  readonly isLie: boolean;
  readonly bestGuesses: readonly Range[];
  readonly outOf: string;
  readonly figures: readonly Labelled[];
  /** The warning for a guess that gave away a sure win. */
  readonly risk?: string;
}

export function reportOn(round: Round, write: Writer): Report {
  const { game } = round;
  const { words } = round.variant;
  const [turns, devious] = [judgedTurns(round), isDevious(round)];
  const lie = lieTurn(game, revealedNumber(round));
  return {
    summary: devious
      ? worstCaseText(game, worstCaseOf(round), write)
      : words.summary(game, turns, write),
    glossary: words.glossary(devious),
    rows: turns.map((turn) => ({
      turn,
      bestGuesses: bestGuessesAfter(round, turn.number - 1),
      isLie: turn.number === lie,
      outOf: words.outOf(turn.candidates, write),
      figures: words.figures(turn, devious, write),
      risk: turn.gaveAwayWin ? riskText(turn, write) : undefined,
    })),
  };
}

/** What one answer to a guess would leave, and the most guesses that perfect play then needs. */
export interface Outcome {
  readonly answer: "lower" | "higher";
  readonly left: Candidates;
  readonly worstCase: number;
}

export function outcomesOf(variant: Variant, before: Candidates, guess: number): Outcome[] {
  return (["lower", "higher"] as const).map((answer) => {
    const left = variant.after(before, { guess, answer });
    return { answer, left, worstCase: variant.worstCase(left) };
  });
}
