// The messages that differ between the truthful game and the liar's.

import type { JudgedTurn } from "../coach/review.js";
import { AIM_FOR_MIDDLE, halvingText, middleTipText, numbersLeftText } from "../coach/words.js";
import { type Candidates, candidateCount } from "../game/candidates.js";
import { size } from "../game/range.js";
import type { Game, Range, Turn } from "../game/types.js";
import {
  caughtText,
  fittingText,
  HOW_TO_PLAY,
  LIAR_RULE,
  LIE_WAS_TOLD,
  liarAdviceText,
  liarTipText,
  lieText,
  methodText,
  needLieText,
  type TutorialStep,
} from "../liar/words.js";
import type { Formatter } from "../numbers/format.js";
import type { Step } from "../numbers/step.js";

/** An answer in a reverse game, with a text such as "higher than 50 (answer 1)". */
type Claim = Turn & { readonly text: string };
type Line = { readonly rules: Range; readonly step?: Step };
type CandidatesText = (candidates: Candidates, format: Formatter) => string;

export interface VariantWords {
  readonly titles: Readonly<Record<Titled, string>>;
  readonly groupTitle: (terms: string) => string;
  /** What a player has to be told at the start. */
  readonly rule?: string;
  /** What a reverse game says at the start, and once the number is found. */
  readonly reverseRule?: string;
  readonly reverseClosing?: (game: Game, format: Formatter) => string;
  /** Why these answers in a reverse game leave no number. */
  readonly contradiction: (claims: readonly Claim[], line: Line, format: Formatter) => string;
  /** Under each answer on the page: the numbers left, and then what is known of the lie. */
  readonly left: CandidatesText;
  readonly news?: (candidates: Candidates) => string;
  /** In the terminal: what one answer has just made certain about the lie. */
  readonly turnNews?: (before: Candidates, after: Candidates) => string | undefined;
  /** The key to a number line with two kinds of candidate. */
  readonly key?: {
    readonly fitting: CandidatesText;
    readonly needLie: typeof needLieText;
    readonly inReview: string;
  };
  readonly howToPlay?: readonly TutorialStep[];
  /** What a hint says after the best guesses. */
  readonly method?: (candidates: Candidates) => string;
  /** What a verdict says after a poor guess, given the candidates that its answer left. */
  readonly advice: (turn: JudgedTurn, after: Candidates) => string | undefined;
  readonly tip: (turn: JudgedTurn, format: Formatter) => string;
  /** What a tip adds, about why the strategy works. */
  readonly why?: typeof halvingText;
  /** A note for the end of a round, such as which answer was the lie. */
  readonly closing?: (game: Game, number: number, format: Formatter) => string;
  /** What a guess was chosen from, in a review. */
  readonly outOf: CandidatesText;
}

type Titled = "game" | "reverse" | "daily" | "puzzle" | "puzzleSwitch" | "dailies" | "shared";

export const TRUTHFUL_WORDS: VariantWords = {
  titles: {
    game: "A game",
    reverse: "Reverse",
    daily: "Daily",
    puzzle: "The daily puzzle",
    puzzleSwitch: "Plain puzzle",
    dailies: "Daily puzzles",
    shared: "Guess My Number",
  },
  groupTitle: (terms) => terms,
  contradiction(claims, { rules, step }, format) {
    const [above, below] = ["higher", "lower"].map(
      (wanted) => claims.find(({ answer }) => answer === wanted)?.text,
    );
    if (above && below)
      return `Two answers do not fit together. No ${step ? "number on the line" : "whole number"} is ${above} and ${below}.`;
    const [min, max] = [rules.min, rules.max].map(format.number);
    return `That answer does not fit. No number from ${min} to ${max} is ${above ?? below}.`;
  },
  left: numbersLeftText,
  advice: () => AIM_FOR_MIDDLE,
  tip: middleTipText,
  why: halvingText,
  outOf: (candidates, format) => format.range(candidates),
};

export const LIAR_WORDS: VariantWords = {
  titles: {
    game: "A liar game",
    reverse: "Reverse liar",
    daily: "Daily liar",
    puzzle: "The daily liar puzzle",
    puzzleSwitch: "Liar puzzle",
    dailies: "Daily liar puzzles",
    shared: "Guess My Number Liar",
  },
  groupTitle: (terms) => `Liar, ${terms}`,
  rule: LIAR_RULE,
  reverseRule: "You may lie once. If I find your number, you must say so.",
  reverseClosing: caughtText,
  contradiction: (claims) =>
    `These answers need more than one lie: ${claims.map(({ text }) => text).join(", ")}.`,
  left: (candidates, format) => `${format.count(candidateCount(candidates), "number")} left.`,
  news: ({ fitting }) => (size(fitting) === 0 ? LIE_WAS_TOLD : "One answer may be a lie."),
  turnNews: (before, after) =>
    size(before.fitting) > 0 && size(after.fitting) === 0 ? LIE_WAS_TOLD : undefined,
  key: { fitting: fittingText, needLie: needLieText, inReview: "left if I lied" },
  howToPlay: HOW_TO_PLAY,
  method: methodText,
  advice: liarAdviceText,
  tip: liarTipText,
  closing: lieText,
  outOf: (candidates, format) => format.count(candidateCount(candidates)),
};
