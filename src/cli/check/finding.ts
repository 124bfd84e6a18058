// What a requirement is given, and what it comes to.

import { size } from "../../core/game/range.js";
import type { Range } from "../../core/game/vocabulary.js";
import type { Assignment, RequirementId } from "../assignments/assignment.js";
import type { Game, Plan } from "./game.js";
import type { Known } from "./plans.js";
import type { Round } from "./round.js";

export interface Evidence extends Known {
  readonly assignment: Assignment;
  readonly command: readonly string[];
  /** Whether the program was seen to take guesses. */
  readonly isFound: boolean;
  /** Every game so far, in the order in which they were started. */
  readonly rounds: readonly Round[];
  /** The games with Bash's RANDOM held still. They are kept apart, since they prove only the range. */
  readonly pinned: readonly Round[];
}

export interface Requirement {
  /** Undefined while more games are needed. */
  readonly judge: (evidence: Evidence) => Finding | undefined;
  /** The next game to play. `count` is the number that it has asked for so far. */
  readonly plan: (evidence: Evidence, count: number) => Plan;
}

export interface Finding {
  readonly result: "pass" | "fail" | "unknown";
  readonly message: string;
  /** The games that show it. */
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

/** The game as far as the exchange at this place. */
export function upTo(game: Game, place: number): Game {
  return { ...game, exchanges: game.exchanges.slice(0, place + 1) };
}

/** Nothing fails for what luck alone would do more often than this. */
export const BY_CHANCE = 1e-6;

/** How many times a number must come again for that to be beyond chance. */
export function repeatsBeyondChance(range: Range): number {
  // The nudge keeps 100 ** 3, which is just a million, from being rounded either way.
  return Math.floor(Math.log(1 / BY_CHANCE) / Math.log(size(range)) + 1e-9) + 1;
}
