// What the coach says. The arithmetic behind it is in review.ts.

import { type Candidates, candidateCount, countIn } from "../game/candidates.js";
import { midpoint, size } from "../game/range.js";
import type { Answer, Range, Rules, Turn } from "../game/types.js";
import type { Formatter } from "../numbers/format.js";
import type { Step } from "../numbers/step.js";
import { type JudgedTurn, type Mark, markOf } from "./review.js";

export const ANSWER_NAMES: Readonly<Record<Answer, string>> = {
  higher: "higher",
  lower: "lower",
  correct: "correct",
};

/** An answer as said of the guess. Beside a guess, "higher" could be read either way. */
export const GUESS_NAMES: typeof ANSWER_NAMES = {
  higher: "too low",
  lower: "too high",
  correct: "correct",
};

export const MARK_NAMES: Readonly<Record<Mark, string>> = {
  best: "best",
  good: "good",
  inaccurate: "so-so",
  mistake: "mistake",
  wasted: "wasted",
  lucky: "lucky",
};

export function spanText({ min, max }: Range, format: Formatter): string {
  return min === max ? format.number(min) : `${format.number(min)} to ${format.number(max)}`;
}

/** Such as "higher than 50". */
export function claimText({ answer, guess }: Turn, format: Formatter): string {
  return `${ANSWER_NAMES[answer]} than ${format.number(guess)}`;
}

export function numbersLeftText(candidates: Range, format: Formatter): string {
  return `${format.count(size(candidates), "number")} left: ${spanText(candidates, format)}.`;
}

/** `isGreen` says that the best guesses are drawn in green. */
export function middleHintText(
  candidates: Candidates,
  middle: number,
  best: readonly Range[],
  isGreen: boolean,
  format: Formatter,
): string {
  const count = candidateCount(candidates);
  const of =
    count < size(candidates)
      ? `the ${format.count(count)} numbers left`
      : spanText(candidates, format);
  const hint = `Hint: the middle of ${of} is ${format.number(middle)}.`;
  if (countIn(best) === 1) return hint;
  const spans = best.map((part) => spanText(part, format)).join(", or ");
  return `${hint} ${isGreen ? "Anything green" : `Any guess from ${spans}`} is close enough.`;
}

export function hintText(best: readonly Range[], format: Formatter): string {
  const spans = best.map((part) => spanText(part, format)).join(", and ");
  return `Hint: the best ${countIn(best) === 1 ? "guess is" : "guesses are"} ${spans}.`;
}

export const AIM_FOR_MIDDLE = "Aim for the middle of what is left.";

/**
 * The verdict on a guess, followed by `advice` if it was a poor one. A verdict appears beside the
 * answer, so it names no direction and no other number: the answer may have just ruled those out.
 */
export function verdictText(
  turn: JudgedTurn,
  advice: string | undefined,
  isDevious: boolean,
  format: Formatter,
): string {
  const guess = format.number(turn.guess);
  const mark = markOf(turn);
  if (mark === "best") return "Best guess!";
  if (mark === "lucky") return "Lucky! That was not the safest guess.";
  if (mark === "wasted") return `Wasted. ${guess} was already out.`;
  const title = { good: "Good.", inaccurate: "So-so.", mistake: "Mistake." }[mark];
  const harm = turn.gaveAwayWin
    ? `${guess} put the win at risk.`
    : isDevious && `${guess} added a turn.`;
  return [title, harm, advice].filter(Boolean).join(" ");
}

export const WASTED_TIP = "Next time, pick a number that is still left.";

export function middleTipText(turn: JudgedTurn, format: Formatter): string {
  const middle = format.number(midpoint(turn.candidates));
  // A guess that gave away a win has just been named with its turn.
  return turn.gaveAwayWin
    ? `The middle was ${middle}.`
    : `On turn ${format.count(turn.number)}, the middle was ${middle}.`;
}

/** Why the middle is best. A limit below `needed` would make the second sentence mislead. */
export function halvingText(
  { rules, step }: { rules: Rules; step?: Step },
  needed: number,
  format: Formatter,
): string {
  const why = "A guess in the middle rules out half.";
  if (needed > (rules.limit ?? Infinity)) return why;
  const range = step ? format.count(size(rules), "number") : spanText(rules, format);
  return `${why} That way, ${format.guesses(needed)} are always enough for ${range}.`;
}

export function riskText(
  { number, guess }: JudgedTurn,
  lostTheGame: boolean,
  format: Formatter,
): string {
  const effect = lostTheGame ? "gave away a sure win" : "put the win at risk";
  return `On turn ${format.count(number)}, ${format.number(guess)} ${effect}.`;
}

/** A warning if the limit is below `needed`, the number of guesses that a sure win takes. */
export function oddsText(
  { limit = Infinity }: Rules,
  needed: number,
  isDevious: boolean,
  format: Formatter,
): string | undefined {
  if (needed <= limit) return undefined;
  const odds = isDevious ? "Nobody can win this one." : "You will need some luck.";
  return `${odds} A sure win takes ${format.guesses(needed)}.`;
}

export const DEVIOUS = "I never picked a number. I just kept dodging!";
export const DEVIOUS_UNBEATEN = "I picked that number only now. Until then, I just kept dodging!";
export const LUCKY = "What a lucky guess!";
export const FLAWLESS = "Every guess was a best guess!";
