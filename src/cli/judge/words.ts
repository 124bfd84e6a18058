// What the judge says. A bot's own text comes out only quoted or made printable.

import type { JudgedTurn } from "../../core/coach/review.js";
import { size, stretches } from "../../core/game/range.js";
import { STANDARD } from "../../core/modes/difficulty.js";
import { figure, PLAIN } from "../../core/numbers/write.js";
import { splitLines } from "../../core/text/lines.js";
import { printable, quoted } from "../../core/text/safe.js";
import type { Board } from "../../core/variants/board.js";
import { codeOf, reasonFor } from "../io/failure.js";
import { type Marks, type Slip, slipsIn } from "./exam.js";
import { type Exam, type Fault, type Trial, USUAL_TIMEOUT, usualLimit } from "./trial.js";

const write = PLAIN;
const STRETCHES_LISTED = 12;
const STDERR_LINES = 6;
const LONGEST_STDERR_LINE = 200;

const FAULT_TITLES: Readonly<Record<Fault["cause"], string>> = {
  "too-many-guesses": "Too many guesses",
  "not-a-guess": "Not a guess",
  exited: "Exited too early",
  timeout: "Timeout",
};

export function stderrLines(fault: Fault): string[] {
  if (fault.cause !== "exited") return [];
  const lines = [...splitLines(fault.stderr)]
    .filter((line) => line.trim() !== "")
    .slice(-STDERR_LINES);
  return lines.map(
    (line) => `  ${printable(line.replaceAll("\t", "  ").slice(-LONGEST_STDERR_LINE))}`,
  );
}

export function faultText(fault: Fault, board: Board, exam: Exam): string {
  switch (fault.cause) {
    case "too-many-guesses": {
      const limit = `It did not find the number in ${write.guesses(exam.rules.limit)}.`;
      return [limit, ...Array.from(slipsIn(board), slipText)].join(" ");
    }
    case "not-a-guess": {
      const { min, max } = exam.rules;
      if (fault.refusal.cause === "out-of-range") {
        return `It printed ${fault.line}, which is outside the range ${write.range({ min, max })}. Check its bounds. If that was debugging, it belongs on stderr.`;
      }
      return `It printed ${fault.line}, which is not a whole number. Prompts and debugging belong on stderr.`;
    }
    case "exited": {
      const how =
        typeof fault.status === "number"
          ? `exited with status ${fault.status}`
          : `was ended by ${fault.status}`;
      const text = `It ${how} before it was told "correct".`;
      return stderrLines(fault).length > 0 ? `${text} Its stderr ends:` : text;
    }
    case "timeout": {
      const wait = `No guess came within ${write.count(exam.timeoutSeconds, "second")}.`;
      const printed = fault.unfinished
        ? ` It printed ${quoted(fault.unfinished)} with no newline after it.`
        : "";
      return `${wait}${printed} It may need to flush its output after each guess, or be waiting to read first. The run stopped here.`;
    }
  }
}

function slipText(slip: Slip): string {
  const [turn, guess] = [write.count(slip.place + 1), write.number(slip.turn.guess)];
  switch (slip.kind) {
    case "repeat":
      return `It repeats a guess: ${guess}, on turn ${turn}.`;
    case "wrong-way": {
      const { min, max } = slip.turn.candidates;
      const known =
        slip.turn.guess < min
          ? `higher than ${write.number(min - 1)}`
          : `lower than ${write.number(max + 1)}`;
      return `It goes the wrong way on turn ${turn}: ${guess}, when the number is ${known}.`;
    }
    case "lost-win":
      return `On turn ${turn}, ${guess} gave away a certain win: the best was ${write.range(slip.turn.best)}.`;
  }
}

export const SLIP_POINTERS: Readonly<Record<Slip["kind"], string>> = {
  repeat: "repeated",
  "wrong-way": "wrong way",
  "lost-win": "too far off",
};

