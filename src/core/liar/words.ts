// What is said of the game with one lie.

import type { JudgedTurn, Judgement } from "../coach/review.js";
import { totalCost } from "../coach/review.js";
import { VERDICT_TITLES } from "../coach/words.js";
import type { Candidates } from "../game/candidates.js";
import { allFitting, candidateCount, countIn } from "../game/candidates.js";
import { size } from "../game/range.js";
import type { Game, Rules, Turn } from "../game/vocabulary.js";
import type { Writer } from "../numbers/write.js";
import { lieTurn } from "./candidates.js";
import type { Cause, Side } from "./cause.js";
import { causeOf, heavySide, needingLieOn } from "./cause.js";
import { liarBestGuesses } from "./review.js";
import { liarWorstCase } from "./solver.js";

export const LIAR_RULE =
  "I may lie once, and say too high for too low or the other way round. I always admit a hit.";
export const DEVIOUS_LIAR =
  "I was devious: I picked no number, and always left you the most to do.";
export const LIE_IS_OUT =
  "The answers can no longer all be true. One was the lie, so the rest will be true.";

export function liarHintText(candidates: Candidates, write: Writer): string {
  const best = liarBestGuesses(candidates);
  const theBest = countIn(best) === 1 ? "the best guess is" : "the best guesses are";
  return `Hint: ${theBest} ${write.ranges(best)}. ${planText(candidates, write)}`;
}

function planText(candidates: Candidates, write: Writer): string {
  if (size(candidates.fitting) === 0) return "The lie is out, so halve the numbers left.";
  const side = heavySide(candidates);
  if (side) return `Lean ${side}, because ${weightClause(side, candidates, write)}.`;
  if (candidates.needLie.length === 0) return "Aim for the middle.";
  return "Aim for the middle of the numbers that fit: that tests the old answers too.";
}

export function liarVerdictText(turn: JudgedTurn, write: Writer): string {
  if (turn.verdict === "best") return "Best: no guess could make a win certain sooner.";
  return `${VERDICT_TITLES[turn.verdict]}: ${causeClause(turn, write)}. ${bestText(turn, write)}`;
}

export function liarCauseText(turn: JudgedTurn, write: Writer): string {
  return `On turn ${write.count(turn.number)}, ${causeClause(turn, write)}.`;
}

const ADVICE: Readonly<Record<Cause["kind"], string>> = {
  beyond: "Next time, stay among the numbers left.",
  "lie-out": "Next time, go back to halving once the lie is out.",
  "asked-again": "Next time, try a new number before you ask again.",
  "off-centre": "Next time, keep nearer the middle.",
  outweighed: "Next time, count the numbers that need a lie too.",
};

export function liarTipText(turn: JudgedTurn, write: Writer): string {
  const advice = ADVICE[causeOf(turn.candidates, turn.guess).kind];
  return `${advice} ${liarCauseText(turn, write)} ${bestText(turn, write)}`;
}

function causeClause({ candidates, guess }: JudgedTurn, write: Writer): string {
  const cause = causeOf(candidates, guess);
  const [number, fitting] = [write.number(guess), write.range(candidates.fitting)];
  const isAlone = size(candidates.fitting) === 1;
  switch (cause.kind) {
    case "beyond":
      return `${number} was beyond all the numbers left`;
    case "lie-out":
      return `${number} did not halve the ${write.count(candidateCount(candidates))} numbers left, though the lie was out`;
    case "asked-again":
      return `${number} was asked again too soon, since a new guess tests old answers too`;
    case "off-centre":
      return isAlone
        ? `${number} was too far from ${fitting}, the one number that fit`
        : `${number} was too far from the middle of the numbers that fit, ${fitting}`;
    case "outweighed": {
      const weight = weightClause(cause.side, candidates, write);
      return cause.isHalving && size(candidates.fitting) > 2
        ? `${number} halved the numbers that fit, but ${weight}`
        : `${number} did not lean far enough, because ${weight}`;
    }
  }
}

