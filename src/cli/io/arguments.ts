// Parses command-line values, and throws a usage error for an invalid one.

import type { Checked } from "../../core/game/checked.js";
import type { Range } from "../../core/game/types.js";
import type { OptionProblem } from "../../core/modes/setup.js";
import { optionProblemText } from "../../core/modes/words.js";
import { PLAIN } from "../../core/numbers/format.js";
import { readNumber } from "../../core/numbers/read.js";
import type { Step } from "../../core/numbers/step.js";
import { wrongValueText } from "../../core/numbers/words.js";
import { usageError } from "./failure.js";

export function orUsageError<Value>(read: Checked<Value, OptionProblem>): Value {
  if (read.ok) return read.value;
  throw usageError(optionProblemText(read, (option) => `--${option}`, PLAIN));
}

export function numberArgument(name: string, typed: string, allowed: Range, step?: Step): number {
  const number = readNumber(typed, allowed, step);
  if (number.ok) return number.value;
  throw usageError(wrongValueText(name, typed, number, PLAIN));
}
