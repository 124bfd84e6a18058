// What the coach says. The arithmetic behind it is in review.ts.

import { status } from "../game/game.js";
import { midpoint, size } from "../game/range.js";
import type { Answer, Game, Range, Rules } from "../game/vocabulary.js";
import { columnFigure, figure, percent, rounded, type Writer } from "../numbers/write.js";
import { bestBand, par, reach, winChance, worstCase } from "./perfect-play.js";
import type { JudgedTurn, Review, Verdict } from "./review.js";

export const ANSWER_NAMES: Readonly<Record<Answer, string>> = {
  higher: "higher",
  lower: "lower",
  correct: "correct",
};

export const VERDICT_NAMES: Readonly<Record<Verdict, string>> = {
  best: "best",
  good: "good",
  inaccurate: "inaccurate",
  mistake: "mistake",
  wasted: "wasted",
};

export const VERDICT_TITLES: Readonly<Record<Verdict, string>> = {
  best: "Best",
  good: "Good",
  inaccurate: "Inaccurate",
  mistake: "Mistake",
  wasted: "Wasted",
};

export function numbersLeftText(candidates: Range, write: Writer): string {
  const [min, max] = [candidates.min, candidates.max].map(write.number);
  return `${write.candidates(size(candidates))} left: ${min === max ? min : `${min} to ${max}`}.`;
}

export function hintText(candidates: Range, write: Writer): string {
  const best = bestBand(candidates);
  if (size(best) === 1) return `Hint: the best guess is ${write.number(best.min)}.`;
  return `Hint: the best guesses are ${write.number(best.min)} to ${write.number(best.max)}.`;
}

export function verdictText({ verdict, guess, best }: JudgedTurn, write: Writer): string {
  const band = write.range(best);
  const alone = size(best) === 1;
  const theBest = alone ? `the best guess was ${band}` : `the best guesses were ${band}`;
  if (verdict === "wasted")
    return `Wasted: ${write.number(guess)} was already ruled out, and ${theBest}.`;
  if (verdict !== "best") return `${VERDICT_TITLES[verdict]}: ${theBest}.`;
  return alone ? `Best: ${band} was the one perfect guess.` : `Best: any of ${band} was perfect.`;
}

/** For an eight-year-old to read. */
export function tipText({ number, guess, verdict, candidates }: JudgedTurn, write: Writer): string {
  const [turn, picked] = [write.count(number), write.number(guess)];
  if (verdict === "wasted") {
    return `Next time, pick a number that is still left. On turn ${turn} you tried ${picked}, which was already out.`;
  }
  const [min, max, middle] = [candidates.min, candidates.max, midpoint(candidates)].map(
    write.number,
  );
  return `Next time, try the middle. On turn ${turn} you picked ${picked}, when ${min} to ${max} were left. The middle was ${middle}.`;
}

export function lostWinText(turn: JudgedTurn, write: Writer): string {
  const { guess, candidates, verdict, answer, guessesLeft: left } = turn;
  const number = write.number(guess);
  const largerSide = write.candidates(Math.max(guess - candidates.min, candidates.max - guess));
  const cover =
    left === 0
      ? "it was the last guess"
      : `${write.guesses(left)} can cover only ${write.count(reach(left))}`;
  if (answer === "correct") {
    return `Guessing ${number} risked a certain win: a miss could have left ${largerSide}, and ${cover}.`;
  }
  if (verdict !== "wasted") {
    return `Guessing ${number} gave away a certain win: it could leave ${largerSide}, and ${cover}.`;
  }
  const all = write.candidates(size(candidates));
  return `Guessing ${number} was also a mistake that gave away a certain win: it left ${all}, and ${cover}.`;
}

/** Nothing when the limit, if any, is enough for a certain win. */
export function oddsText(rules: Rules, devious: boolean, write: Writer): string | undefined {
  const { limit = Infinity } = rules;
  const chance = winChance(size(rules), limit);
  if (chance === 1) return undefined;
  const odds = devious ? "cannot win here" : `wins ${percent(chance)} of games`;
  const needed = write.count(worstCase(size(rules)));
  return `With ${write.guesses(limit)}, perfect play ${odds}. A certain win takes ${needed}.`;
}

export function deviousText(number: number, write: Writer): string {
  return `I was devious: I picked no number, and always kept the larger side. I never lied, though: ${write.number(number)} fits every answer.`;
}

export const FLAWLESS = "Every guess was best.";

export function parText(game: Game, flawless: boolean): string {
  const target = rounded(par(size(game.rules)), 2);
  if (status(game) !== "won") return `Par for this range is ${figure(target)}.`;
  const over = rounded(game.turns.length - target, 2);
  if (over === 0) return `Par is ${figure(target)}: you matched it.`;
  if (over < 0) return `Par is ${figure(target)}: you were ${figure(-over)} under.`;
  if (flawless) return `Par is ${figure(target)}: the extra ${figure(over)} was just bad luck.`;
  return `Par is ${figure(target)}: you were ${figure(over)} over.`;
}

export function worstCaseText(game: Game, fewest: number, write: Writer): string {
  const bound = `Against this host, ${write.count(fewest)} is the best possible`;
  if (status(game) !== "won") return `${bound}.`;
  const extra = game.turns.length - fewest;
  return extra === 0
    ? `${bound}: you matched it.`
    : `${bound}: you took ${write.count(extra)} more.`;
}

export function summaryText(reviewed: Review, devious: boolean, write: Writer): string {
  // One decimal place is easier to follow, unless it blurs par, the sum or a small cost.
  const onePlaceWorks =
    rounded(reviewed.par) === rounded(reviewed.par, 2) &&
    balancingLuck(reviewed, 1) === rounded(reviewed.luck) &&
    (reviewed.cost === 0 || rounded(reviewed.cost) > 0);
  const places = onePlaceWorks ? 1 : 2;
  const luck = balancingLuck(reviewed, places);
  const amount = (exact: number, shown = rounded(exact, places)): string => {
    if (shown !== 0) return figure(Math.abs(shown));
    return Math.abs(exact) < NOISE ? "nothing" : "almost nothing";
  };

  const toGo =
    reviewed.parRemaining > 0
      ? `, and about ${amount(reviewed.parRemaining)} more needed to finish`
      : "";
  const chance = devious ? "the host's dodging added" : `luck ${luck > 0 ? "saved" : "cost"} you`;
  return [
    `${write.guesses(reviewed.guessCount)}${toGo}.`,
    devious
      ? `Against a fair host, perfect play averages ${amount(reviewed.par)}.`
      : `Perfect play averages ${amount(reviewed.par)}.`,
    `Your choices added ${amount(reviewed.cost)}; ${chance} ${amount(reviewed.luck, luck)}.`,
  ].join(" ");
}

/** What floating-point sums leave of a true zero. */
const NOISE = 1e-13;

/** Readers check the sum, so the luck that they see is what makes the rounded figures add up. */
function balancingLuck({ guessCount, par, cost, parRemaining }: Review, places: number): number {
  const short = (value: number): number => rounded(value, places);
  return short(short(par) + short(cost) - short(parRemaining) - guessCount);
}

/** A turn's luck, as "+0.83" or "-0.40", or the guesses that the devious host's dodge added. */
export function luckText(luck: number, devious: boolean): string {
  if (devious) return columnFigure(Math.abs(luck));
  return `${rounded(luck, 2) > 0 ? "+" : ""}${columnFigure(luck)}`;
}
