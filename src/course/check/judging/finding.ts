// A requirement, and the finding that it gives.

import { contains, overlap, size } from "../../../core/game/range.js";
import type { Range } from "../../../core/game/types.js";
import type { RequirementId } from "../../assignments/assignment.js";
import type { Evidence, Excerpt, Reaction, SeenRound } from "../evidence.js";
import type { Plan } from "../playing/plans.js";
import { refusedText, refusesAllText } from "../words.js";

export interface Requirement {
  /** If one of these fails, it is given as the reason why this one is unknown. */
  readonly dependsOn: readonly RequirementId[];
  /** Returns the finding, or undefined while more trials are needed. */
  readonly judge: (evidence: Evidence) => Finding | undefined;
  /** The next trial to play. `count` is how many this requirement has asked for so far. */
  readonly plan: (evidence: Evidence, count: number) => Plan;
  /** For a requirement that waits for something rare. */
  readonly maxTrials?: number;
  /** Whether its trials must be spread over several seconds, even if the number never changes. */
  readonly needsClock?: boolean;
}

export interface Finding {
  readonly result: "pass" | "fail" | "unknown";
  readonly message: string;
  /** The options to try next. They are apart from the message, since a marked student has none. */
  readonly advice?: string;
  /** Whether the message is a question, which only a person can answer. */
  readonly isQuestion?: boolean;
  /** The transcripts that show the result. */
  readonly proof?: readonly Excerpt[];
  /** How many different errors were seen. */
  readonly errors?: number;
}

export function pass(message: string): Finding {
  return { result: "pass", message };
}

export function fail(message: string, ...proof: Excerpt[]): Finding {
  return { result: "fail", message, proof };
}

export function unknown(message: string, ...proof: Excerpt[]): Finding {
  return { result: "unknown", message, proof };
}

export function upTo({ trial }: SeenRound, reply?: Reaction): Excerpt {
  return { trial, index: reply?.index };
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

/** Fails if a new guess that could have been the number was refused. Two requirements own this. */
export function refusedGuess({ rounds, rules, refusesAll }: Evidence): Finding | undefined {
  const word = rounds.find(({ trial }) => trial.kind === "bad-input");
  if (refusesAll && word) return fail(refusesAllText(rules), upTo(word, word.replies[1]));
  for (const round of rounds) {
    const turn = round.replies.find(
      ({ guess = NaN, events, left }, index) =>
        events.includes("refused") &&
        contains(overlap(left, rules), guess) &&
        round.replies.findIndex((each) => each.guess === guess) === index,
    );
    if (turn) return fail(refusedText(turn.guess ?? NaN, rules), upTo(round, turn));
  }
  return undefined;
}
