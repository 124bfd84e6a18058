// The judge's report, for programs.

import { printable } from "../../core/text/safe.js";
import { print } from "../io/output.js";
import { adviceText } from "./advice.js";
import { diagnose } from "./diagnosis.js";
import type { Run } from "./exam.js";
import { failuresIn, marksFor, warningsIn } from "./marks.js";
import type { Exam, Fault, Warning } from "./trial.js";
import { roundOf } from "./trial.js";
import { faultText, stderrLines, warningText } from "./words.js";

/** `more` is the text for people, and why the bot could not be started, if so. */
export function printJson(
  run: Run,
  exam: Exam,
  more: { readonly report: string; readonly error?: string },
): void {
  const diagnosis = diagnose(run, exam);
  const advice = diagnosis ? adviceText(diagnosis, exam) : null;
  const withStderr = (text: string, ending: Fault | Warning): string =>
    [text, ...stderrLines(ending)].join("\n");
  const warnings = warningsIn(run).map(({ number, lie, warning }) => ({
    number,
    lie,
    cause: warning.cause,
    message: withStderr(warningText(warning, number), warning),
  }));
  const failures = failuresIn(run).map((trial) => {
    const { number, lie, isDevious: devious, fault } = trial;
    const facts = withStderr(faultText(fault, roundOf(trial, exam), exam), fault);
    const message = fault.cause === diagnosis?.trial.fault.cause ? `${facts}\n${advice}` : facts;
    return { number, lie, devious, cause: fault.cause, guesses: [...trial.guesses], message };
  });
  print(printable(JSON.stringify({ ...marksFor(run, exam), advice, warnings, ...more, failures })));
}
