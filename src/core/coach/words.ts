// What the coach says. The arithmetic behind it is in review.ts.

import { status } from "../game/game.js";
import { midpoint, size } from "../game/range.js";
import type { Answer, Game, Range, Rules, Turn } from "../game/types.js";
import { columnFigure, type Formatter, figure, rounded } from "../numbers/format.js";
import { type JudgedTurn, type Mark, markOf, type Review } from "./review.js";

export const ANSWER_NAMES: Readonly<Record<Answer, string>> = {
  higher: "higher",
  lower: "lower",
  correct: "correct",
};

export const MARK_NAMES: Readonly<Record<Mark, string>> = {
  best: "best",
  good: "good",
  inaccurate: "okay",
  mistake: "mistake",
  wasted: "wasted",
  lucky: "lucky",
};

const VERDICT_TITLES: Readonly<Record<Mark, string>> = {
  best: "Best guess!",
  good: "Good.",
  inaccurate: "Okay.",
  mistake: "Mistake.",
  wasted: "Wasted.",
  lucky: "Lucky!",
};

function spanText({ min, max }: Range, format: Formatter): string {
  return min === max ? format.number(min) : `${format.number(min)} to ${format.number(max)}`;
}

/** Such as "higher than 50". */
export function claimText({ answer, guess }: Turn, format: Formatter): string {
  return `${ANSWER_NAMES[answer]} than ${format.number(guess)}`;
}

export function numbersLeftText(candidates: Range, format: Formatter): string {
  return `${format.count(size(candidates), "number")} left: ${spanText(candidates, format)}.`;
}

export function hintText(best: readonly Range[], format: Formatter): string {
  return `Hint: try ${best.map((part) => spanText(part, format)).join(", or ")}.`;
}

/** The verdict on a guess, with the nearest best guesses if it was not one of them. */
export function verdictText(
  turn: JudgedTurn,
  best: readonly Range[],
  isDevious: boolean,
  format: Formatter,
): string {
  const { guess } = turn;
  const mark = markOf(turn);
  const distance = ({ min, max }: Range): number => Math.max(min - guess, guess - max);
  const [nearest] = [...best].sort((a, b) => distance(a) - distance(b));
  if (mark === "best" || !nearest) return VERDICT_TITLES[mark];
  const direction = nearest.max < guess ? "lower" : "higher";
  const advantage = mark === "lucky" ? "safer" : "better";
  const text = `${VERDICT_TITLES[mark]} A ${direction} guess was ${advantage}: ${spanText(nearest, format)}.`;
  if (mark === "wasted") return `${text} That one was already out.`;
  if (isDevious) return `${text} That one adds a turn.`;
  return turn.gaveAwayWin && mark !== "lucky" ? `${text} That one put the win at risk.` : text;
}

export function tipText({ number, verdict, candidates }: JudgedTurn, format: Formatter): string {
  if (verdict === "wasted") return "Next time, pick a number that is still left.";
  return `Next time, try the middle. On turn ${format.count(number)}, that was ${format.number(midpoint(candidates))}.`;
}

export function riskText({ number, guess }: JudgedTurn, format: Formatter): string {
  return `On turn ${format.count(number)}, ${format.number(guess)} put the win at risk.`;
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
export const LUCKY = "What a lucky guess!";
export const FLAWLESS = "Every guess was a best guess!";

export function worstCaseText(game: Game, fewest: number, format: Formatter): string {
  const bound = `Nobody can beat this host in fewer than ${format.guesses(fewest)}.`;
  return status(game) === "won" ? `${bound} You took ${format.count(game.turns.length)}.` : bound;
}

export function summaryText(reviewed: Review, format: Formatter): string {
  // One decimal place is easier to read. Two are needed if one would change par, break the sum, or
  // show a small cost as 0.
  const onePlaceWorks =
    rounded(reviewed.par) === rounded(reviewed.par, 2) &&
    balancingLuck(reviewed, 1) === rounded(reviewed.luck) &&
    (reviewed.cost === 0 || rounded(reviewed.cost) > 0);
  const places = onePlaceWorks ? 1 : 2;
  const luck = balancingLuck(reviewed, places);
  const amount = (exact: number, shown = rounded(exact, places)): string => {
    if (shown !== 0) return figure(Math.abs(shown));
    return Math.abs(exact) < EPSILON ? "nothing" : "almost nothing";
  };

  const sentences = [
    `You made ${format.guesses(reviewed.guessCount)}.`,
    reviewed.parRemaining > 0 && `You needed about ${amount(reviewed.parRemaining)} more.`,
    `Perfect play takes ${amount(reviewed.par)} on average.`,
    `Your choices added ${amount(reviewed.cost)}.`,
    `Luck ${luck > 0 ? "saved you" : "added"} ${amount(reviewed.luck, luck)}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A value smaller than this is treated as 0, since it is only floating-point error. */
const EPSILON = 1e-13;

/** The luck to display, adjusted so that the summary's rounded figures still add up. */
function balancingLuck({ guessCount, par, cost, parRemaining }: Review, places: number): number {
  const round = (value: number): number => rounded(value, places);
  return round(round(par) + round(cost) - round(parRemaining) - guessCount);
}

/** A turn's luck, as "+0.83" or "-0.40", or the guesses that the devious host's dodge added. */
export function luckText(luck: number, devious: boolean): string {
  if (devious) return columnFigure(Math.abs(luck));
  return `${rounded(luck, 2) > 0 ? "+" : ""}${columnFigure(luck)}`;
}
