// The coach's hints, verdicts and tips for a round, in either variant.

import {
  costliest,
  countBest,
  isFlawless,
  type Mark,
  markOf,
  riskyTurns,
} from "../coach/review.js";
import {
  FLAWLESS,
  hintText,
  LUCKY,
  oddsText,
  riskText,
  verdictText,
  WASTED_TIP,
} from "../coach/words.js";
import { candidateCount, countIn } from "../game/candidates.js";
import { size } from "../game/range.js";
import type { Formatter } from "../numbers/format.js";
import { ending, type Round } from "../round/round.js";
import {
  candidatesOf,
  hintedGuesses,
  isDevious,
  judgedTurn,
  judgedTurns,
  worstCaseOf,
} from "../variants/board.js";
import type { Outcome, ReportRow } from "./report.js";

export function hintFor(round: Round, format: Formatter): string {
  const { turns, rules } = round.game;
  if (turns.length + 1 === rules.limit)
    return "Hint: this is your last guess. Try any number that is left.";
  const hint = hintText(hintedGuesses(round), format);
  const { method } = round.variant.words;
  return method && turns.length > 0 ? `${hint} ${method(candidatesOf(round))}` : hint;
}

export function oddsFor(round: Round, format: Formatter): string | undefined {
  return oddsText(round.game.rules, worstCaseOf(round), isDevious(round), format);
}

/** The verdict on the latest guess, or undefined before the first guess. */
export function verdictFor(
  round: Round,
  format: Formatter,
): { readonly mark: Mark; readonly text: string } | undefined {
  const index = round.game.turns.length - 1;
  const last = round.game.turns[index];
  if (!last) return undefined;
  const turn = judgedTurn(round, last, index);
  const advice = round.variant.words.advice(turn, candidatesOf(round));
  return { mark: markOf(turn), text: verdictText(turn, advice, isDevious(round), format) };
}

/** Advice on the guess that did the most harm, or praise if no guess was poor. */
export function tipFor(round: Round, format: Formatter): string | undefined {
  const turns = judgedTurns(round);
  if (turns.length === 0) return undefined;
  const risky = riskyTurns(turns).at(-1);
  const worst = risky ?? costliest(turns.filter((turn) => markOf(turn) !== "lucky"));
  if (!worst) return isFlawless(turns) ? FLAWLESS : LUCKY;
  const tip = worst.verdict === "wasted" ? WASTED_TIP : round.variant.words.tip(worst, format);
  return risky ? `${riskText(risky, ending(round) === "lost", format)} ${tip}` : tip;
}

export function bestCountText(rows: readonly ReportRow[], format: Formatter): string {
  const best = countBest(rows.map(({ turn }) => turn));
  return `Best guesses: ${format.count(best)} of ${format.count(rows.length)}.`;
}

export function bestGuessesText({ turn, bestGuesses }: ReportRow, format: Formatter): string {
  const count = candidateCount(turn.candidates);
  const hasGaps = count < size(turn.candidates);
  const from = hasGaps ? format.count(count, "number") : format.range(turn.candidates);
  const subject = countIn(bestGuesses) === 1 ? "guess was" : "guesses were";
  return `From ${from}, the best ${subject} ${format.ranges(bestGuesses)}.`;
}

/** Such as "cost 0.09, luck added 0.40". */
export function figuresText({ figures }: ReportRow): string {
  return figures.map(([title, value]) => `${title.toLowerCase()} ${value}`).join(", ");
}

export function outcomeLines({ answer, left, worstCase }: Outcome, format: Formatter): string[] {
  const heading = answer === "lower" ? "If too high" : "If too low";
  if (worstCase === 0) return [heading, "This could not happen."];
  return [
    heading,
    `${format.count(candidateCount(left), "number")} left`,
    `up to ${format.count(worstCase, "more guess", "more guesses")}`,
  ];
}
