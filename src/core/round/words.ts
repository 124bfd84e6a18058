import { DEVIOUS, DEVIOUS_UNBEATEN } from "../coach/words.js";
import { MAX_GUESSES } from "../game/game.js";
import type { Range } from "../game/types.js";
import { GUESSING_MODES } from "../modes/modes.js";
import { type Formatter, GROUPED, stepText } from "../numbers/format.js";
import type { Step } from "../numbers/step.js";
import { refusalText } from "../numbers/words.js";
import { type ImpossibleGuess, isDevious } from "../variants/board.js";
import { ending, type MoveRefusal, type Round, revealedNumber } from "./round.js";

export const OUT_OF_GUESSES = "You are out of guesses.";
export const SECOND_PLAYER = "Player 2, it is your turn.";
export const NOT_SHOWN = "It will not be shown.";

export function firstPlayerText({ min, max }: Range, format: Formatter): string {
  return `Player 1, type a number from ${format.number(min)} to ${format.number(max)}.`;
}

export function limitText(limit: number, format: Formatter): string {
  return `You have ${format.guesses(limit)}.`;
}

export function moveRefusalText(refusal: MoveRefusal, format: Formatter): string {
  switch (refusal.cause) {
    case "no-coach":
      return "Only a game with the coach has hints.";
    case "no-giving-up":
      return "This game has no giving up.";
    default:
      return refusalText(refusal, format);
  }
}

export function outcomeText(round: Round, format: Formatter): string {
  const { win, reveal } = GUESSING_MODES[round.mode].wording;
  if (ending(round) === "won") return win(round.game.turns.length, format);
  return reveal(revealedNumber(round), format);
}

/** The notes that follow a finished round, such as which answer was the lie. */
export function closingNotes(round: Round, format: Formatter): string[] {
  const { game, variant } = round;
  const hitMaxGuesses = ending(round) === "lost" && game.rules.limit === undefined;
  return [
    hitMaxGuesses && `A game ends after ${GROUPED.guesses(MAX_GUESSES)}.`,
    isDevious(round) && (ending(round) === "won" ? DEVIOUS : DEVIOUS_UNBEATEN),
    variant.words.closing?.(game, revealedNumber(round), format),
  ].flatMap((note) => note || []);
}

export function impossibleGuessText(
  { cause, guess, turns }: ImpossibleGuess,
  format: Formatter,
): string {
  if (cause === "out-of-range") return `The guess ${format.number(guess)} is out of range.`;
  return `The game ended after ${format.guesses(turns)}, so ${format.number(guess)} cannot follow.`;
}

export function stepNote(step: Step): string {
  return `The numbers go in steps of ${stepText(step)}.`;
}
