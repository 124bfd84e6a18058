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
  middleHintText,
  oddsText,
  riskText,
  verdictText,
  WASTED_TIP,
} from "../coach/words.js";
import { candidateCount, countIn, isIn } from "../game/candidates.js";
import { size } from "../game/range.js";
import { candidateAt } from "../liar/candidates.js";
import type { Formatter } from "../numbers/format.js";
import { ending, type Round } from "../round/round.js";
import {
  candidatesOf,
  hintedGuesses,
  isDevious,
  judgedTurn,
  judgedTurns,
  termsOf,
  worstCaseOf,
} from "../variants/board.js";
import type { ReportRow } from "./report.js";

/** With fewer numbers than this there is no middle, and each is as good a guess as the other. */
const MIN_FOR_MIDDLE = 3;
const POOR_MARKS: readonly Mark[] = ["inaccurate", "mistake", "wasted"];
const POOR_GUESSES_BEFORE_HINT = 2;

export const LEFT_BEFORE = "Numbers left before each guess";

function isLastGuess({ game: { turns, rules } }: Round): boolean {
  return turns.length + 1 === rules.limit;
}

/** `isGreen` says that the best guesses are drawn in green. */
export function hintFor(round: Round, format: Formatter, isGreen = false): string {
  const [candidates, best] = [candidatesOf(round), hintedGuesses(round)];
  const count = candidateCount(candidates);
  if (count === 1) return `Hint: only ${format.number(candidates.min)} is left.`;
  if (isLastGuess(round)) return "Hint: this is your last guess. Try any number that is left.";
  const middle = candidateAt(candidates, Math.floor((count - 1) / 2));
  // Against the liar, the middle is the method only while all the numbers left weigh the same.
  const weighsSame = candidates.needLie.length === 0 || size(candidates.fitting) === 0;
  if (count >= MIN_FOR_MIDDLE && weighsSame && isIn(best, middle))
    return middleHintText(candidates, middle, best, isGreen, format);
  const method = !weighsSame && round.variant.words.method?.(candidates);
  return [hintText(best, format), method].filter(Boolean).join(" ");
}

/** Whether the coach should give the hint without being asked. */
export function isStuck(round: Round): boolean {
  const { turns } = round.game;
  const first = turns.length - POOR_GUESSES_BEFORE_HINT;
  if (!round.coached || first < 0 || ending(round)) return false;
  return turns
    .slice(first)
    .every((turn, index) => POOR_MARKS.includes(markOf(judgedTurn(round, turn, first + index))));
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
  // Advice is about the next guess, so there must be one, with a choice to make and no hint beside it.
  const hasChoice =
    !ending(round) && !isLastGuess(round) && candidateCount(candidatesOf(round)) >= MIN_FOR_MIDDLE;
  const advice =
    hasChoice && !isStuck(round)
      ? round.variant.words.advice(turn, candidatesOf(round))
      : undefined;
  return { mark: markOf(turn), text: verdictText(turn, advice, isDevious(round), format) };
}

/** Advice on the guess that did the most harm, or praise if no guess was poor, and then why. */
export function tipFor(round: Round, format: Formatter): string | undefined {
  const turns = judgedTurns(round);
  if (turns.length === 0) return undefined;
  const risky = riskyTurns(turns).at(-1);
  const worst = risky ?? costliest(turns.filter((turn) => markOf(turn) !== "lucky"));
  const { rules } = round.game;
  const { tip, why } = round.variant.words;
  return [
    risky && riskText(risky, ending(round) === "lost", format),
    worst && (worst.verdict === "wasted" ? WASTED_TIP : tip(worst, format)),
    !worst && (isFlawless(turns) ? FLAWLESS : LUCKY),
    size(rules) >= MIN_FOR_MIDDLE && why?.(termsOf(round), worstCaseOf(round), format),
  ]
    .filter(Boolean)
    .join(" ");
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
