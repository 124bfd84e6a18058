import { MAX_NUMBERS } from "../liar/candidates.js";
import { type Formatter, GROUPED, stepText } from "../numbers/format.js";
import { ALLOWED_PARTS } from "../numbers/step.js";
import { wrongValueText } from "../numbers/words.js";
import { quoted } from "../text/safe.js";
import { MAX_LINE_LENGTH } from "../text/typed.js";
import type { Terms } from "../variants/board.js";
import type { OptionName } from "./options.js";
import type { OptionProblem } from "./setup.js";

/** How a front end names an option: "--min" in the terminal. */
export type Label = (option: OptionName) => string;

export function optionProblemText(problem: OptionProblem, label: Label, format: Formatter): string {
  const name = label(problem.option);
  switch (problem.cause) {
    case "number":
      return wrongValueText(name, problem.typed, problem.refusal, format);
    case "unclear-difficulty":
      return `${name} ${quoted(problem.typed)} is unclear. Choose easy, standard, hard or expert.`;
    case "not-a-date":
      return `${name} ${quoted(problem.typed)} is not a real date written as YYYY-MM-DD.`;
    case "future-date":
      return `${name} ${quoted(problem.typed)} is in the future. The latest puzzle is tomorrow's.`;
    case "min-above-max": {
      const [min, max] = [problem.range.min, problem.range.max].map(format.on(problem.step).number);
      const order = `${label("min")} (${min}) is above ${label("max")} (${max}).`;
      return problem.unset ? `${order} Set ${label(problem.unset)} too.` : order;
    }
    case "two-origins":
      return `${name} and ${label(problem.other)} cannot be used together: each decides the number.`;
    case "not-a-step":
      return `${name} ${quoted(problem.typed)} must divide 1 into 2 to ${GROUPED.count(ALLOWED_PARTS.max)} equal parts, as 0.1, 0.25 or 1/8 does.`;
    case "two-ranges":
      return `${name} and ${label(problem.other)} cannot be used together: each decides the range.`;
    case "needs":
      return `${name} needs ${label(problem.other)}.`;
    case "too-many-for-liar":
      return `${name} gives ${GROUPED.count(problem.count)} numbers, and a game with a lie has at most ${GROUPED.count(MAX_NUMBERS)} numbers.`;
    case "seed-length":
      return `${name} needs 1 to ${GROUPED.count(MAX_LINE_LENGTH)} characters.`;
  }
}

/** Such as "0 to 3 in steps of 1/8, 5 guesses". */
export function termsText({ rules, step }: Terms, formatter: Formatter): string {
  const [min, max] = [rules.min, rules.max].map(formatter.on(step).number);
  const steps = step ? ` in steps of ${stepText(step)}` : "";
  return `${min} to ${max}${steps}${rules.limit ? `, ${formatter.guesses(rules.limit)}` : ""}`;
}
