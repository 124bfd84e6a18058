// The messages of the game with one lie.

import type { JudgedTurn } from "../coach/review.js";
import { claimText } from "../coach/words.js";
import { type Candidates, countIn } from "../game/candidates.js";
import { candidates } from "../game/game.js";
import { size } from "../game/range.js";
import type { Game, Turn } from "../game/types.js";
import type { Formatter } from "../numbers/format.js";
import { lieTurn } from "./candidates.js";
import { type Method, methodFor } from "./rule.js";
import { liarPerfectGuess } from "./solver.js";

export const LIAR_RULE =
  "I may lie once about too high or too low. If you find my number, I will say so.";
export const LIE_WAS_TOLD = "I have told my lie. From now on, I tell the truth.";
const RULE_OF_THUMB =
  "A solid number counts as three dotted ones. Guess where both sides weigh the same.";

const METHODS: Readonly<Record<Method, string>> = {
  rule: RULE_OF_THUMB,
  halving: "Count the numbers that are left, and aim for the middle one.",
  neither: "This position needs more than the rule of thumb.",
};

export function methodText(candidates: Candidates): string {
  return METHODS[methodFor(candidates)];
}

/** What follows a poor guess. A player will apply it to the next guess, so it must hold there. */
export function liarAdviceText(turn: JudgedTurn, after: Candidates): string | undefined {
  if (methodFor(turn.candidates) === "neither")
    return "That position needed more than the rule of thumb.";
  // A small phone has no room for the rule beside a warning about the win.
  if (turn.gaveAwayWin) return undefined;
  return methodFor(after) === "neither"
    ? "The next guess needs more than the rule of thumb, so ask for a hint."
    : methodText(after);
}

export function liarTipText({ number, candidates }: JudgedTurn, format: Formatter): string {
  const [turn, best] = [format.count(number), format.number(liarPerfectGuess(candidates))];
  const tips: Readonly<Record<Method, string>> = {
    rule: RULE_OF_THUMB,
    halving: `Once the lie is told, try the middle one of the numbers left. On turn ${turn}, that was ${best}.`,
    neither: `Turn ${turn} needed more than the rule of thumb. A best guess was ${best}.`,
  };
  return tips[methodFor(candidates)];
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

/** `liar` is "you" in a reverse game, where the player gives the answers. */
export function needLieText(
  { needLie }: Candidates,
  format: Formatter,
  liar: "I" | "you" = "I",
): string {
  if (needLie.length === 0) return "No dotted numbers";
  return `${format.count(countIn(needLie), "dotted number fits", "dotted numbers fit")} if ${liar} lied: ${format.ranges(needLie)}`;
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
  {
    title: "The rule of thumb: split the ink in half",
    text: `${RULE_OF_THUMB} Always pick a number that is still left. Here that is 14.`,
    aim: 14,
  },
  {
    title: "Do it again",
    text: "I said 14 is too low. 1 to 9 would need two lies, so they are out. Now try 17. The rule wins here, but a daily puzzle can need more than the rule.",
    turn: { guess: 14, answer: "higher" },
    aim: 17,
  },
];
