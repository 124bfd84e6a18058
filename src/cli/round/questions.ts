// What is asked around a round.

import { accept, type Range, refuse } from "../../core/game/vocabulary.js";
import {
  DIFFICULTIES,
  type Difficulty,
  parseDifficulty,
  STANDARD,
} from "../../core/modes/difficulty.js";
import { parseGuess, parseWord } from "../../core/numbers/read.js";
import { capitalised, withCommas } from "../../core/text/text.js";
import { askUntilClear, type Input } from "../io/input.js";
import { paint, print, say } from "../io/output.js";

export function askDifficulty(input: Input): Promise<Difficulty | undefined> {
  print(paint("bold", "Choose a difficulty:"));
  DIFFICULTIES.forEach(({ name, range }, index) => {
    print(`  ${index + 1}. ${capitalised(name).padEnd(9)} ${range.min}–${withCommas(range.max)}`);
  });
  say("Enter picks Standard, and q leaves.");
  return askUntilClear(input, "Difficulty: ", (typed) => {
    const difficulty = parseWord(typed) === "" ? STANDARD : parseDifficulty(typed);
    if (difficulty) return accept(difficulty);
    return refuse("unclear", "That is unclear. Type 1, 2, 3 or 4, or a name such as easy.");
  });
}

export async function askYesOrNo(input: Input, question: string): Promise<boolean> {
  const yes = await askUntilClear(input, `${question} [y/n] `, (typed) => {
    const word = parseWord(typed);
    if (["y", "yes", "n", "no"].includes(word)) return accept(word.startsWith("y"));
    return refuse("unclear", "Please answer y or n.");
  });
  return yes ?? false;
}

export function askHiddenNumber(input: Input, range: Range): Promise<number | undefined> {
  say(`Player 1, type a number from ${range.min} to ${range.max}. It will not be shown.`);
  return askUntilClear(input, "Number: ", (typed) => parseGuess(typed, range), true);
}
