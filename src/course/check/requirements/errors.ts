// Requirement: the game takes a guess, with no crash, hang, endless output or complaint from its shell.

import { contains } from "../../../core/game/range.js";
import { has, type Round, type Turn } from "../events.js";
import type { Evidence } from "../evidence.js";
import { fail, pass, type Requirement, refusedGuess, upTo } from "../finding.js";
import { badInputsFor, missAtEdges, playToWin, typeBadInput } from "../plans.js";
import * as words from "../words.js";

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
      return { ...fail(words.errorText("no-guess"), start.game), errors: 1 };
    const isStuck = found.some(({ turn }) => has(turn, "hung"));
    // If we never saw it take a guess, our own input may be to blame, unless every game broke.
    const hasAlwaysBroken = rounds.every(
      ({ game }) => game.kind !== "edges" || found.some(({ round }) => round.game === game),
    );
    if (!isUnderstood && !hasAlwaysBroken && !isStuck) return undefined;
    if (isUnderstood && !isStuck && untriedInputs(evidence).length > 0) return undefined;
    if (first) {
      const count = new Set(found.flatMap(({ error }) => error.ids)).size;
      return {
        ...fail(
          words.errorText(first.error.kind, first.error.signal),
          upTo(first.round, first.turn),
        ),
        errors: count,
      };
    }
    const refused = requiresBadInput(evidence) ? undefined : refusedGuess(evidence);
    if (refused) return { ...refused, errors: 1 };
    return isUnderstood ? { ...pass(words.NO_ERRORS), errors: 0 } : undefined;
  },
  plan(evidence, count) {
    const inputs = untriedInputs(evidence);
    const typed = inputs[count % inputs.length];
    if (typed !== undefined) return typeBadInput(evidence.rules, typed, count);
    return (count % 3 === 0 ? missAtEdges : playToWin)(evidence.rules, count);
  },
};

/** An error in ordinary play makes a better proof than one that took bad input. */
function badLines({ round }: { round: Round }): number {
  return round.replies.filter(({ role }) => role === "bad-input").length;
}

function requiresBadInput({ assignment }: Evidence): boolean {
  return assignment.requirements.includes("bad-input");
}

function untriedInputs(evidence: Evidence): string[] {
  const inputs = requiresBadInput(evidence) ? badInputsFor(evidence.rules) : [];
  return inputs.filter((typed) => !evidence.rounds.some(({ game }) => game.badInput === typed));
}

/** The replies up to the first line of ours that the assignment never asked the game to handle. */
function fairTurns({ game, opening, replies, after, next }: Round, evidence: Evidence): Turn[] {
  const turns = [
    ...opening,
    ...replies,
    ...after,
    ...(game.kind === "again" ? (next?.replies ?? []) : []),
  ];
  const unfair = turns.findIndex(({ role, guess }) =>
    role === "bad-input"
      ? !requiresBadInput(evidence)
      : role === "attempt" || !contains(evidence.rules, guess ?? evidence.rules.min),
  );
  return unfair < 0 ? turns : turns.slice(0, unfair);
}
