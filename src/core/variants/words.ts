// What is said differently of the truthful game and the liar's.

import type { JudgedTurn, Judgement } from "../coach/review.js";
import { luckOf, review } from "../coach/review.js";
import {
  deviousText,
  hintText,
  lostWinText,
  luckText,
  numbersLeftText,
  oddsText,
  parText,
  summaryText,
  tipText,
  verdictText,
} from "../coach/words.js";
import type { Candidates } from "../game/candidates.js";
import { candidateCount } from "../game/candidates.js";
import { size } from "../game/range.js";
import type { Game, Rules } from "../game/vocabulary.js";
import { liarWorstCase } from "../liar/solver.js";
import {
  DEVIOUS_LIAR,
  LIAR_RULE,
  LIE_IS_OUT,
  liarCauseText,
  liarHintText,
  liarLostWinText,
  liarOddsText,
  liarStandingText,
  liarSummaryText,
  liarTipText,
  liarVerdictText,
  lieText,
} from "../liar/words.js";
import type { Writer } from "../numbers/write.js";
import { columnFigure } from "../numbers/write.js";

/** A column of a review, or a word of it with its meaning. */
export type Labelled = readonly [label: string, text: string];

export interface VariantWords {
  readonly titles: Readonly<Record<Titled, string>>;
  readonly groupTitle: (terms: string) => string;
  /** What a player has to be told at the start. */
  readonly rule?: string;
  /** Under each answer on the page: the numbers left, and then what is known of the lie. */
  readonly left: (candidates: Candidates, write: Writer) => string;
  readonly news?: (candidates: Candidates) => string;
  readonly odds: (rules: Rules, devious: boolean, write: Writer) => string | undefined;
  readonly hint: (candidates: Candidates, write: Writer) => string;
  readonly verdict: (turn: JudgedTurn, write: Writer) => string;
  /** Why a guess was not best. Where the best band says it all, there is none. */
  readonly cause?: (turn: JudgedTurn, write: Writer) => string;
  readonly tip: (turn: JudgedTurn, write: Writer) => string;
  readonly lostWin: (turn: JudgedTurn, write: Writer) => string;
  /** What is still to be explained once the number is known. */
  readonly closing: (game: Game, number: number, devious: boolean, write: Writer) => string[];
  /** How a game against a fair host compares with perfect play. */
  readonly standing: (game: Game, flawless: boolean, write: Writer) => string;
  /** As much of the standing as the summary leaves unsaid. */
  readonly remark?: (rules: Rules, write: Writer) => string;
  readonly summary: (
    game: Game,
    turns: readonly Judgement[],
    devious: boolean,
    write: Writer,
  ) => string;
  readonly outOf: (candidates: Candidates, write: Writer) => string;
  readonly figures: (turn: JudgedTurn, devious: boolean, write: Writer) => Labelled[];
  readonly glossary: (devious: boolean) => Labelled[];
}

type Titled =
  "game" | "reverse" | "daily" | "puzzle" | "puzzleSwitch" | "puzzleOffer" | "dailies" | "shared";

const VERDICT: Labelled = ["Verdict", "How good a guess was before you knew its answer."];

export const TRUTHFUL_WORDS: VariantWords = {
  titles: {
    game: "A game",
    reverse: "Reverse",
    daily: "Daily",
    puzzle: "The daily puzzle",
    puzzleSwitch: "Plain puzzle",
    puzzleOffer: "Play today's plain puzzle",
    dailies: "Daily puzzles",
    shared: "Guess My Number",
  },
  groupTitle: (terms) => terms,
  left: numbersLeftText,
  odds: oddsText,
  hint: hintText,
  verdict: verdictText,
  tip: tipText,
  lostWin: lostWinText,
  closing: (_, number, devious, write) => (devious ? [deviousText(number, write)] : []),
  standing: parText,
  summary: (game, _, devious, write) => summaryText(review(game), devious, write),
  outOf: (candidates, write) => write.range(candidates),
  figures: (turn, devious) => [
    ["Cost", columnFigure(turn.cost)],
    [devious ? "Dodge" : "Luck", luckText(luckOf(turn, turn.candidates), devious)],
  ],
  glossary: (devious) => [
    VERDICT,
    ["Cost", "The guesses that your choice adds to a game, on average."],
    devious
      ? ["Dodge", "The guesses that the host's answer added."]
      : ["Luck", "The guesses that the answer saved you."],
    ["Par", "The guesses that perfect play needs, on average."],
  ],
};

export const LIAR_WORDS: VariantWords = {
  titles: {
    game: "A liar game",
    reverse: "Reverse liar",
    daily: "Daily liar",
    puzzle: "The daily liar puzzle",
    puzzleSwitch: "Liar puzzle",
    puzzleOffer: "Play today's liar puzzle",
    dailies: "Daily liar puzzles",
    shared: "Guess My Number Liar",
  },
  groupTitle: (terms) => `Liar, ${terms}`,
  rule: LIAR_RULE,
  left: (candidates, write) => `${write.candidates(candidateCount(candidates))} left.`,
  news: ({ fitting }) => (size(fitting) === 0 ? LIE_IS_OUT : "One answer may be a lie."),
  odds: liarOddsText,
  hint: liarHintText,
  verdict: liarVerdictText,
  cause: liarCauseText,
  tip: liarTipText,
  lostWin: liarLostWinText,
  closing: (game, number, devious, write) => [
    ...(devious ? [DEVIOUS_LIAR] : []),
    lieText(game, number, write),
  ],
  standing: ({ rules }, _, write) => liarStandingText(rules, write),
  remark: liarStandingText,
  summary: (_game, turns, _devious, write) => liarSummaryText(turns, write),
  outOf: (candidates, write) => write.count(candidateCount(candidates)),
  figures: ({ cost, candidates }, _, write) => [
    ["Cost", write.count(cost)],
    ["Worst case", write.count(liarWorstCase(candidates))],
  ],
  glossary: () => [
    VERDICT,
    ["Worst case", "The fewest guesses that were still certain to win."],
    ["Cost", "The guesses that your choice added to the worst case."],
  ],
};
