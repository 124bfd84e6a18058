// Requirement: the game takes a guess, with no crash, hang, endless output or complaint from its shell.

import { contains } from "../../../core/game/range.js";
import { type Evidence, has, type Reaction, type SeenRound } from "../evidence.js";
import { badInputsFor, inTurn, missAtEdges, playToWin, typeBadInput } from "../playing/plans.js";
import * as words from "../words.js";
import { fail, pass, type Requirement, refusedGuess, upTo } from "./finding.js";

export const errors: Requirement = {
  dependsOn: [],
  judge(evidence) {
    const { rounds, isUnderstood } = evidence;
    const found = rounds
      .flatMap((round) =>
        fairTurns(round, evidence).flatMap((turn) =>
          turn.error ? { round, turn, error: turn.error } : [],
        ),
      )
      .sort((a, b) => badLines(a) - badLines(b) || a.turn.index - b.turn.index);
    const [first] = found;
    const [start] = rounds;
    if (!first && !isUnderstood && start?.opening.some((turn) => has(turn, "ended")))
      return { ...fail(words.errorText("no-guess"), start), errors: 1 };
    const refused = requiresBadInput(evidence) ? undefined : refusedGuess(evidence);
    if (!first && refused && (isUnderstood || evidence.refusesAll))
      return { ...refused, errors: 1 };
    const isStuck = found.some(({ turn }) => has(turn, "hung"));
    // If we never saw it take a guess, our own input may be to blame, unless every game broke.
    const hasAlwaysBroken = rounds.every(
      ({ trial }) => trial.kind !== "edges" || found.some(({ round }) => round.trial === trial),
    );
    if (!isUnderstood && !hasAlwaysBroken && !isStuck) return undefined;
    if (isUnderstood && !isStuck && untriedInputs(evidence).length > 0) return undefined;
    if (first) {
      const count = new Set(found.flatMap(({ error }) => error.ids)).size;
      const message = words.errorText(first.error.kind, first.error.signal, badLines(first) > 0);
      return { ...fail(message, upTo(first.round, first.turn)), errors: count };
    }
    return isUnderstood ? { ...pass(words.NO_ERRORS), errors: 0 } : undefined;
  },
  plan(evidence, count) {
    const inputs = untriedInputs(evidence);
    if (inputs.length > 0) return typeBadInput(evidence.rules, inTurn(inputs, count), count);
    return inTurn([missAtEdges, playToWin, playToWin], count)(evidence.rules, count);
  },
};

/** An error in ordinary play makes a better proof than one that took bad input. */
function badLines({ round }: { round: SeenRound }): number {
  return round.replies.filter(({ role }) => role === "bad-input").length;
}

function requiresBadInput({ assignment }: Evidence): boolean {
  return assignment.requirements.includes("bad-input");
}

function untriedInputs(evidence: Evidence): string[] {
  const inputs = requiresBadInput(evidence) ? badInputsFor(evidence.rules) : [];
  return inputs.filter((typed) => !evidence.rounds.some(({ trial }) => trial.badInput === typed));
}

/** The replies up to the first line of ours that the assignment never asked the game to handle. */
function fairTurns(
  { trial, opening, replies, after, next }: SeenRound,
  evidence: Evidence,
): Reaction[] {
  const turns = [
    ...opening,
    ...replies,
    ...after,
    ...(trial.kind === "again" ? (next?.replies ?? []) : []),
  ];
  const unfair = turns.findIndex(({ role, guess }) =>
    role === "bad-input"
      ? !requiresBadInput(evidence)
      : role === "attempt" || !contains(evidence.rules, guess ?? evidence.rules.min),
  );
  return unfair < 0 ? turns : turns.slice(0, unfair);
}
