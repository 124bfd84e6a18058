// A round's review, worded for a table or a picture.

import type { JudgedTurn } from "../coach/review.js";
import { lieTurn } from "../liar/candidates.js";
import type { Writer } from "../numbers/write.js";
import type { Round } from "../round/round.js";
import { isDevious, revealedNumber } from "../round/round.js";
import { judgedTurns } from "../variants/board.js";
import type { Labelled } from "../variants/words.js";

export interface Report {
  readonly rows: readonly ReportRow[];
  readonly summary: string;
}

export interface ReportRow {
  readonly turn: JudgedTurn;
  readonly isLie: boolean;
  readonly outOf: string;
  readonly figures: readonly Labelled[];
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
      isLie: turn.number === lie,
      outOf: words.outOf(turn.candidates, write),
      figures: words.figures(turn, devious, write),
      lostWin: turn.gaveAwayWin ? words.lostWin(turn, write) : undefined,
    })),
  };
}
