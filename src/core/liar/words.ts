// The messages of the game with one lie.

import { type Judgement, totalCost } from "../coach/review.js";
import { claimText } from "../coach/words.js";
import { allFitting, type Candidates, countIn } from "../game/candidates.js";
import { candidates } from "../game/game.js";
import { size } from "../game/range.js";
import type { Game, Turn } from "../game/vocabulary.js";
import type { Writer } from "../numbers/write.js";
import { lieTurn } from "./candidates.js";
import { liarWorstCase } from "./solver.js";

export const LIAR_RULE =
  "I may lie once about too high or too low. If you find my number, I will say so.";
export const LIE_IS_OUT = "I have told my lie. From now on, I tell the truth.";
export const WEIGHING =
  "A solid number counts as three dotted ones. Guess where both sides weigh the same.";

export function liarSummaryText(
  { rules }: Game,
  turns: readonly Judgement[],
  write: Writer,
): string {
  const [sure, cost] = [liarWorstCase(allFitting(rules)), totalCost(turns)];
  return `Perfect play is sure to win in ${write.guesses(sure)}. Your choices added ${cost === 0 ? "nothing" : write.count(cost)} to that.`;
}

export function lieText(game: Game, number: number, write: Writer): string {
  const turn = lieTurn(game, number);
  return turn === 0 ? "There was no lie." : `Answer ${write.count(turn)} was the lie.`;
}

export function caughtText(game: Game, write: Writer): string {
  const place = lieTurn(game, candidates(game).min);
  const turn = game.turns[place - 1];
  return turn
    ? `Answer ${place} was your lie: you said ${claimText(turn, write)}.`
    : "You told no lie.";
}

export function fittingText({ fitting }: Candidates, write: Writer): string {
  if (size(fitting) === 0) return "No solid numbers";
  return `${write.count(size(fitting), "solid number fits", "solid numbers fit")} every answer: ${write.range(fitting)}`;
}

export function needLieText({ needLie }: Candidates, write: Writer): string {
  if (needLie.length === 0) return "No dotted numbers";
  return `${write.count(countIn(needLie), "dotted number fits", "dotted numbers fit")} if I lied: ${write.ranges(needLie)}`;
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
  { title: "Split the ink in half", text: `${WEIGHING} Here that is 14.`, aim: 14 },
  {
    title: "Do it again",
    text: "I said 14 is too low. 1 to 9 would need two lies, so they are out. Now try 17.",
    turn: { guess: 14, answer: "higher" },
    aim: 17,
  },
];
