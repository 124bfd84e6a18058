// Ways to play a student's game.

import { bestBand, reach } from "../../core/coach/perfect-play.js";
import { contains, midpoint, overlap, size } from "../../core/game/range.js";
import { numberFromSeed } from "../../core/game/seed.js";
import type { Answer, Range, Rules } from "../../core/game/vocabulary.js";
import type { Attempt, Heard } from "./attempt.js";
import { hasRestarted } from "./attempt.js";
import { numbersNamedIn } from "./listening.js";

/** A game with no limit is given up after this many guesses. */
const LONGEST_GAME = 100;
/** A game that is followed out of its range is given up before a guess can overflow its integers. */
const FARTHEST_STRIDE = 1e6;

/** Halves, and follows the answers out of the range if they lead there. `count` varies the path. */
export async function playToWin(attempt: Attempt, rules: Rules, count: number): Promise<void> {
  while (attempt.turns.length < (rules.limit ?? LONGEST_GAME) && size(attempt.left()) > 0) {
    const guess = nextGuess(attempt, rules, count);
    if (guess < rules.min - FARTHEST_STRIDE || guess > rules.max + FARTHEST_STRIDE) return;
    const isLast = attempt.turns.length + 1 === rules.limit;
    const { answer } = await (isLast ? guessLast(attempt, guess) : attempt.guess(guess));
    if (!answer || answer === "correct" || hasRestarted(attempt)) return;
  }
}

function nextGuess(attempt: Attempt, rules: Range, count: number): number {
  const left = attempt.left();
  const inRange = overlap(left, rules);
  if (size(inRange) > 0)
    return numberFromSeed(`${count}/${attempt.turns.length}`, bestBand(inRange));
  if (Number.isFinite(size(left))) return midpoint(left);
  // Ever longer strides, away from the range.
  return left.min > rules.max ? 2 * left.min - rules.max - 1 : 2 * left.max - rules.min + 1;
}

/**
 * The next guess of a game that is meant to be won on guess `turn` and no sooner. It is always a number
 * that is still possible, since a game may refuse any other. Undefined if there is none.
 */
export function guessToWinOn(
  turn: number,
  attempt: Attempt,
  rules: Range,
  count: number,
): number | undefined {
  const left = overlap(attempt.left(), rules);
  if (size(left) === 0) return undefined;
  const hasTimeToSpare = size(left) <= reach(turn - attempt.turns.length - 1);
  return hasTimeToSpare
    ? edgeOf(left, attempt.turns.length + count)
    : nextGuess(attempt, rules, count);
}

/** The guess that is least likely to hit, and tells the least: the two ends, by turns. */
export function edgeOf(left: Range, count: number): number {
  return count % 2 === 0 ? left.min : left.max;
}

export function isHint(answer: Answer | undefined): boolean {
  return answer === "higher" || answer === "lower";
}

/** The guess that won. On the last allowed one a loss may say "correct" too, so that one must be certain. */
export function winOf(attempt: Attempt, { limit = Infinity }: Rules): Heard | undefined {
  const { turns, left } = attempt;
  const last = turns.at(-1);
  return last &&
    isWin(attempt, last) &&
    (turns.length < limit || size(left()) === 1) &&
    contains(left(), last.guess)
    ? last
    : undefined;
}

/** Misses so many times on the way to a win on guess `turn`. False if the game went otherwise. */
export async function miss(
  times: number,
  turn: number,
  attempt: Attempt,
  rules: Range,
  count: number,
): Promise<boolean> {
  while (attempt.turns.length < times) {
    const guess = guessToWinOn(turn, attempt, rules, count);
    if (guess === undefined) return false;
    const { answer } = await attempt.guess(guess);
    if (!isHint(answer) || hasRestarted(attempt)) return false;
  }
  return true;
}

/** Uses up every guess, and gives the last. Undefined if the game went otherwise, as by a lucky hit. */
export async function playToLose(
  attempt: Attempt,
  rules: Range,
  limit: number,
  count: number,
): Promise<Heard | undefined> {
  if (!(await miss(limit - 1, limit + 1, attempt, rules, count))) return undefined;
  const guess = guessToWinOn(limit + 1, attempt, rules, count);
  if (guess === undefined || size(attempt.left()) < 2) return undefined;
  const last = await guessLast(attempt, guess);
  return isWin(attempt, last) ? undefined : last;
}

/** A last miss may get no answer, only the number. */
export function guessLast(attempt: Attempt, guess: number): Promise<Heard> {
  return attempt.guess(guess, (place) => namesAnother(attempt, { guess, place }));
}

/** "The correct answer was 57" is a loss, and "Correct, in 7 guesses" is not. */
export function isWin(attempt: Attempt, turn: Heard): boolean {
  const made = attempt.turns.indexOf(turn) + 1;
  return (
    turn.answer === "correct" && othersNamed(attempt, turn, made).every((number) => number === made)
  );
}

type Typed = Pick<Heard, "guess" | "place">;

export function namesAnother(attempt: Attempt, turn: Typed): boolean {
  return othersNamed(attempt, turn).length > 0;
}

/** The numbers named after a guess, other than the guess, that fit the answers to the first `turns`. */
export function othersNamed(
  { left, newsFrom }: Attempt,
  { guess, place }: Typed,
  turns?: number,
): number[] {
  return numbersNamedIn(newsFrom(place)).filter(
    (number) => number !== guess && contains(left(turns), number),
  );
}
