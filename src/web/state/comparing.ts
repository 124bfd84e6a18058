// Transitions of the Compare view.

import type { Round } from "../../core/modes/round.js";
import { draftProblem, originOf, toLink } from "./draft.js";
import { toHash } from "./link.js";
import { show } from "./navigation.js";
import { mustBegin, roundOf } from "./play.js";
import type { Comparison, State, Transition } from "./state.js";

/** What was typed stays for as long as the round is the same. */
export function compareOn(subject: Round): Transition {
  return (state, around) => {
    const isSame = state.comparison && isSameGame(state.comparison.subject, subject);
    const comparison: Comparison | undefined = isSame
      ? state.comparison
      : { subject, text: "", order: "guesses" };
    return show({ name: "compare" })({ ...state, comparison }, around);
  };
}

/** The round just played, unless the form has fixed a number that this tab has not played. */
export const compareFromGames: Transition = (state, around) => {
  const link = toLink(state.draft);
  const isFixed =
    ["seed", "number", "devious"].includes(originOf(state.draft)) &&
    !draftProblem(state.draft, around.today);
  const wasPlayed = state.lastEnded && toHash(link) === toHash(state.play.link);
  const subject = (isFixed && !wasPlayed && roundOf(mustBegin(link, around))) || state.lastEnded;
  return subject ? compareOn(subject)(state, around) : show({ name: "compare" })(state, around);
};

export function editComparison(change: Partial<Comparison>): Transition {
  return (state) => {
    const comparison = comparisonOf(state);
    return { ...state, comparison: comparison && { ...comparison, ...change } };
  };
}

/** After a reload only the round is still known. */
export function comparisonOf({ comparison, lastEnded }: State): Comparison | undefined {
  return comparison ?? (lastEnded && { subject: lastEnded, text: "", order: "guesses" });
}

function isSameGame(a: Round, b: Round): boolean {
  const [first, second] = [a, b].map(({ origin, game, liar, step }) =>
    JSON.stringify([origin, game.rules, liar, step]),
  );
  return first === second;
}
