// The messages of `guess check`. The message of a "fail" says what was expected, and that of an
// "unknown" says what to try next.

import { contains, size } from "../../../core/game/range.js";
import type { Range } from "../../../core/game/types.js";
import { PLAIN } from "../../../core/numbers/format.js";
import { printable, quoted } from "../../../core/text/safe.js";
import type { RequirementId } from "../assignments/assignment.js";

const format = PLAIN;

export const HINTS_HOLD = "Every answer was true of one number, and guessing it won.";
export const NUMBER_CHANGES = "The number changes from game to game.";
export const REVEALS = "A loss names the number.";
export const COUNTS = "The win states the number of guesses.";
export const SURVIVES_BAD_INPUT = "Bad input does not win, end the game or use up a guess.";
export const PLAYS_AGAIN = "After a win, y starts a new round and n ends the game.";
export const NO_ERRORS = "There was no crash, traceback, flood or error from the shell.";
export const TEXTS_MATCH = "The texts are exact.";

export const HINT_ON_WIN = "The right guess should only win, but it got a hint as well.";
export const NO_PLAY_AGAIN = "After a win the game should offer another round, but it ended.";
export const IGNORES_YES = "After a win, y should start another round, but the game ended.";
export const IGNORES_NO = "After a round, n should end the game, but it answered another guess.";
export const NUMBER_NOT_RESET =
  "Another round should have a new number, but it always had the same one.";
export const COUNT_NOT_RESET =
  "Another round should count its guesses from the start, and this one did not.";

export const NEEDS_LIMIT = "This needs a game with a limit. Give that with --limit.";
export const NOT_REACHED = "No game got as far as showing this.";
export const NOT_UNDERSTOOD =
  "The check could not learn what the replies mean. Give the game's words with --higher (for a guess that is too low), --lower and --correct. If it asks something first, answer that with --first. If it is slow, give a longer --timeout.";

export const LEARNT = {
  title: "Learnt by playing",
  first: "before the game, typed",
  higher: "a guess that is too low gets",
  lower: "a guess that is too high gets",
  correct: "the right guess gets",
};

export function dependsOnText(id: RequirementId): string {
  return `This can be checked once ${id} passes.`;
}

export function seenOnceText(fault: string): string {
  return `This showed once, and not when it was tried again. ${fault}`;
}

/** `left` is an empty range: the hints have pushed its `min` above its `max`. */
export function impossibleHintsText(left: Range): string {
  const [above, below] = [left.min - 1, left.max + 1].map(format.number);
  return `Every answer should be true of one number, but no whole number is higher than ${above} and lower than ${below}.`;
}

export function sameHintText({ min, max }: Range): string {
  return `A miss should say which way the number is, but ${format.number(min)} and ${format.number(max)} get the same answer.`;
}

export function swappedHintsText({ min, max }: Range): string {
  return `The hints are the wrong way round: ${format.number(min)} is told to go lower, and ${format.number(max)} to go higher.`;
}

export function bothHintsText({ min, max }: Range): string {
  return `A miss should get one hint, but of the answers to ${format.number(min)} and ${format.number(max)}, one holds all of the other. It has both hints, or the other has none.`;
}

export function fixedNumberText(number: number, games: number): string {
  return `The number should change, but it was ${format.number(number)} in ${format.count(games, "game")}, over a second apart.`;
}

export function inRangeText(range: Range): string {
  return `No number outside ${format.range(range)} was seen.`;
}

/** `end` is the end of the range that the number lies beyond. */
export function outsideText(range: Range, end: number, fixedRandom: number | undefined): string {
  const where = `${end === range.max ? "higher" : "lower"} than ${format.number(end)}`;
  const when =
    fixedRandom === undefined ? "" : ` In this game, Bash's $RANDOM was held at ${fixedRandom}.`;
  return `The number should be in ${format.range(range)}, but here it is ${where}.${when}`;
}

export function narrowText(range: Range, seen: Range, games: number): string {
  return `The number should come from all of ${format.range(range)}, but in ${format.count(games, "game")} it was always in ${format.range(seen)}.`;
}

export function limitHoldsText(limit: number): string {
  return `Guess ${format.count(limit)} can win, and no further guess is taken.`;
}

export function endsEarlyText(made: number, limit: number): string {
  return `The game should allow ${format.guesses(limit)}, but it was over after ${format.count(made)}.`;
}

export function lastCannotWinText(number: number, limit: number): string {
  return `Guess ${format.count(limit)} should be able to win. Here ${format.number(number)} was the only number left, and it did not.`;
}

export function takesMoreText(limit: number): string {
  return `The game should end after ${format.guesses(limit)}, but it took another.`;
}

export function noRevealText(left: Range, lastGuess: number): string {
  const fitting = size(left) === 1 ? format.number(left.min) : `a number in ${format.range(left)}`;
  const other = contains(left, lastGuess)
    ? ` other than ${format.number(lastGuess)}, the last guess`
    : "";
  return `A loss should name the number. By the answers that is ${fitting}${other}, and the game ended without saying so.`;
}

export function wrongCountText(made: number): string {
  return `The win should say that it took ${format.guesses(made)}, and it does not.`;
}

function inputName(typed: string): string {
  return typed === "" ? "an empty line" : quoted(typed);
}

export function badInputText(typed: string, effect: "won" | "ended" | "stuck"): string {
  const what = { won: "that won", ended: "it ended", stuck: "it never did" }[effect];
  return `After ${inputName(typed)} the game should ask again, but ${what}.`;
}

export function usesGuessText(typed: string, made: number): string {
  return `Typing ${inputName(typed)} should not use up a guess, but the game was over after only ${format.count(made, "real guess", "real guesses")}.`;
}

export type ErrorKind = "signal" | "traceback" | "flood" | "shell" | "no-guess";

export function errorText(errorKind: ErrorKind, signal = ""): string {
  const what = {
    signal: `the signal SIG${signal} killed it`,
    traceback: "it crashed",
    flood: "it printed without end",
    shell: "the shell complained about the script",
    "no-guess": "it ended before it took a guess",
  }[errorKind];
  return `The game should run with no error, but ${what}.`;
}

export function wrongTextText(text: string): string {
  return `The game should print exactly "${printable(text)}", and it does not.`;
}

export function tallyText(results: readonly string[]): string {
  const count = (wanted: string): string =>
    format.count(results.filter((result) => result === wanted).length);
  return `${count("pass")} passed, ${count("fail")} failed, ${count("unknown")} unknown.`;
}
