// The messages of the game with one lie.

import { type Judgement, totalCost } from "../coach/review.js";
import { claimText } from "../coach/words.js";
import { allFitting, type Candidates, countIn } from "../game/candidates.js";
import { candidates } from "../game/game.js";
import { size } from "../game/range.js";
import type { Game, Turn } from "../game/types.js";
import type { Formatter } from "../numbers/format.js";
import { lieTurn } from "./candidates.js";
import { liarWorstCase } from "./solver.js";

export const LIAR_RULE =
  "I may lie once about too high or too low. If you find my number, I will say so.";
export const LIE_WAS_TOLD = "I have told my lie. From now on, I tell the truth.";
export const STRATEGY_TIP =
  "A solid number counts as three dotted ones. Guess where both sides weigh the same.";

export function liarSummaryText(
  { rules }: Game,
  turns: readonly Judgement[],
  format: Formatter,
): string {
  const [sure, cost] = [liarWorstCase(allFitting(rules)), totalCost(turns)];
  return `Perfect play is sure to win in ${format.guesses(sure)}. Your choices added ${cost === 0 ? "nothing" : format.count(cost)} to that.`;
}

export function lieText(game: Game, number: number, format: Formatter): string {
  const turn = lieTurn(game, number);
  return turn === 0 ? "There was no lie." : `Answer ${format.count(turn)} was the lie.`;
}

export function caughtText(game: Game, format: Formatter): string {
  const lie = lieTurn(game, candidates(game).min);
  const turn = game.turns[lie - 1];
  return turn
    ? `Answer ${lie} was your lie: you said ${claimText(turn, format)}.`
    : "You told no lie.";
}

export function fittingText({ fitting }: Candidates, format: Formatter): string {
  if (size(fitting) === 0) return "No solid numbers";
  return `${format.count(size(fitting), "solid number fits", "solid numbers fit")} every answer: ${format.range(fitting)}`;
}

export function needLieText({ needLie }: Candidates, format: Formatter): string {
  if (needLie.length === 0) return "No dotted numbers";
  return `${format.count(countIn(needLie), "dotted number fits", "dotted numbers fit")} if I lied: ${format.ranges(needLie)}`;
}

/** A step's picture shows the line after `turn`, and points at `aim`. */
export interface TutorialStep {
  readonly title: string;
  readonly text: string;
  readonly turn?: Turn;
  readonly aim?: number;
}

/** A tutorial on 1 to 20. */
export const HOW_TO_PLAY: readonly TutorialStep[] = [
  {
    title: "One answer may be a lie",
    text: "I said 10 is too low. So 11 to 20 are solid. 1 to 9 are dotted, because I may have lied.",
    turn: { guess: 10, answer: "higher" },
  },
  { title: "Split the ink in half", text: `${STRATEGY_TIP} Here that is 14.`, aim: 14 },
  {
    title: "Do it again",
    text: "I said 14 is too low. 1 to 9 would need two lies, so they are out. Now try 17.",
    turn: { guess: 14, answer: "higher" },
    aim: 17,
  },
];
