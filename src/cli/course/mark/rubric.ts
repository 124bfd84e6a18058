// Turns a student's results into points. A row that depends on an unknown result stays blank.

import type { AssignmentFile } from "../assignments/file.js";
import type { RubricRow } from "../assignments/schema.js";

/** The result of one requirement, as `guess check --json` gives it. */
export interface Result {
  readonly id: string;
  readonly result: "pass" | "fail" | "unknown";
  readonly message: string;
  readonly transcript?: string;
}

export interface Score {
  readonly name: string;
  readonly maxPoints: number;
  /** Undefined if the points depend on a requirement whose result is unknown. */
  readonly points?: number;
  /** The unknown requirements that the points depend on. */
  readonly unknown: readonly string[];
  /** A source pattern that a higher level required, and that the student's code lacks. */
  readonly missing?: string;
}

/** With no rubric, each requirement is worth a point. */
export function rubricOf({ rubric, requirements }: AssignmentFile): readonly RubricRow[] {
  return rubric ?? requirements.map((id) => ({ name: id, levels: [{ points: 1, needs: [id] }] }));
}

/** `code` is the source without comments, or undefined if we know none of its languages. */
export function scoreOn(
  { name, levels }: RubricRow,
  results: readonly Result[],
  code: string | undefined,
): Score {
  const maxPoints = Math.max(...levels.map(({ points }) => points));
  const resultOf = (id: string): string =>
    results.find((each) => each.id === id)?.result ?? "unknown";
  let missing: string | undefined;
  for (const { points, needs, source, about } of levels) {
    if (needs.some((id) => resultOf(id) === "fail")) continue;
    if (source && code !== undefined && !source.test(code)) {
      missing ??= about ?? `the pattern ${source.source}`;
      continue;
    }
    const unknown: string[] = needs.filter((id) => resultOf(id) === "unknown");
    if (source && code === undefined) unknown.push("the source");
    return { name, maxPoints, points: unknown.length > 0 ? undefined : points, unknown, missing };
  }
  return { name, maxPoints, points: 0, unknown: [], missing };
}

/** Undefined unless every row has its points. */
export function totalOf(scores: readonly Score[]): number | undefined {
  if (scores.length === 0 || scores.some(({ points }) => points === undefined)) return undefined;
  return Number(scores.reduce((sum, { points = 0 }) => sum + points, 0).toFixed(4));
}
