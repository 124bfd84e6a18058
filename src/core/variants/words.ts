// The messages that differ between the truthful game and the liar's.

import { type JudgedTurn, type Judgement, luckOf, review } from "../coach/review.js";
import { luckText, numbersLeftText, summaryText, tipText } from "../coach/words.js";
import { type Candidates, candidateCount } from "../game/candidates.js";
import { size } from "../game/range.js";
import type { Game, Range, Turn } from "../game/vocabulary.js";
import { liarWorstCase } from "../liar/solver.js";
import {
  caughtText,
  fittingText,
  HOW_TO_PLAY,
  LIAR_RULE,
  LIE_IS_OUT,
  liarSummaryText,
  lieText,
  needLieText,
  type TutorialStep,
  WEIGHING,
} from "../liar/words.js";
import type { Step } from "../numbers/step.js";
import type { Writer } from "../numbers/write.js";
import { columnFigure } from "../numbers/write.js";

/** A review's column title with its value, or a glossary's word with its meaning. */
export type Labelled = readonly [label: string, text: string];

/** An answer in a reverse game, with a text such as "higher than 50 (answer 1)". */
type Claim = Turn & { readonly text: string };
type Line = { readonly rules: Range; readonly step?: Step };
type CandidatesText = (candidates: Candidates, write: Writer) => string;

export interface VariantWords {
  readonly titles: Readonly<Record<Titled, string>>;
  readonly groupTitle: (terms: string) => string;
  /** What a player has to be told at the start. */
  readonly rule?: string;
  /** What a reverse game says at the start, and once the number is found. */
  readonly reverseRule?: string;
  readonly reverseClosing?: (game: Game, write: Writer) => string;
  /** Why these answers in a reverse game leave no number. */
  readonly contradiction: (claims: readonly Claim[], line: Line, write: Writer) => string;
  /** Under each answer on the page: the numbers left, and then what is known of the lie. */
  readonly left: CandidatesText;
  readonly news?: (candidates: Candidates) => string;
  /** In the terminal: what one answer has just made certain about the lie. */
  readonly turnNews?: (before: Candidates, after: Candidates) => string | undefined;
  /** The key to a number line with two kinds of candidate. */
  readonly key?: Readonly<Record<"fitting" | "needLie", CandidatesText>> & {
    readonly inReview: string;
  };
  readonly howToPlay?: readonly TutorialStep[];
  /** What a hint says after the best guesses. */
  readonly method?: string;
  readonly tip: (turn: JudgedTurn, write: Writer) => string;
  /** What is still to be explained once the number is known. */
  readonly closing?: (game: Game, number: number, write: Writer) => string;
  /** How a game against a fair host compares with perfect play. */
  readonly summary: (game: Game, turns: readonly Judgement[], write: Writer) => string;
  readonly outOf: CandidatesText;
  readonly figures: (turn: JudgedTurn, devious: boolean, write: Writer) => Labelled[];
  readonly glossary: (devious: boolean) => Labelled[];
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
  contradiction(claims, { rules, step }, write) {
    const [above, below] = ["higher", "lower"].map(
      (wanted) => claims.find(({ answer }) => answer === wanted)?.text,
    );
    if (above && below)
      return `Two answers do not fit together. No ${step ? "number on the line" : "whole number"} is ${above} and ${below}.`;
    const [min, max] = [rules.min, rules.max].map(write.number);
    return `That answer does not fit. No number from ${min} to ${max} is ${above ?? below}.`;
  },
  left: numbersLeftText,
  tip: tipText,
  summary: (game, _, write) => summaryText(review(game), write),
  outOf: (candidates, write) => write.range(candidates),
  figures: (turn, devious) => [
    ["Cost", columnFigure(turn.cost)],
    [devious ? "Dodge" : "Luck", luckText(luckOf(turn, turn.candidates), devious)],
  ],
  glossary: (devious) => [
    [
      "Cost",
      `The guesses that your choice adds, on average${devious ? " and with a fair host" : ""}.`,
    ],
    devious
      ? ["Dodge", "The guesses that the answer added."]
      : ["Luck", "The guesses that the answer saved you."],
  ],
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
  left: (candidates, write) => `${write.count(candidateCount(candidates), "number")} left.`,
  news: ({ fitting }) => (size(fitting) === 0 ? LIE_IS_OUT : "One answer may be a lie."),
  turnNews: (before, after) =>
    size(before.fitting) > 0 && size(after.fitting) === 0 ? LIE_IS_OUT : undefined,
  key: { fitting: fittingText, needLie: needLieText, inReview: "fit if I lied" },
  howToPlay: HOW_TO_PLAY,
  method: WEIGHING,
  tip: () => WEIGHING,
  closing: lieText,
  summary: liarSummaryText,
  outOf: (candidates, write) => write.count(candidateCount(candidates)),
  figures: ({ cost, candidates }, _, write) => [
    ["Cost", write.count(cost)],
    ["Worst case", write.count(liarWorstCase(candidates))],
  ],
  glossary: () => [
    ["Worst case", "The guesses that you still needed to be sure of a win."],
    ["Cost", "The guesses that your choice could add to that."],
  ],
};
