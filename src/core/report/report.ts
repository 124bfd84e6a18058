// Builds a round's review as text, for the terminal's table and the page's bars.

import { type JudgedTurn, riskyTurns } from "../coach/review.js";
import { riskText } from "../coach/words.js";
import type { Range } from "../game/types.js";
import { lieTurn } from "../liar/candidates.js";
import type { Formatter } from "../numbers/format.js";
import { ending, type Round, revealedNumber } from "../round/round.js";
import { bestGuessesAfter, judgedTurns } from "../variants/board.js";
import { figuresFor, type Labelled, type Whose } from "./figures.js";

export interface Report {
  /** A sentence for each guess that gave away a sure win. A review says these first. */
  readonly risks: readonly string[];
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
}

export function reportFor(round: Round, format: Formatter, whose: Whose = "yours"): Report {
  const turns = judgedTurns(round);
  const lie = lieTurn(round.game, revealedNumber(round));
  const { summary, glossary, ofTurn } = figuresFor(round, turns, format, whose);
  return {
    risks: risksIn(round, turns, format),
    summary,
    glossary,
    rows: turns.map((turn) => ({
      turn,
      bestGuesses: bestGuessesAfter(round, turn.number - 1),
      isLie: turn.number === lie,
      outOf: round.variant.words.outOf(turn.candidates, format),
      figures: ofTurn(turn),
    })),
  };
}

/** If there are several, luck made the win sure again after each but the last. */
function risksIn(round: Round, turns: readonly JudgedTurn[], format: Formatter): string[] {
  const risky = riskyTurns(turns);
  const losing = ending(round) === "lost" ? risky.at(-1) : undefined;
  return risky.map((turn) => riskText(turn, turn === losing, format));
}
