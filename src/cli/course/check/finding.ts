// The evidence that a requirement is judged on, and the finding that results.

import { size } from "../../../core/game/range.js";
import type { Range } from "../../../core/game/types.js";
import type { Assignment, RequirementId } from "../assignments/assignment.js";
import type { Game, Plan } from "./game.js";
import type { RulesAndWording } from "./plans.js";
import type { Round } from "./round.js";

export interface Evidence extends RulesAndWording {
  readonly assignment: Assignment;
  readonly command: readonly string[];
  /** Whether the program was seen to take guesses. */
  readonly takesGuesses: boolean;
  /** Every game so far, in the order in which they were started. */
  readonly rounds: readonly Round[];
  /** Games with Bash's RANDOM fixed. Only the range requirement may use them as evidence. */
  readonly fixedRandomRounds: readonly Round[];
}

export interface Requirement {
  /** Returns the finding, or undefined while more games are needed. */
  readonly judge: (evidence: Evidence) => Finding | undefined;
  /** The next game to play. `count` is how many this requirement has asked for so far. */
  readonly plan: (evidence: Evidence, count: number) => Plan;
}

export interface Finding {
  readonly result: "pass" | "fail" | "unknown";
  readonly message: string;
  /** The games to print as transcripts, as evidence for the result. */
  readonly proof?: readonly Game[];
}

export type Findings = readonly (Finding & { readonly id: RequirementId })[];

export function pass(message: string): Finding {
  return { result: "pass", message };
}

export function fail(message: string, ...proof: Game[]): Finding {
  return { result: "fail", message, proof };
}

export function unknown(message: string, ...proof: Game[]): Finding {
  return { result: "unknown", message, proof };
}

/** The game up to and including the exchange at `index`. */
export function gameUpTo(game: Game, index: number): Game {
  return { ...game, exchanges: game.exchanges.slice(0, index + 1) };
}

/**
 * We call a game's number fixed, or its range narrow, only if a correct game would look that way
 * with a lower probability than this.
 */
export const SIGNIFICANCE_LEVEL = 1e-6;

/** How many times the same number must be drawn again before luck is ruled out. */
export function repeatsToRuleOutLuck(range: Range): number {
  // Adding 1e-9 keeps an exact power, such as 100 ** 3, from being rounded down.
  return Math.floor(Math.log(1 / SIGNIFICANCE_LEVEL) / Math.log(size(range)) + 1e-9) + 1;
}