export const FAULT_POINTERS: Readonly<Record<Fault["cause"], string>> = {
  "too-many-guesses": "out of guesses",
  "not-a-guess": "not a guess",
  exited: "exited",
  timeout: "no guess came",
};

export function marksLines(marks: Marks, isSample: boolean): string[] {
  const { found, games, mean, worst } = marks;
  const range = write.range(marks);
  let headline = `Found ${write.count(found)} of ${write.count(size(marks), "number")} in ${range}.`;
  if (isSample || !marks.exhaustive)
    headline = `Found ${write.count(found)} of the ${write.count(games, "number")} tried in ${range}.`;
  if (mean === null || worst === null) return [headline];
  return [
    headline,
    `Mean guesses: ${figure(mean)}. Par is ${figure(marks.par)}.${isSample ? " The mean is an estimate, from a sample." : ""}`,
    `Worst: ${write.guesses(worst)}. The least possible is ${write.count(marks.worstCase)}.`,
  ];
}

export function costliestText({ guess, candidates, best, cost }: JudgedTurn): string {
  return `Its costliest guess was ${write.number(guess)}, out of ${write.range(candidates)}, where the best was ${write.range(best)}. On average that adds ${figure(cost) === "0" ? "under 0.01" : figure(cost)} guesses.`;
}

export function replayCommand({ command, rules, timeoutSeconds }: Exam, number: number): string {
  const { min, max, limit } = rules;
  const options = [
    min !== STANDARD.range.min && `--min ${min}`,
    max !== STANDARD.range.max && `--max ${max}`,
    limit !== usualLimit(rules) && `--limit ${limit}`,
    timeoutSeconds !== USUAL_TIMEOUT && `--timeout ${timeoutSeconds}`,
  ];
  const words = command.map((word) =>
    /^[\w./:=@%+,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`,
  );
  return printable(
    ["guess judge", ...options.filter(Boolean), `--number ${number} --`, ...words].join(" "),
  );
}

/** `isFile` is whether the name, taken as a path, is that of a file. */
export function cannotStartText(name: string, error: unknown, isFile: boolean): string {
  const cannot = `Cannot start "${name}".`;
  const byProgram = "name the program that runs it, as in: python3 bot.py";
  if (isFile && !/[\\/]/.test(name)) {
    return `${cannot} For the file in this folder, write ./${name}, or ${byProgram}`;
  }
  if (isFile && codeOf(error) === "EACCES") {
    return `${cannot} It is not marked as a program. Use chmod +x on it, or ${byProgram}`;
  }
  if (isFile && codeOf(error) === "ENOENT") {
    return `${cannot} Its #! line names no program here, or has a Windows line end. Mend that line, or ${byProgram}`;
  }
  const advice = /\s/.test(name)
    ? "Give the program and its arguments as separate words, with no quotes around them all."
    : "Name a program, as in: python3 bot.py, or ./bot";
  return `${cannot} ${reasonFor(error)} ${advice}`;
}

export function trialText({ number, guesses, fault }: Trial): string {
  if (fault) return `The bot did not find ${write.number(number)}.`;
  return `The bot found ${write.number(number)} in ${write.guesses(guesses.length)}.`;
}

export function groupText(cause: Fault["cause"], trials: readonly Trial[]): string {
  const title = FAULT_TITLES[cause];
  const numbers = trials.filter(({ isDevious }) => !isDevious).map(({ number }) => number);
  if (numbers.length === 0) return `${title}, against the devious host`;
  const runs = stretches(numbers).map(write.range);
  const listed = runs.length > STRETCHES_LISTED ? [...runs.slice(0, STRETCHES_LISTED), "…"] : runs;
  const devious = numbers.length < trials.length ? "against the devious host and " : "";
  return `${title}, ${devious}on ${write.count(numbers.length, "number")}: ${listed.join(", ")}`;
}

export function skippedTurnsText(count: number): string {
  return `(${write.count(count, "more turn")})`;
}
