// Each game is data: its rules and its wording. The quoted texts are promises to scripts.

import type { Game, Range, Rules } from "../game/vocabulary.js";
import { guessCount, plural } from "../text/text.js";

export const GAME_NAMES = ["classic", "secret", "magic", "daily"] as const;
export type GameName = (typeof GAME_NAMES)[number];

export interface GameDefinition {
  readonly rules: Rules;
  /** The opening sentence, without its closing mark. */
  readonly challenge: (range: Range) => string;
  readonly prompt: (game: Game) => string;
  readonly higher: string;
  readonly lower: string;
  readonly win: (guesses: number) => string;
  readonly reveal: (number: number) => string;
  /** Whether an answer is part of the next prompt, a line, or a line and an empty one. */
  readonly layout: "in-prompt" | "line" | "spaced";
  /** Whether a terminal shows the number line without being asked. */
  readonly showsLine: boolean;
}

const magic: GameDefinition = {
  rules: { min: 1, max: 100, canGiveUp: true },
  challenge: ({ min, max }) => `Find the magic number between ${min} and ${max}`,
  prompt: ({ rules, turns }) =>
    rules.limit ? `Your guess (${turns.length + 1} of ${rules.limit}): ` : "Your guess: ",
  higher: "Too low.",
  lower: "Too high.",
  win: (guesses) => `You found the magic number in ${plural(guesses, "turn")}!`,
  reveal: (number) => `The magic number was ${number}.`,
  layout: "line",
  showsLine: true,
};

export const GAMES: Readonly<Record<GameName, GameDefinition>> = {
  classic: {
    rules: { min: 1, max: 1000, limit: 10, canGiveUp: false },
    challenge: ({ min, max }) => `Guess my number, an integer between ${min} and ${max} inclusive`,
    prompt: () => "Guess my number again: ",
    higher: "Higher.",
    lower: "Lower.",
    win: () => "You guessed my number!",
    reveal: (number) => `My number was ${number}.`,
    layout: "in-prompt",
    showsLine: false,
  },
  secret: {
    rules: { min: 1, max: 100, canGiveUp: false },
    challenge: ({ min, max }) => `Guess my secret number between ${min} and ${max}`,
    prompt: () => "Guess: ",
    higher: "You are too low",
    lower: "You are too high",
    win: (guesses) => `Correct!  It took you a total of ${guessCount(guesses)}!`,
    reveal: (number) => `My number was ${number}.`,
    layout: "spaced",
    showsLine: false,
  },
  magic,
  // The date replaces the range and the limit: see daily.ts.
  daily: magic,
};
