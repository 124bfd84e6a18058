// The rules, mathematics and words in which the truthful game and the liar's differ.

import { bestBand, par, reach, safeBand, winChance, worstCase } from "../coach/perfect-play.js";
import { type Judgement, judgeGuess, type Review, review } from "../coach/review.js";
import { allFitting, type Candidates, type Narrowing } from "../game/candidates.js";
import { afterTrueAnswer } from "../game/game.js";
import { type AnyHost, deviousHost } from "../game/hosts.js";
import { contains, midpoint, size } from "../game/range.js";
import type { Game, Range } from "../game/types.js";
import { afterPossibleLie, MAX_NUMBERS } from "../liar/candidates.js";
import { deviousLiar, lieFromSeed } from "../liar/hosts.js";
import {
  judgeLiarGuess,
  type LiarReview,
  liarBestGuesses,
  liarCost,
  reviewLiar,
} from "../liar/review.js";
import { liarPerfectGuess, liarReach, liarWorstCase } from "../liar/solver.js";
import { LIAR_WORDS, TRUTHFUL_WORDS, type VariantWords } from "./words.js";

export interface Variant {
  /** Options, JSON and saved games tell the two variants apart by this flag. */
  readonly liar: boolean;
  /** The mode that plays this variant on any range and limit. */
  readonly mode: "magic" | "liar";
  readonly maxNumbers: number;
  /** The limit to use when neither the mode nor the options set one. */
  readonly defaultLimit: (range: Range) => number | undefined;
  readonly after: Narrowing;
  /** The fewest guesses that are certain to win. */
  readonly worstCase: (candidates: Candidates) => number;
  /** The mean number of guesses that perfect play needs, or null if that is not known. */
  readonly par: (range: Range) => number | null;
  /** The chance that perfect play wins within the limit, or null if that is not known. */
  readonly winChance: (range: Range, limit: number) => number | null;
  /** `guessesLeft` counts this guess too. */
  readonly judge: (
    before: Candidates,
    guess: number,
    guessesLeft: number,
    isDevious?: boolean,
  ) => Judgement;
  /** The ranges of best guesses, lowest first. */
  readonly bestGuesses: (candidates: Candidates, isDevious?: boolean) => Range[];
  /** A much cheaper test than `judge`, for the stats, which check every saved guess. */
  readonly isBest: (before: Candidates, guess: number) => boolean;
  /** The middle best guess. It must never change: a reloaded reverse game is replayed from it. */
  readonly perfectGuess: (candidates: Candidates) => number;
  /** What `guess review --json` prints of a game with this number. */
  readonly review: (game: Game, number: number) => Review | LiarReview;
  readonly deviousHost: AnyHost;
  /** The turn of the lie, counted from 1, or 0 for none. */
  readonly lieFromSeed: (seed: string) => number;
  readonly daily: DailyTerms;
  readonly words: VariantWords;
}

/** Every date's puzzle follows from these, so they must never change. */
interface DailyTerms {
  readonly seed: string;
  readonly limits: Range;
  /** The most numbers that a limit can search. A puzzle has at least `minShare` of that many. */
  readonly reach: (limit: number) => number;
  readonly minShare: number;
}

export const TRUTHFUL: Variant = {
  liar: false,
  mode: "magic",
  maxNumbers: Infinity,
  defaultLimit: () => undefined,
  after: afterTrueAnswer,
  worstCase: (candidates) => worstCase(size(candidates)),
  par: (range) => par(size(range)),
  winChance: (range, limit) => winChance(size(range), limit),
  judge: judgeGuess,
  bestGuesses: (candidates, isDevious) => [(isDevious ? safeBand : bestBand)(candidates)],
  isBest: (before, guess) => contains(bestBand(before), guess),
  perfectGuess: midpoint,
  review,
  deviousHost,
  lieFromSeed: () => 0,
  daily: { seed: "daily", limits: { min: 6, max: 10 }, reach, minShare: 0.75 },
  words: TRUTHFUL_WORDS,
};

export const LIAR: Variant = {
  liar: true,
  mode: "liar",
  maxNumbers: MAX_NUMBERS,
  defaultLimit: (range) => liarWorstCase(allFitting(range)),
  after: afterPossibleLie,
  worstCase: liarWorstCase,
  par: () => null,
  winChance: (range, limit) => (liarWorstCase(allFitting(range)) <= limit ? 1 : null),
  judge: judgeLiarGuess,
  bestGuesses: liarBestGuesses,
  isBest: (before, guess) => liarCost(before, guess) === 0,
  perfectGuess: liarPerfectGuess,
  review: reviewLiar,
  deviousHost: deviousLiar,
  lieFromSeed,
  daily: { seed: "daily-liar", limits: { min: 8, max: 10 }, reach: liarReach, minShare: 0.9 },
  words: LIAR_WORDS,
};

export const VARIANTS: readonly Variant[] = [TRUTHFUL, LIAR];

export function variantOf(liar: boolean): Variant {
  return liar ? LIAR : TRUTHFUL;
}
