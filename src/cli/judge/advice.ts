// The sentence that opens a failed run: the likeliest bug, and its fix.

import { join } from "node:path";
import { PLAIN } from "../../core/numbers/write.js";
import { printable } from "../../core/text/safe.js";
import { WINDOWS_LINE_ENDS } from "../programs/words.js";
import type { Diagnosis } from "./diagnosis.js";
import type { Exam } from "./trial.js";

const write = PLAIN;

/** The bundle is two folders below the manual, in a clone and in an install alike. */
const MANUAL = join(__dirname, "..", "..", "docs", "bots.md");

export function adviceText({ bug, trial }: Diagnosis, exam: Exam): string {
  const { guesses } = trial;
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
      return 'One number was left, and your bot stopped without guessing it. It must guess until it hears "correct": loop while low <= high, and not low < high.';
    case "stops-early":
      return 'Your bot ended with numbers still left. It must print a guess, read the answer, and repeat until it hears "correct".';
    case "crashes":
      return "Your bot crashed. Replay the game below with the same answers, and start from its last error message, if it left one.";
    case "fraction":
      return "Your bot prints a decimal, and a guess is a whole number. Divide in whole numbers: (low + high) // 2 in Python, or Math.floor((low + high) / 2) in JavaScript.";
    case "out-of-range":
      return `Your bot guesses outside ${write.range(exam.rules)}. Take its first bounds from GUESS_MIN and GUESS_MAX, or give the judge its range with --min and --max, and check that the bounds never cross.`;
    case "prompt":
      return 'Your bot prints a prompt where its guesses go, as input("…") and input(guess) do. Print each guess on a line of its own, with its line end, and then read with no prompt, as in: input()';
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
      return `Your bot stopped on guess ${write.count(guesses.length + 1)}, after ${write.guesses(guesses.length)} had come through. Look for a loop that never ends there, or for a second read of the answer.`;
    case "silent":
      return "No guess ever came. Flush the output after each guess, and print the first guess before reading anything. If the bot only starts slowly, as Java does from source, raise --timeout.";
    case "starts-slowly":
      return "In some games your bot was too slow to make its first guess. Raise --timeout, or lower --jobs, or compile it beforehand.";
    case "repeat":
      return "Your bot repeats a guess. Move the bound past a guess that missed: low = guess + 1, or high = guess - 1.";
    case "wrong-way":
      return "Your bot guesses numbers that the answers have ruled out. Keep the lowest and the highest number that are still possible, and guess between them.";
    case "too-slow":
      return exam.variant.liar
        ? "Your bot needs more guesses than the limit. Let each guess test the old answers too, and choose it so that both answers leave about the same work."
        : "Your bot needs more guesses than the limit. Guess the middle of the numbers that are left, so that each answer halves them.";
  }
}
