// What `guess check` says. A fail says what was expected, and an unknown what would settle it.

import { contains, size } from "../../core/game/range.js";
import type { Range } from "../../core/game/vocabulary.js";
import { PLAIN } from "../../core/numbers/write.js";
import { printable, quoted } from "../../core/text/safe.js";
import { WINDOWS_LINE_ENDS } from "../programs/words.js";
import type { Assignment, Requirement } from "./assignment.js";

const write = PLAIN;

export const HINTS_HOLD = "Every answer was true of one number, and guessing it won.";
export const NUMBER_CHANGES = "The number changes from game to game.";
export const REVEALS = "A loss names the number.";
export const COUNTS = "The win states the number of guesses.";
export const SURVIVES_BAD_INPUT = "Bad input does not win, end the game or use up a guess.";
export const NO_ERRORS = "There was no crash, traceback, flood or error from the shell.";
export const TEXTS_MATCH = "The two hints and the win are exact.";

export const NEEDS_LIMIT = "This needs a game with a limit. Give that with --limit.";
export const WIN_LIKE_LOSS =
  "A right last guess gets the same words as a loss. Either it cannot win, or --correct needs words that only a win has.";
export const UNCLEAR_REVEAL =
  "No loss clearly named the number. A line of its own for that, and then the end of the game, would settle it.";
export const NOT_REACHED =
  "No game got as far as showing this. If the program pauses, a longer --timeout would settle it.";

export function waitsForText(id: Requirement): string {
  return `This can be checked once ${id} passes.`;
}

export function seenOnceText(fault: string): string {
  return `This showed only once, and running the check again may settle it. ${fault}`;
}

export function unheardText({ phrases }: Assignment, hasHints: boolean): string {
  const [higher, lower, correct] = [phrases.higher, phrases.lower, phrases.correct].map(quoted);
  const what = hasHints
    ? `No guess was heard to win, with ${correct}.`
    : `The answers ${higher}, ${lower} and ${correct} were not all heard.`;
  return `${what} If the game words them differently, give its words with --higher (for a guess that is too low), --lower and --correct. If it asks something first, answer that with --first.`;
}

export function neverInRangeText(range: Range): string {
  return `No game could be won, because most answers put the number outside ${write.range(range)}. Draw it from that range, or give the game's own with --min and --max.`;
}

/** `left` is empty: the number would have to be at least `min` and at most `max`. */
export function impossibleHintsText(left: Range): string {
  const [above, below] = [left.min - 1, left.max + 1].map(write.number);
  return `Every answer should be true of one number, but no whole number is higher than ${above} and lower than ${below}. Look for swapped hints, numbers compared as text, or a number that is drawn again.`;
}

export function fixedNumberText(number: number, games: number): string {
  return `The number should change, but it was ${write.number(number)} in ${write.count(games, "game")}, over a second apart. Seed the random numbers differently on each run.`;
}

export function inRangeText(range: Range): string {
  return `No number outside ${write.range(range)} was seen.`;
}

export function outsideText(range: Range, isAbove: boolean, pin: number | undefined): string {
  const where = isAbove
    ? `higher than ${write.number(range.max)}`
    : `lower than ${write.number(range.min)}`;
  const when = pin === undefined ? "" : `, when $RANDOM is ${write.count(pin)}`;
  return `The number should be in ${write.range(range)}, but here it is ${where}${when}.`;
}

export function limitHoldsText(limit: number): string {
  return `Guess ${write.count(limit)} can win, and no further guess is taken.`;
}

export function endsEarlyText(made: number, limit: number): string {
  return `The game should allow ${write.guesses(limit)}, but it was over after ${write.count(made)}.`;
}

export function lastCannotWinText(number: number, limit: number): string {
  return `Guess ${write.count(limit)} should be able to win. Here ${write.number(number)} was the only number left, and it did not.`;
}

export function takesMoreText(limit: number): string {
  return `The game should end after ${write.guesses(limit)}, but it answered another.`;
}

export function noRevealText(left: Range, lastGuess: number): string {
  const fitting = size(left) === 1 ? write.number(left.min) : `a number in ${write.range(left)}`;
  const other = contains(left, lastGuess)
    ? ` other than ${write.number(lastGuess)}, the last guess`
    : "";
  return `A loss should name the number. By the answers that is ${fitting}${other}, and the game ended without saying so.`;
}

export function wrongCountText(made: number): string {
  return `The win should say that it took ${write.guesses(made)}, and it does not.`;
}

function inputName(typed: string): string {
  return typed === "" ? "an empty line" : quoted(typed);
}

export function badInputText(typed: string, hasWon: boolean, made: number): string {
  let what = `the game was over after only ${write.count(made, "real guess", "real guesses")}`;
  if (hasWon || made === 0) what = hasWon ? "it won the game" : "it ended the game";
  return `Typing ${inputName(typed)} should not win, end the game or use up a guess, but ${what}.`;
}

export function badInputFloodsText(typed: string): string {
  return `After ${inputName(typed)} the game should ask again, but it printed without end. Read a whole line, so that bad input is used up.`;
}

export function silentAfterText(typed: string): string {
  return `After ${inputName(typed)}, a guess got no answer. If the program pauses, a longer --timeout would settle it.`;
}

export type Breakdown = "signal" | "traceback" | "flood" | "shell";

export function breakdownText(breakdown: Breakdown, notice: string, hasCrLf: boolean): string {
  const what = {
    signal: `it was killed: ${printable(notice)}`,
    traceback: "it crashed with a traceback",
    flood: "it printed without end",
    shell: "the shell complained about the script",
  }[breakdown];
  return `The game should run with no error, but ${what}.${hasCrLf ? ` ${WINDOWS_LINE_ENDS}` : ""}`;
}

export function wrongTextText(text: string): string {
  return `The game should print exactly "${text}", and it does not.`;
}

export function unseenTextText(text: string): string {
  return `No game got as far as "${text}". Once hints passes, one will.`;
}

export function tallyText(results: readonly string[]): string {
  const count = (wanted: string): string =>
    write.count(results.filter((result) => result === wanted).length);
  return `${count("pass")} passed, ${count("fail")} failed, ${count("unknown")} unknown.`;
}
