// The advice that opens a failed run's report: the bug if it is clear, or else what the bot did.

import { join } from "node:path";
import { PLAIN } from "../../core/numbers/format.js";
import { printable } from "../../core/text/safe.js";
import { WINDOWS_LINE_ENDS } from "../programs/words.js";
import type { Diagnosis } from "./diagnosis.js";
import type { JudgeConfig } from "./game.js";

const format = PLAIN;

/** This file is built into dist/commands/, both in a clone and in an installed package. */
const MANUAL = join(__dirname, "..", "..", "docs", "bots.md");

export function adviceText({ bug, botGame }: Diagnosis, config: JudgeConfig): string {
  const { guesses } = botGame;
  switch (bug) {
    case "windows-line-ends":
      return WINDOWS_LINE_ENDS;
    case "compiles-itself":
      return "The command compiles the bot again for each game, and games that run at once overwrite it. Compile it first and judge the result, or use --jobs 1.";
    case "swapped":
      return 'Your bot has "higher" and "lower" swapped. They say where the number is: after "higher", guess a higher number, and after "lower", a lower one.';
    case "believes-every-answer":
      return "Your bot believes every answer, so after a lie it never looks where the number is. Rule a number out only once two answers are against it.";
    case "stops-one-early":
      return `One number was left, and your bot stopped. It never guessed ${format.number(botGame.number)}.`;
    case "misses-an-end":
      return `Your bot repeats a guess beside the end of the range. It never guessed ${format.number(botGame.number)}.`;
    case "stops-early":
      return 'Your bot ended with numbers still left. It must print a guess, read the answer, and repeat until it hears "correct".';
    case "crashes":
      return "Your bot crashed. Replay the game below with the same answers, and start from its last error message, if it left one.";
    case "fraction":
      return "Your bot prints a decimal, and a guess is a whole number. Divide in whole numbers: (low + high) // 2 in Python, or Math.floor((low + high) / 2) in JavaScript.";
    case "always-higher":
    case "always-lower":
      return `It went ${bug === "always-higher" ? "higher" : "lower"} after both "higher" and "lower".`;
    case "ignores-answer":
      return "It made the same guess again, though it was told that guess was wrong.";
    case "first-out-of-range":
      return `Your bot guesses outside ${format.range(config.rules)} at once: check how it works out its first guess. The range is in GUESS_MIN and GUESS_MAX, and --min and --max set it.`;
    case "out-of-range":
      return `After guessing ${format.number(guesses.at(-1) ?? 0)}, it guessed outside ${format.range(config.rules)}: check how it works out the next guess.`;
    case "no-line-end":
      return "It printed a guess with no line end after it, so the guess never arrived. End each guess with a newline, and flush.";
    case "prompt":
      return "Your bot prints a prompt where its guesses go. Print each guess on a line of its own, and then read the answer with no prompt.";
    case "talks-to-a-person":
      return [
        "Your bot talks to a person, and the judge takes only numbers. The whole protocol is:",
        "  1. Print a guess, alone on a line.",
        "  2. Read a line: higher, lower or correct. Go back to 1 until it is correct.",
        `There is a starter to copy in ${printable(MANUAL)}`,
        "If your program is the one that picks the number, use guess check.",
      ].join("\n");
    case "debugging":
      return "Your bot prints something other than a guess. Debugging belongs on stderr, and --number shows it there among the turns.";
    case "hangs":
      return `Your bot stopped on guess ${format.count(guesses.length + 1)}, after ${format.guesses(guesses.length)} had come through. Look for a loop that never ends there, or for a second read of the answer.`;
    case "silent":
      return "No guess ever came. End each guess with a newline and flush it, and print the first guess before reading anything. If the bot only starts slowly, as Java does from source, raise --timeout.";
    case "starts-slowly":
      return "In some games your bot was too slow to make its first guess. Raise --timeout, or lower --jobs, or compile it beforehand.";
    case "repeat":
      return "Your bot repeats a guess. Move the bound past a guess that missed: low = guess + 1, or high = guess - 1.";
    case "wrong-way":
      return "Your bot guesses numbers that the answers have ruled out. Keep the lowest and the highest number that are still possible, and guess between them.";
    case "too-slow":
      return config.variant.liar
        ? "Your bot needs more guesses than the limit. Let each guess test the old answers too, and choose it so that both answers leave about the same work."
        : "Your bot needs more guesses than the limit. Guess the middle of the numbers that are left, so that each answer halves them.";
  }
}
