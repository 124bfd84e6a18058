// The coach's hints, verdicts and tips for a round, in either variant.

import { costliest, isFlawless, type Mark, markOf } from "../coach/review.js";
import { FLAWLESS, hintText, LUCKY, oddsText, verdictText } from "../coach/words.js";
import { candidateCount } from "../game/candidates.js";
import type { Formatter } from "../numbers/format.js";
import type { Round } from "../round/round.js";
import {
  bestGuessesAfter,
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
  const hint = hintText(bestGuessesAfter(round, turns.length), format);
  const { method } = round.variant.words;
  return method && turns.length > 0 ? `${hint} ${method}` : hint;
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
  const text = verdictText(turn, bestGuessesAfter(round, index), isDevious(round), format);
  return { mark: markOf(turn), text };
}

/** Advice on the guess that cost the most, or praise if no guess was poor. */
export function tipFor(round: Round, format: Formatter): string | undefined {
  const turns = judgedTurns(round);
  const poorTurns = turns.filter((turn) => markOf(turn) !== "best" && markOf(turn) !== "lucky");
  const worst = costliest(poorTurns) ?? poorTurns[0];
  if (worst) return round.variant.words.tip(worst, format);
  if (turns.length === 0) return undefined;
  return isFlawless(turns) ? FLAWLESS : LUCKY;
}

/** Such as "cost 0.09, luck -0.40". */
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
