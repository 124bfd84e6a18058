// Transitions of the form under Games.

import { type Draft, draftProblem, toLink } from "./draft.js";
import { startLink } from "./navigation.js";
import type { Transition } from "./state.js";

export function editDraft(draft: Draft): Transition {
  return (state, env) => {
    const isValid = !draftProblem(draft, env.today);
    return {
      ...state,
      draft: { ...draft, refusals: isValid ? 0 : draft.refusals },
    };
  };
}

/** Makes the form show its error, if it has one. */
export const checkDraft: Transition = (state, env) => {
  const { draft } = state;
  if (!draftProblem(draft, env.today)) return state;
  return { ...state, draft: { ...draft, refusals: draft.refusals + 1 } };
};

export const startDraft: Transition = (state, env) => {
  if (draftProblem(state.draft, env.today)) return checkDraft(state, env);
  return startLink(toLink(state.draft))(state, env);
};
