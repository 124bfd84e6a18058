// The messages of `guess check`. The message of a "fail" says what was expected, and that of an
// "unknown" says why it could not tell.

import { contains, size } from "../../core/game/range.js";
import type { Range } from "../../core/game/types.js";
import { PLAIN } from "../../core/numbers/format.js";
import { printable, quoted } from "../../core/text/safe.js";
import type { RequirementId } from "../assignments/assignment.js";
import { MAX_MEMORY_MB } from "../programs/processes.js";
import { commandLine, shownLine } from "../programs/words.js";
import type { GameError, Hint } from "./evidence.js";

const format = PLAIN;

export const HINTS_HOLD =
  "The hints point the right way, and guessing the number that they lead to wins.";
export const NUMBER_CHANGES = "The number changes from game to game.";
export const REVEALS = "A loss names the number.";
export const COUNTS = "The win states the number of guesses.";
export const SURVIVES_BAD_INPUT = "Bad input does not win, end the game or count as a guess.";
export const PLAYS_AGAIN = "After a win, yes starts a new round and no ends the game.";
export const NO_ERRORS = "There was no crash, hang, endless output or error message.";
export const TEXTS_MATCH = "The texts are exact.";

export const HINT_ON_WIN = "The right guess should only win, but it got a hint as well.";
export const GOES_ON_AFTER_WIN =
  "A win should end the round, but the game took another guess, and the same number won again.";
export const ENDS_SILENTLY =
  "A guess should get a hint or a win, but the game ended without a word.";
export const NO_PLAY_AGAIN = "After a win the game should offer another round, but it ended.";
export const IGNORES_YES =
  "After a win, saying yes should start another round, but the game ended.";
export const IGNORES_NO =
  "After a round, saying no should end the game, but it answered another guess.";
export const NEVER_ASKS =
  "After a win the game should ask about another round, but it went on unasked.";
export const NUMBER_NOT_RESET =
  "Another round should have a new number, but it always had the same one.";
export const COUNT_NOT_RESET =
  "Another round should count its guesses from the start, and this one did not.";

export const NEEDS_LIMIT = "This needs a game with a limit.";
export const NEVER_WON =
  "The check learnt the hints, but it could not tell which reply is the win.";
export const YES_NOT_KNOWN =
  "The question after a win offers no yes that the check knows, and each answer that it tried ended the game.";
export const NO_GOES_ON =
  "Yes starts a new round, but after no the game asks for more and does not end. Is that all right?";
export const NOT_REACHED = "No game got as far as showing this.";
export const NOT_UNDERSTOOD = "The check could not learn what all of this game's replies mean.";

export const ADVICE = {
  limit: "Give that with --limit.",
  first: "If it asks something first, answer that with --first.",
  choice: "Give the choice that is this assignment's game with --first.",
  timeout: "If it is slow, give a longer --timeout.",
};

export function whichWayText(higher: string, lower: string): string {
  return `A guess that is too low gets "${shownLine(higher)}", and one that is too high gets "${shownLine(lower)}". Is that the right way round?`;
}

export function confirmText(higher: string, lower: string): string {
  return `If it is, add: ${commandLine(["--higher", higher, "--lower", lower])}`;
}

export const LEARNT = {
  title: "Learnt by playing, with one example of each",
  first: "before the game, typed",
  higher: "a guess that is too low gets",
  lower: "a guess that is too high gets",
  correct: "the right guess gets",
};

export function dependsOnText(id: RequirementId): string {
  return `This can be checked once ${id} passes.`;
}

export function inDoubtText(fault: string): string {
  return `The check chose an answer before the game, and another may fit better. ${fault}`;
}

export function seenOnceText(fault: string): string {
  return `This showed once, and not when it was tried again. ${fault}`;
}

/** `left` is empty, as the hints have pushed its `min` above its `max`, or else it lacks `winner`. */
export function impossibleHintsText(left: Range, winner?: number): string {
  const [above, below] = [left.min - 1, left.max + 1].map(format.number);
  if (winner === undefined)
    return `Every answer should be true of one number, but by the hints ${above} is too low and ${below} is too high.`;
  return `Every answer should be true of one number, but ${format.number(winner)} won after ${winner < left.min ? `${above} was too low` : `${below} was too high`}.`;
}

