// The judge's report, for programs.

import { print } from "../../cli/io/output.js";
import { printable } from "../../core/text/safe.js";
import { adviceText } from "./advice.js";
import { diagnose } from "./diagnosis.js";
import { type Fault, type JudgeConfig, roundOf, type Warning } from "./game.js";
import type { JudgeRun } from "./run.js";
import { failuresIn, type Summary, summaryOf, warningsIn } from "./summary.js";
import { faultText, stderrLines, warningText } from "./words.js";

/** The fields that `guess mark` reads. */
export interface JudgeJson extends Summary {
  readonly advice: string | null;
  readonly report: string;
  readonly failures: readonly {
    readonly cause: Fault["cause"];
    readonly guesses: readonly number[];
  }[];
}

/** `more` holds the readable report and, if the bot could not be started, the reason. */
export function printJson(
  run: JudgeRun,
  config: JudgeConfig,
  more: { readonly report: string; readonly error?: string },
): void {
  const diagnosis = diagnose(run, config);
  const advice = diagnosis ? adviceText(diagnosis, config) : null;
  const withStderr = (text: string, ending: Fault | Warning): string =>
    [text, ...stderrLines(ending)].join("\n");
  const warnings = warningsIn(run).map(({ number, lie, warning }) => ({
    number,
    lie,
    cause: warning.cause,
    message: withStderr(warningText(warning, number), warning),
  }));
  const failures = failuresIn(run).map((botGame) => {
    const { number, lie, isDevious: devious, fault } = botGame;
    const facts = withStderr(faultText(fault, roundOf(botGame, config), config), fault);
    const message = fault.cause === diagnosis?.botGame.fault.cause ? `${facts}\n${advice}` : facts;
    return { number, lie, devious, cause: fault.cause, guesses: [...botGame.guesses], message };
  });
  const json = { ...summaryOf(run, config), advice, warnings, ...more, failures };
  print(printable(JSON.stringify(json satisfies JudgeJson)));
}
