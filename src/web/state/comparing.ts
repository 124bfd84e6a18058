// Transitions of the Compare view.

import type { Round } from "../../core/round/round.js";
import { ending } from "../../core/round/round.js";
import { draftProblem, toLink } from "./draft.js";
import { toHash } from "./link.js";
import { show } from "./navigation.js";
import { mustBegin, roundOf } from "./play.js";
import type { Comparison, Transition } from "./state.js";

/** What was typed stays for as long as the round is the same. */
export function compareOn(subject: Round): Transition {
  return (state, around) => {
    const isSame = state.comparison && isSameGame(state.comparison.subject, subject);
    const comparison: Comparison | undefined = isSame ? state.comparison : emptyComparison(subject);
    return show({ name: "compare" })({ ...state, comparison }, around);
  };
}

/**
 * Which round a class is compared on, when the teacher asks from Games. If the form there fixes the
 * number, as a seed does, and this tab has not played that set-up, it is the set-up's first round.
 * Otherwise it is the round that ended last.
 */
export const compareFromGames: Transition = (state, around) => {
  const link = toLink(state.draft);
  const { seed, number, devious } = link.options;
  const isFixed =
    (seed ?? number ?? devious) !== undefined && !draftProblem(state.draft, around.today);
  const playing = toHash(link) === toHash(state.play.link) ? roundOf(state.play) : undefined;
  // After Play again, the class is still talking about the round before.
  const hasPlayed =
    playing && state.play.kind === "guessing" && (ending(playing) || state.play.roundNumber > 1);
  const subject = (isFixed && !hasPlayed && roundOf(mustBegin(link, around))) || state.lastEnded;
  return subject ? compareOn(subject)(state, around) : show({ name: "compare" })(state, around);
};

/**
 * Typing always shows the list of games. After a reload the view can still name the line whose
 * review was open, and that review would otherwise spring open as the line is typed again.
 */
export function editComparison(change: Partial<Comparison>): Transition {
  return (state) => ({
    ...state,
    view: { name: "compare" },
    comparison: state.comparison && { ...state.comparison, ...change },
  });
}

function isSameGame(a: Round, b: Round): boolean {
  const [first, second] = [a, b].map(({ origin, game, variant, step }) =>
    JSON.stringify([origin, game.rules, variant.liar, step]),
  );
  return first === second;
}

export function emptyComparison(subject: Round): Comparison {
  return { subject, text: "", order: "guesses" };
}