export function sameHintText({ min, max }: Range): string {
  return `A miss should say which way the number is, but ${format.number(min)} and ${format.number(max)} get the same answer.`;
}

export function swappedText(due: Hint, phrase: string): string {
  return `A hint is the wrong way round. The last guess here is too ${due === "higher" ? "low" : "high"}, but "${shownLine(phrase)}" says the opposite.`;
}

export function oneSidedText(side: Hint): string {
  const [own, other] = side === "higher" ? ["low", "high"] : ["high", "low"];
  return `A guess that is too ${own} should get a hint of its own, but it gets only words that one too ${other} gets as well.`;
}

export function refusedText(guess: number, range: Range): string {
  return `Any guess in ${format.range(range)} should be taken, but ${format.number(guess)} gets the reply that bad input gets.`;
}

export function refusesAllText(range: Range): string {
  return `Any guess in ${format.range(range)} should be taken, but every guess gets the reply that a word gets.`;
}

export function fixedNumberText(number: number, games: number): string {
  return `The number should change, but it was ${format.number(number)} in ${format.count(games, "game")}, over a second apart.`;
}

/** `draws` is undefined if the extreme draws were forced. */
export function inRangeText(range: Range, draws?: number): string {
  return draws === undefined
    ? `Even the lowest and highest draws stay in ${format.range(range)}.`
    : `No number outside ${format.range(range)} came up in ${format.count(draws, "draw")}.`;
}

const FORCED = " In this game, the check forced one of the rare draws.";

export function outsideText(range: Range, hint: Hint, wasForced: boolean): string {
  const where = `${hint} than ${format.number(hint === "higher" ? range.max : range.min)}`;
  return `The number should be in ${format.range(range)}, but here it is ${where}.${wasForced ? FORCED : ""}`;
}

export function shortText(range: Range, drawn: Range): string {
  return `The number should come from all of ${format.range(range)}, but the lowest and highest draws give ${format.number(drawn.min)} and ${format.number(drawn.max)}.${FORCED}`;
}

export function noNumberText(range: Range, wasForced: boolean): string {
  return `Every draw should give a number in ${format.range(range)} to guess, but here the game ended before it took a guess.${wasForced ? FORCED : ""}`;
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

export function badInputText(typed: string, effect: "won" | "ended" | "stuck" | "hinted"): string {
  const what = {
    won: "that won",
    ended: "it ended the round",
    stuck: "it never did",
    hinted: "it took that as a guess",
  }[effect];
  return `After ${inputName(typed)} the game should ask again, but ${what}.`;
}

export function usesGuessText(typed: string, made: number): string {
  return `Typing ${inputName(typed)} should not use up a guess, but the game was over after only ${format.count(made, "real guess", "real guesses")}.`;
}

export function countsInputText(typed: string, made: number): string {
  return `Typing ${inputName(typed)} should not count as a guess, but the win counts more than the ${format.count(made, "real guess", "real guesses")}.`;
}

const SIGNAL_CAUSES: Readonly<Record<string, string>> = {
  KILL: `, as happens to a program that takes over ${MAX_MEMORY_MB} MB of memory`,
  XFSZ: ", because a file that it wrote grew too large",
};

export function errorText(
  kind: GameError["kind"] | "no-guess",
  signal = "",
  hadBadInput = false,
): string {
  const what = {
    signal: `the signal SIG${signal} killed it${SIGNAL_CAUSES[signal] ?? ""}`,
    crash: "it crashed",
    flood: "it printed without end",
    hang: "it hung: it neither asked for a line nor ended",
    complaint: "a shell or an interpreter printed an error or a warning, which counts as an error",
    "no-guess": "it ended before it took a guess",
  }[kind];
  const unread =
    kind === "flood" && hadBadInput
      ? " The bad input may not have been read, so that each read meets it again."
      : "";
  return `The game should run with no error, but ${what}.${unread}`;
}

export function wrongTextText(text: string): string {
  return `The game should print exactly "${printable(text)}", and it does not.`;
}

export function tallyText(results: readonly string[]): string {
  const count = (wanted: string): string =>
    format.count(results.filter((result) => result === wanted).length);
  return `${count("pass")} passed, ${count("fail")} failed, ${count("unknown")} unknown.`;
}
