// The options that `judge`, `check` and `mark` share.

import { availableParallelism } from "node:os";
import { numberArgument } from "../../cli/io/arguments.js";
import { usageError } from "../../cli/io/failure.js";
import type { Range } from "../../core/game/types.js";
import { quoted } from "../../core/text/safe.js";

export interface ProgramFlags {
  readonly timeout?: string;
  readonly jobs?: string;
  readonly json?: boolean;
}

export const DEFAULT_TIMEOUT = 5;
const MAX_TIMEOUT = 3600;
const ALLOWED_JOBS: Range = { min: 1, max: 256 };

export function readJobs({ jobs }: ProgramFlags): number {
  return jobs === undefined ? availableParallelism() : numberArgument("--jobs", jobs, ALLOWED_JOBS);
}

export function readSeconds({ timeout: typed }: ProgramFlags): number {
  if (typed === undefined) return DEFAULT_TIMEOUT;
  const seconds = /^\s*(\d+|\d*[.,]\d+)\s*$/.test(typed) ? Number(typed.replace(",", ".")) : 0;
  if (seconds > 0 && seconds <= MAX_TIMEOUT) return seconds;
  throw usageError(
    `--timeout ${quoted(typed)} must be a number of seconds, above 0 and at most ${MAX_TIMEOUT}.`,
  );
}
