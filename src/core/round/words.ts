import { DEVIOUS } from "../coach/words.js";
import { MAX_GUESSES } from "../game/game.js";
import type { Range } from "../game/vocabulary.js";
import { GUESSING_MODES } from "../modes/modes.js";
import type { Step } from "../numbers/step.js";
import { refusalText } from "../numbers/words.js";
import type { Writer } from "../numbers/write.js";
import { GROUPED, stepText } from "../numbers/write.js";
import type { ImpossibleGuess } from "../variants/board.js";
import { isDevious } from "../variants/board.js";
import type { MoveRefusal, Round } from "./round.js";
import { ending, revealedNumber } from "./round.js";

export const OUT_OF_GUESSES = "You are out of guesses.";
export const SECOND_PLAYER = "Player 2, it is your turn.";
export const NOT_SHOWN = "It will not be shown.";

export function firstPlayerText({ min, max }: Range, write: Writer): string {
  return `Player 1, type a number from ${write.number(min)} to ${write.number(max)}.`;
}

export function limitText(limit: number, write: Writer): string {
  return `You have ${write.guesses(limit)}.`;
}

export function moveRefusalText(refusal: MoveRefusal, write: Writer): string {
  switch (refusal.cause) {
    case "no-coach":
      return "Only a game with the coach has hints.";
    case "no-giving-up":
      return "This game has no giving up.";
    default:
      return refusalText(refusal, write);
  }
}

export function outcomeText(round: Round, write: Writer): string {
  const { win, reveal } = GUESSING_MODES[round.mode].wording;
  if (ending(round) === "won") return win(round.game.turns.length, write);
  return reveal(revealedNumber(round), write);
}

/** The notes that follow a finished round, such as which answer was the lie. */
export function closingNotes(round: Round, write: Writer): string[] {
  const { game, variant } = round;
  const isAtMost = ending(round) === "lost" && game.rules.limit === undefined;
  return [
    isAtMost && `A game ends after ${GROUPED.guesses(MAX_GUESSES)}.`,
    isDevious(round) && DEVIOUS,
    variant.words.closing?.(game, revealedNumber(round), write),
  ].flatMap((note) => note || []);
}

export function impossibleGuessText(
  { cause, guess, turns }: ImpossibleGuess,
  write: Writer,
): string {
  if (cause === "out-of-range") return `The guess ${write.number(guess)} is out of range.`;
  return `The game ended after ${write.guesses(turns)}, so ${write.number(guess)} cannot follow.`;
}

export function stepNote(step: Step): string {
  return `The numbers go in steps of ${stepText(step)}.`;
}
