// `guess judge`.

import { size } from "../../core/game/range.js";
import { STANDARD } from "../../core/modes/difficulty.js";
import type { Options } from "../../core/modes/options.js";
import { readOrigin, readTerms } from "../../core/modes/setup.js";
import { orUsageError } from "../io/arguments.js";
import { Failure, usageError } from "../io/failure.js";
import { FILE_WIDTH, type Line, show, textOf, width } from "../io/output.js";
import { exitOnSignals } from "../io/signals.js";
import type { Run } from "../judge/exam.js";
import { firstTasks, runExam } from "../judge/exam.js";
import { printJson } from "../judge/json.js";
import { reportLines, trialLines } from "../judge/report.js";
import { newStderrLog } from "../judge/stderr-log.js";
import type { Exam } from "../judge/trial.js";
import { runTrial, usualLimit } from "../judge/trial.js";
import type { RunOptions } from "../programs/options.js";
import { readJobs, readSeconds } from "../programs/options.js";
import { cannotStartText } from "../programs/words.js";

export async function judge(command: string[], options: Options, given: RunOptions): Promise<void> {
  const [name] = command;
  if (!name) throw usageError("The bot's command is empty.");
  const terms = orUsageError(readTerms({ rules: STANDARD.range }, options));
  const origin = orUsageError(readOrigin(options, terms));
  const { variant } = terms;
  const { min, max, limit = usualLimit(terms.rules, variant) } = terms.rules;
  const exam: Exam = {
    command,
    rules: { min, max, limit },
    variant,
    timeoutSeconds: readSeconds(given),
  };
  const jobs = readJobs(given);

  exitOnSignals();
  const judging =
    origin.kind === "number"
      ? judgeOne(exam, origin.number, origin.lie ?? 0)
      : judgeAll(exam, jobs);
  const { run, lines } = await judging.catch((cause: unknown) => {
    const error = cannotStartText(name, cause, "bot");
    // A gradebook needs a row for this student too.
    if (given.json)
      printJson(
        {
          trials: [],
          isSample: true,
          notPlayed: origin.kind === "number" ? 1 : firstTasks(exam).length,
        },
        exam,
        { error, report: `${error}\n` },
      );
    throw new Failure(error);
  });
  process.exitCode = run.trials.some(({ fault }) => fault) ? 1 : 0;
  if (given.json) printJson(run, exam, { report: textOf(lines(FILE_WIDTH)) });
  else show(lines(width()));
}

interface Judged {
  readonly run: Run;
  readonly lines: (columns: number) => Iterable<Line>;
}

async function judgeAll(exam: Exam, jobs: number): Promise<Judged> {
  const run = await runExam(exam, jobs);
  return { run, lines: (columns) => reportLines(run, exam, columns) };
}

async function judgeOne(exam: Exam, number: number, lie: number): Promise<Judged> {
  const log = newStderrLog();
  const trial = await runTrial(exam, { number, lie }, { isPatient: true, onStderr: log.add });
  const run = { trials: [trial], isSample: size(exam.rules) > 1, notPlayed: 0 };
  return { run, lines: (columns) => trialLines(run, trial, exam, log, columns) };
}
