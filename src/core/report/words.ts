// What the coach says about a board: the truthful game's words, or the liar's.

import type { JudgedTurn, Verdict } from "../coach/review.js";
import { isFlawless, review, reviewLastTurn } from "../coach/review.js";
import {
  FLAWLESS,
  hintText,
  lostWinText,
  luckText,
  oddsText,
  parText,
  summaryText,
  verdictText,
  worstCaseText,
} from "../coach/words.js";
import { guessesLeft } from "../game/game.js";
import { lieTurn } from "../liar/candidates.js";
import { reviewLastLiarTurn, reviewLiar } from "../liar/review.js";
import {
  liarHintText,
  liarLostWinText,
  liarOddsText,
  liarStandingText,
  liarSummaryText,
  liarVerdictText,
} from "../liar/words.js";
import type { Writer } from "../numbers/write.js";
import { columnFigure } from "../numbers/write.js";
import type { Round } from "../round/round.js";
import { isDevious, revealedNumber } from "../round/round.js";
import type { Board, Spread } from "../variants/board.js";
import { judgedTurns, spreadOf, spreadsOf, worstCaseOf } from "../variants/board.js";

export function hintOn({ game, liar }: Board, write: Writer): string {
  return liar ? liarHintText(game, write) : hintText(game, write);
}

export function oddsOn({ game, liar }: Board, devious: boolean, write: Writer): string | undefined {
  return (liar ? liarOddsText : oddsText)(game.rules, devious, write);
}

/** On the last guess, if there is one. */
export function verdictOn(
  { game, liar }: Board,
  write: Writer,
): { readonly verdict: Verdict; readonly text: string } | undefined {
  const left = guessesLeft(game);
  const say = (
    turn: JudgedTurn,
    verdict: string,
    lostWin: string,
  ): { verdict: Verdict; text: string } => ({
    verdict: turn.verdict,
    text: turn.gaveAwayWin ? `${verdict} ${lostWin}` : verdict,
  });
  if (liar) {
    const turn = reviewLastLiarTurn(game);
    return turn && say(turn, liarVerdictText(turn, write), liarLostWinText(turn, left, write));
  }
  const turn = reviewLastTurn(game);
  return turn && say(turn, verdictText(turn, write), lostWinText(turn, left, write));
}

/** How the game compares with perfect play. Against a devious host, par is out of reach. */
export function standingOn(board: Board, devious: boolean, write: Writer): string {
  const { game, liar } = board;
  const flawless = isFlawless(judgedTurns(board));
  let comparison = liar ? liarStandingText(game.rules, write) : parText(game, flawless);
  if (devious) comparison = worstCaseText(game, worstCaseOf(board), write);
  return flawless ? `${FLAWLESS} ${comparison}` : comparison;
}

/** A review, worded for a table or a picture. */
export interface Report {
  readonly rows: readonly ReportRow[];
  readonly summary: string;
}

export interface ReportRow {
  readonly turn: JudgedTurn;
  readonly spread: Spread;
  readonly isLie: boolean;
  readonly outOf: string;
  readonly figures: readonly (readonly [title: string, value: string])[];
  readonly lostWin?: string;
}

export function reportOn(board: Board, number: number, devious: boolean, write: Writer): Report {
  const { game } = board;
  const spreads = spreadsOf(board);
  const lie = lieTurn(game, number);
  const rows = <Judged extends JudgedTurn>(
    turns: readonly Judged[],
    lostWin: (turn: Judged, left: number, write: Writer) => string,
    details: (turn: Judged) => Pick<ReportRow, "outOf" | "figures">,
  ): ReportRow[] =>
    turns.map((turn, index) => ({
      turn,
      spread: spreads[index] ?? spreadOf(board),
      isLie: index + 1 === lie,
      lostWin: turn.gaveAwayWin
        ? lostWin(turn, (game.rules.limit ?? Infinity) - index - 1, write)
        : undefined,
      ...details(turn),
    }));

  if (board.liar) {
    const turns = reviewLiar(game);
    return {
      summary: liarSummaryText(turns, write),
      rows: rows(turns, liarLostWinText, ({ candidateCount, cost, worstCase }) => ({
        outOf: write.count(candidateCount),
        figures: [
          ["Cost", write.count(cost)],
          ["Worst case", write.count(worstCase)],
        ],
      })),
    };
  }
  const reviewed = review(game);
  return {
    summary: summaryText(reviewed, devious, write),
    rows: rows(reviewed.turns, lostWinText, ({ candidates, cost, luck }) => ({
      outOf: write.range(candidates),
      figures: [
        ["Cost", columnFigure(cost)],
        [devious ? "Dodge" : "Luck", luckText(luck, devious)],
      ],
    })),
  };
}

/** A round knows its own number and host. */
export function reportOnRound(round: Round, write: Writer): Report {
  return reportOn(round, revealedNumber(round), isDevious(round), write);
}

/** Such as "cost 0.09, luck -0.40". */
export function figuresText({ figures }: ReportRow): string {
  return figures.map(([title, value]) => `${title.toLowerCase()} ${value}`).join(", ");
}

/** As much of the standing as a review's summary does not say too. */
export function remarkOn(board: Board, devious: boolean, write: Writer): string | undefined {
  if (devious || board.liar) return standingOn(board, devious, write);
  return isFlawless(judgedTurns(board)) ? FLAWLESS : undefined;
}
