// Turns a student's results into points. A row that needs a person's judgement stays blank.

import { runInNewContext } from "node:vm";
import type { AssignmentFile } from "../assignments/file.js";
import type { RubricRow } from "../assignments/schema.js";
import type { RequirementJson } from "../check/report.js";

export interface TestResults {
  readonly results: readonly RequirementJson[];
  /** How many different errors were seen. */
  readonly errors?: number;
}

/** A student's code without its comments, and also without its strings. */
export type Code = Readonly<Record<"source" | "code", string>>;

export interface Score {
  readonly name: string;
  readonly maxPoints: number;
  /** Undefined if the instructor must decide. */
  readonly points?: number;
  /** The requirements that the row depends on, and of those the unknown ones that leave it blank. */
  readonly needs: readonly string[];
  readonly unknown: readonly string[];
  /** The question of the level that was reached, or a pattern that could not be looked for. */
  readonly ask?: string;
  readonly unsearched?: string;
  /** A pattern that a higher level required, and that the student's code lacks. */
  readonly missing?: string;
}

/** The columns of marks.csv that are not rows of the rubric. */
export const OWN_COLUMNS = ["Student", "ID", "Total", "Late", "To do", "Notes", "Comment"];
/** A pattern that backtracks could otherwise freeze the marking. */
const PATTERN_LIMIT_MS = 1000;

/** With no rubric, each requirement is worth a point. A name that is taken gets a number. */
export function rubricOf({ rubric, requirements }: AssignmentFile): RubricRow[] {
  const taken = new Set(OWN_COLUMNS);
  return (
    rubric ?? requirements.map((id) => ({ name: id, levels: [{ points: 1, needs: [id] }] }))
  ).map((row) => {
    let { name } = row;
    for (let copy = 2; taken.has(name); copy++) name = `${row.name} (${copy})`;
    taken.add(name);
    return { ...row, name };
  });
}

/** `code` is undefined if we know none of the program's languages. */
export function scoreOn(
  { name, levels }: RubricRow,
  { results, errors }: TestResults,
  code: Code | undefined,
): Score {
  const maxPoints = Math.max(...levels.map(({ points = 0 }) => points));
  const needs = levels.flatMap((level) => [
    ...level.needs,
    ...(level["max-errors"] === undefined ? [] : ["errors"]),
  ]);
  const resultOf = (id: string): string =>
    results.find((each) => each.id === id)?.result ?? "unknown";
  let missing: string | undefined;
  for (const level of levels) {
    const maxErrors = level["max-errors"];
    if (
      level.needs.some((id) => resultOf(id) === "fail") ||
      (errors ?? 0) > (maxErrors ?? Infinity)
    )
      continue;
    const found = (["source", "code"] as const).map(
      (kind) => !level[kind] || matches(level[kind], code?.[kind]),
    );
    const about = level.about ?? `the pattern ${(level.source ?? level.code)?.source}`;
    if (found.includes(false)) {
      missing ??= about;
      continue;
    }
    const unknown = level.needs.filter((id) => resultOf(id) === "unknown");
    if (maxErrors !== undefined && errors === undefined) unknown.push("errors");
    const unsearched = found.includes(undefined) ? about : undefined;
    const isDecided = unknown.length === 0 && !unsearched;
    return {
      name,
      maxPoints,
      needs,
      unknown,
      unsearched,
      missing,
      ...(isDecided && { points: level.points, ask: level.ask }),
    };
  }
  return { name, maxPoints, needs, points: 0, unknown: [], missing };
}

/** Undefined if there is no text, or if the search takes too long. */
function matches(pattern: RegExp, text: string | undefined): boolean | undefined {
  try {
    return text === undefined
      ? undefined
      : runInNewContext("pattern.test(text)", { pattern, text }, { timeout: PATTERN_LIMIT_MS });
  } catch {
    return undefined;
  }
}

/** Undefined unless every row has its points. */
export function totalOf(points: readonly (number | undefined)[]): number | undefined {
  if (points.length === 0 || points.includes(undefined)) return undefined;
  return Number(points.reduce((sum: number, each = 0) => sum + each, 0).toFixed(4));
}
