// What the coach says. The arithmetic behind it is in review.ts.
import { candidates, status } from "../game/game.js";
import { size } from "../game/range.js";
import type { Game, Rules } from "../game/vocabulary.js";
import { capitalised, guessCount, percent, plural, rangeText, rounded } from "../text/text.js";
import { bestBand, par, reach, winChance, worstCase } from "./perfect-play.js";
import type { Review, TurnReview } from "./review.js";

export function hintText(game: Game): string {
  const best = bestBand(candidates(game));
  if (size(best) === 1) return `Hint: the best guess is ${best.min}.`;
  return `Hint: the best guesses are ${best.min} to ${best.max}.`;
}

/** The verdict on the last guess of `game`. */
export function verdictText(turn: TurnReview, game: Game): string {
  const band = rangeText(turn.best);
  const alone = size(turn.best) === 1;
  if (turn.verdict === "best") {
    return alone ? `Best: ${band} was the one perfect guess.` : `Best: any of ${band} was perfect.`;
  }
  const ruledOut = turn.verdict === "wasted" ? `${turn.guess} was already ruled out, and ` : "";
  const best = `the best ${alone ? "guess was" : "guesses were"} ${band}`;
  const verdict = `${capitalised(turn.verdict)}: ${ruledOut}${best}.`;
  return turn.gaveAwayWin
    ? `${verdict} ${lostWinText(turn, game.turns.length - 1, game.rules)}`
    : verdict;
}

/** Why the turn at `index` gave away a certain win. */
export function lostWinText(turn: TurnReview, index: number, { limit = Infinity }: Rules): string {
  const { guess, candidates, verdict } = turn;
  const left = limit - index - 1;
  const largerSide = Math.max(guess - candidates.min, candidates.max - guess);
  const risk =
    verdict === "wasted"
      ? `was also a mistake that gave away a certain win: it left ${plural(size(candidates), "candidate")}`
      : `gave away a certain win: it could leave ${plural(largerSide, "candidate")}`;
  const cover =
    left === 0 ? "it was the last guess" : `${guessCount(left)} can cover only ${reach(left)}`;
  return `Guessing ${guess} ${risk}, and ${cover}.`;
}

/** Nothing when the limit, if any, is enough for a certain win. */
export function oddsText(rules: Rules, devious: boolean): string | undefined {
  const { limit = Infinity } = rules;
  const chance = winChance(size(rules), limit);
  if (chance === 1) return undefined;
  const odds = devious ? "cannot win here" : `wins ${percent(chance)} of games`;
  const needed = worstCase(size(rules));
  return `With ${guessCount(limit)}, perfect play ${odds}. A certain win takes ${needed}.`;
}

export function parText(game: Game): string {
  const target = rounded(par(size(game.rules)), 2);
  if (status(game) !== "won") return `Par for this range is ${target}.`;
  const over = rounded(game.turns.length - target, 2);
  if (over === 0) return `Par is ${target}: you matched it.`;
  return `Par is ${target}: you were ${Math.abs(over)} ${over > 0 ? "over" : "under"}.`;
}

export function summaryText(review: Review, devious: boolean): string {
  // One decimal place is easier to follow, unless it blurs par, the sum or a small cost.
  const onePlaceWorks =
    rounded(review.par) === rounded(review.par, 2) &&
    balancingLuck(review, 1) === rounded(review.luck) &&
    (review.cost === 0 || rounded(review.cost) > 0);
  const places = onePlaceWorks ? 1 : 2;
  const luck = balancingLuck(review, places);
  const amount = (exact: number, shown = rounded(exact, places)): string => {
    if (shown !== 0) return String(Math.abs(shown));
    return Math.abs(exact) < NOISE ? "nothing" : "almost nothing";
  };

  const toGo =
    review.parRemaining > 0
      ? `, and about ${amount(review.parRemaining)} more needed to finish`
      : "";
  const chance = devious ? "the host's dodging added" : `luck ${luck > 0 ? "saved" : "cost"} you`;
  return [
    `${guessCount(review.guessCount)}${toGo}.`,
    `Perfect play averages ${amount(review.par)}.`,
    `Your choices added ${amount(review.cost)}; ${chance} ${amount(review.luck, luck)}.`,
  ].join(" ");
}

/** What floating-point sums leave of a true zero. */
const NOISE = 1e-13;

/** Readers check the sum, so the luck that they see is what makes the rounded figures add up. */
function balancingLuck({ guessCount, par, cost, parRemaining }: Review, places: number): number {
  const short = (value: number): number => rounded(value, places);
  return short(short(par) + short(cost) - short(parRemaining) - guessCount);
}

export function costAndLuckText({ cost, luck }: TurnReview, devious: boolean): string {
  return `cost ${cost.toFixed(2)}, ${devious ? "dodge" : "luck"} ${luckText(luck, devious)}`;
}

/** A turn's luck, as "+0.83" or "-0.40", or the guesses that the devious host's dodge added. */
export function luckText(luck: number, devious: boolean): string {
  const shown = rounded(luck, 2);
  if (devious) return Math.abs(shown).toFixed(2);
  return `${shown > 0 ? "+" : ""}${shown.toFixed(2)}`;
}
