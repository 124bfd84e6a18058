// What testing one submission gives.

import type { ProgramProblem } from "./program.js";
import type { TestResults } from "./rubric.js";

/** Why a submission has no points at all. */
export type Obstacle =
  | ProgramProblem
  | { readonly cause: "empty"; readonly paths: readonly string[] }
  | { readonly cause: "missing-tool"; readonly tool: string }
  | { readonly cause: "no-build"; readonly output: string }
  | { readonly cause: "no-start" }
  | { readonly cause: "other"; readonly reason: string };

export interface Marking extends TestResults {
  readonly obstacle?: Obstacle;
}

export function blockedBy(obstacle: Obstacle): Marking {
  return { results: [], obstacle };
}
