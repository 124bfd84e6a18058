// `guess judge`.

import { existsSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { size } from "../../core/game/range.js";
import type { Range } from "../../core/game/vocabulary.js";
import { STANDARD } from "../../core/modes/difficulty.js";
import type { Options } from "../../core/modes/options.js";
import { readTerms } from "../../core/modes/setup.js";
import { PLAIN } from "../../core/numbers/write.js";
import { quoted } from "../../core/text/safe.js";
import { numberArgument, orUsageError } from "../io/arguments.js";
import { Failure, usageError } from "../io/failure.js";
import { print } from "../io/output.js";
import { exitOnSignals } from "../io/signals.js";
import { runExam, tasksFor } from "../judge/exam.js";
import { jsonReport, showReport, showTrial } from "../judge/report.js";
import { type Exam, USUAL_TIMEOUT, usualLimit } from "../judge/trial.js";
import { cannotStartText } from "../judge/words.js";

export interface JudgeOptions {
  readonly timeout?: string;
  readonly jobs?: string;
  readonly json?: boolean;
}

const ALLOWED_JOBS: Range = { min: 1, max: 256 };
const LONGEST_TIMEOUT = 3600;

export async function judge(
  command: string[],
  options: Options,
  given: JudgeOptions,
): Promise<void> {
  const [name] = command;
  if (!name) throw usageError("The bot's command is empty.");
  const { rules: read } = orUsageError(readTerms({ rules: STANDARD.range }, options));
  const rules = { min: read.min, max: read.max, limit: read.limit ?? usualLimit(read) };
  const exam: Exam = { command, rules, timeoutSeconds: readSeconds(given.timeout) };
  const jobs =
    given.jobs === undefined
      ? availableParallelism()
      : numberArgument("--jobs", given.jobs, ALLOWED_JOBS);
  const tasks =
    options.number === undefined
      ? tasksFor(rules)
      : [numberArgument("--number", options.number, rules)];

  exitOnSignals();
  const progress = showProgress(tasks.length);
  const trials = await runExam(exam, tasks, jobs, progress.advance)
    .catch((error: unknown) => {
      const isFile = existsSync(name) && statSync(name).isFile();
      throw new Failure(cannotStartText(name, error, isFile));
    })
    .finally(progress.clear);
  process.exitCode = trials.some(({ fault }) => fault) ? 1 : 0;

  if (given.json) print(jsonReport(trials, exam));
  else if (options.number === undefined) showReport(trials, exam, tasks.length < size(rules));
  else for (const trial of trials) showTrial(trial, exam);
}

function readSeconds(typed: string | undefined): number {
  if (typed === undefined) return USUAL_TIMEOUT;
  const seconds = /^\s*(\d+|\d*[.,]\d+)\s*$/.test(typed) ? Number(typed.replace(",", ".")) : 0;
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw usageError(
    `--timeout ${quoted(typed)} must be a number of seconds, above 0 and at most ${LONGEST_TIMEOUT}.`,
  );
}

/** On stderr, and only where that is a terminal. */
function showProgress(games: number): { advance: () => void; clear: () => void } {
  let played = 0;
  const text = (): string => `Played ${PLAIN.count(played)} of ${PLAIN.count(games)}`;
  const draw = (line: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`${line}\r`);
  };
  draw(text());
  return {
    advance() {
      played += 1;
      draw(text());
    },
    clear: () => draw(" ".repeat(text().length)),
  };
}
