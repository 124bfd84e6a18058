// The judge's report, for programs.

import { printable } from "../../core/text/safe.js";
import { emit, print } from "../io/output.js";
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
  const head = JSON.stringify({
    ...marksFor(run, exam),
    advice,
    warnings,
    ...more,
  });
  // One failure at a time, since together they can hold two million guesses.
  emit(`${printable(head.slice(0, -1))},"failures":[`);
  for (const [place, trial] of failuresIn(run).entries()) {
    const { number, lie, isDevious: devious, fault } = trial;
    const facts = withStderr(faultText(fault, roundOf(trial, exam), exam), fault);
    const message = fault.cause === diagnosis?.trial.fault.cause ? `${facts}\n${advice}` : facts;
    const failure = {
      number,
      lie,
      devious,
      cause: fault.cause,
      guesses: [...trial.guesses],
      message,
    };
    emit(`${place > 0 ? "," : ""}${printable(JSON.stringify(failure))}`);
  }
  print("]}");
}
