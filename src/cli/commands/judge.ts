// `guess judge`.

import { size } from "../../core/game/range.js";
import { STANDARD } from "../../core/modes/difficulty.js";
import type { Options } from "../../core/modes/options.js";
import { readOrigin, readTerms } from "../../core/modes/setup.js";
import { type JudgeConfig, playGame } from "../../course/judge/game.js";
import { printJson } from "../../course/judge/json.js";
import { defaultLimit } from "../../course/judge/policy.js";
import { botGameLines, reportLines } from "../../course/judge/report.js";
import { firstTasks, type JudgeRun, playAllGames } from "../../course/judge/run.js";
import { newStderrLog } from "../../course/judge/stderr-log.js";
import { type ProgramFlags, readJobs, readSeconds } from "../../course/programs/options.js";
import { cannotStartText } from "../../course/programs/words.js";
import { orUsageError } from "../io/arguments.js";
import { Failure, usageError } from "../io/failure.js";
import { FILE_WIDTH, type Line, show, textOf, width } from "../io/output.js";
import { exitOnSignals } from "../io/signals.js";

export async function judge(
  command: string[],
  options: Options,
  given: ProgramFlags,
): Promise<void> {
  const [name] = command;
  if (!name) throw usageError("The bot's command is empty.");
  const terms = orUsageError(readTerms({ rules: STANDARD.range }, options));
  const origin = orUsageError(readOrigin(options, terms));
  const { variant } = terms;
  const { min, max, limit = defaultLimit(terms.rules, variant) } = terms.rules;
  const config: JudgeConfig = {
    command,
    rules: { min, max, limit },
    variant,
    timeoutSeconds: readSeconds(given),
  };
  const jobs = readJobs(given);

  exitOnSignals();
  const judging =
    origin.kind === "number"
      ? judgeOne(config, origin.number, origin.lie ?? 0)
      : judgeAll(config, jobs);
  const { run, lines } = await judging.catch((cause: unknown) => {
    const error = cannotStartText(name, cause, "bot");
    // With --json, print a report even now, so that a marking script gets one for every student.
    if (given.json)
      printJson(
        {
          botGames: [],
          isSample: true,
          notPlayed: origin.kind === "number" ? 1 : firstTasks(config).length,
        },
        config,
        { error, report: `${error}\n` },
      );
    throw new Failure(error);
  });
  process.exitCode = run.botGames.some(({ fault }) => fault) ? 1 : 0;
  if (given.json) printJson(run, config, { report: textOf(lines(FILE_WIDTH)) });
  else show(lines(width()));
}

interface JudgeResult {
  readonly run: JudgeRun;
  readonly lines: (columns: number) => Iterable<Line>;
}

async function judgeAll(config: JudgeConfig, jobs: number): Promise<JudgeResult> {
  const run = await playAllGames(config, jobs);
  return { run, lines: (columns) => reportLines(run, config, columns) };
}

async function judgeOne(config: JudgeConfig, number: number, lie: number): Promise<JudgeResult> {
  const log = newStderrLog();
  const botGame = await playGame(
    config,
    { number, lie },
    { waitsForExit: true, onStderr: log.add },
  );
  const run = { botGames: [botGame], isSample: size(config.rules) > 1, notPlayed: 0 };
  return { run, lines: (columns) => botGameLines(run, botGame, config, log, columns) };
}
