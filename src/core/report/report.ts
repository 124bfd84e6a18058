// Builds a round's review as text, for the terminal's table and the page's bars.

import type { JudgedTurn } from "../coach/review.js";
import { riskText, worstCaseText } from "../coach/words.js";
import type { Candidates } from "../game/candidates.js";
import type { Range } from "../game/types.js";
import { lieTurn } from "../liar/candidates.js";
import type { Formatter } from "../numbers/format.js";
import { type Round, revealedNumber } from "../round/round.js";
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

export function reportFor(round: Round, format: Formatter): Report {
  const { game } = round;
  const { words } = round.variant;
  const [turns, devious] = [judgedTurns(round), isDevious(round)];
  const lie = lieTurn(game, revealedNumber(round));
  return {
    summary: devious
      ? worstCaseText(game, worstCaseOf(round), format)
      : words.summary(game, turns, format),
    glossary: words.glossary(devious),
    rows: turns.map((turn) => ({
      turn,
      bestGuesses: bestGuessesAfter(round, turn.number - 1),
      isLie: turn.number === lie,
      outOf: words.outOf(turn.candidates, format),
      figures: words.figures(turn, devious, format),
      risk: turn.gaveAwayWin ? riskText(turn, format) : undefined,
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