function weightClause(side: Side, candidates: Candidates, write: Writer): string {
  const count = write.count(
    needingLieOn(side, candidates),
    "number that needs",
    "numbers that need",
  );
  return `with ${count} a lie, the ${side} side outweighs the other`;
}

function bestText({ candidates }: JudgedTurn, write: Writer): string {
  const best = liarBestGuesses(candidates);
  const theBest = countIn(best) === 1 ? "The best guess was" : "The best guesses were";
  return `${theBest} ${write.ranges(best)}.`;
}

export function liarLostWinText(turn: JudgedTurn, write: Writer): string {
  const { guess, answer, candidates, cost, guessesLeft: left } = turn;
  const verb = answer === "correct" ? "risked" : "gave away";
  const needed = write.count(liarWorstCase(candidates) + cost - 1, "more guess", "more guesses");
  return `Guessing ${write.number(guess)} ${verb} a certain win: the worse answer calls for ${needed}, with ${write.count(left)} to go.`;
}

/** Nothing when the limit is enough for a certain win. */
export function liarOddsText(rules: Rules, devious: boolean, write: Writer): string | undefined {
  const { limit = Infinity } = rules;
  const needed = liarWorstCase(allFitting(rules));
  if (needed <= limit) return undefined;
  const odds = devious ? "cannot win here" : "needs luck";
  return `With ${write.guesses(limit)}, perfect play ${odds}. A certain win takes ${write.count(needed)}.`;
}

export function liarStandingText(rules: Rules, write: Writer): string {
  return `Perfect play is certain to win within ${write.guesses(liarWorstCase(allFitting(rules)))}.`;
}

export function liarSummaryText(turns: readonly Judgement[], write: Writer): string {
  const cost = totalCost(turns);
  return `In ${write.guesses(turns.length)}, your choices added ${cost === 0 ? "nothing" : write.count(cost)} to the worst case.`;
}

export function lieText(game: Game, number: number, write: Writer): string {
  const place = lieTurn(game, number);
  const turn = game.turns[place - 1];
  if (!turn) return "There was no lie.";
  const truth = turn.answer === "higher" ? "too high" : "too low";
  return `Answer ${write.count(place)} was the lie: ${write.number(turn.guess)} was really ${truth}.`;
}

export function fittingText({ fitting }: Candidates, write: Writer): string {
  if (size(fitting) === 0) return "No number fits every answer";
  return `${write.count(size(fitting), "number fits", "numbers fit")} every answer: ${write.range(fitting)}`;
}

export function needLieText({ needLie }: Candidates, write: Writer): string {
  if (needLie.length === 0) return "No number needs a lie";
  return `${write.count(countIn(needLie), "number needs", "numbers need")} one answer to be a lie: ${write.ranges(needLie)}`;
}

/** Three steps, each with the answers that its picture follows, on 1 to 100. */
export const HOW_TO_PLAY: readonly { title: string; text: string; turns: readonly Turn[] }[] = [
  {
    title: "One answer may be a lie",
    text: "I said that 50 is too low. The solid numbers fit that answer. The dotted ones are still in, since it may have been my lie.",
    turns: [{ guess: 50, answer: "higher" }],
  },
  {
    title: "Don't ask twice: guess on",
    text: "Pick the middle of the solid numbers. If 75 is too low as well, 1 to 49 would need two lies, so they are out.",
    turns: [{ guess: 75, answer: "higher" }],
  },
  {
    title: "When few fit, lean to the dots",
    text: "Now only 76 fits, so the long dotted stretch matters more, and the best guesses lie in it. Once no number fits, the lie is out: halve what is left.",
    turns: [
      { guess: 84, answer: "lower" },
      { guess: 79, answer: "lower" },
      { guess: 77, answer: "lower" },
    ],
  },
];
