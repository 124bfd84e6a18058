// Turns a student's results into points. A row that needs a person's judgement stays blank.

import { runInNewContext } from "node:vm";
import type { AssignmentFile } from "../assignments/file.js";
import type { RubricRow } from "../assignments/schema.js";
import type { RequirementJson } from "../check/report.js";
import { OWN_COLUMNS } from "./sheet.js";

export interface TestResults {
  readonly results: readonly RequirementJson[];
  /** How many different errors were seen. */
  readonly errors?: number;
  /** Whether the code has each of the rubric's patterns. One that was not looked for is missing. */
  readonly patterns?: Readonly<Record<string, boolean | undefined>>;
}

/** A student's code without its comments, and also without its strings. */
export type Code = Readonly<Record<"source" | "code", string>>;

export interface Score {
  /** Undefined if the instructor must decide. */
  readonly points?: number;
  /** The requirements that kept a higher level from holding, and those that leave the row blank. */
  readonly faults?: readonly string[];
  readonly unknown: readonly string[];
  /** The question of the level that was reached, or a pattern that could not be looked for. */
  readonly ask?: string;
  readonly unsearched?: string;
  /** A pattern that a higher level required, and that the student's code lacks. */
  readonly missing?: string;
}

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

/** A row that only asks has no maximum. */
export function maxOf({ levels }: Pick<RubricRow, "levels">): number {
  const all = levels.flatMap(({ points }) => points ?? []);
  return all.length > 0 ? Math.max(...all) : Infinity;
}

function patternsOf(
  level: RubricRow["levels"][number],
): { key: string; kind: keyof Code; pattern: RegExp }[] {
  return (["source", "code"] as const).flatMap((kind) =>
    level[kind] ? { key: `${kind} ${level[kind].source}`, kind, pattern: level[kind] } : [],
  );
}

/** `code` is undefined if we know none of the program's languages. */
export function patternsIn(
  code: Code | undefined,
  rubric: readonly RubricRow[],
): TestResults["patterns"] {
  const all = rubric.flatMap(({ levels }) => levels.flatMap(patternsOf));
  return Object.fromEntries(
    all.map(({ key, kind, pattern }) => [key, matches(pattern, code?.[kind])]),
  );
}

export function scoreOn({ levels }: RubricRow, { results, errors, patterns }: TestResults): Score {
  const resultOf = (id: string): string =>
    results.find((each) => each.id === id)?.result ?? "unknown";
  const faults: string[] = [];
  let missing: string | undefined;
  for (const level of levels) {
    const maxErrors = level["max-errors"];
    const failed = level.needs.filter((id) => resultOf(id) === "fail");
    if ((errors ?? 0) > (maxErrors ?? Infinity)) failed.push("errors");
    const found = patternsOf(level).map(({ key }) => patterns?.[key]);
    const about = level.about ?? `the pattern ${(level.source ?? level.code)?.source}`;
    faults.push(...failed);
    if (found.includes(false)) missing ??= about;
    if (failed.length > 0 || found.includes(false)) continue;
    const unknown = level.needs.filter((id) => resultOf(id) === "unknown");
    if (maxErrors !== undefined && errors === undefined) unknown.push("errors");
    const unsearched = found.includes(undefined) ? about : undefined;
    if (unknown.length > 0 || unsearched) return { unknown, unsearched };
    const isBest = level.points === maxOf({ levels });
    return { unknown, points: level.points, ask: level.ask, ...(!isBest && { faults, missing }) };
  }
  return { points: 0, unknown: [], faults, missing };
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
