// The class that this tab leads or joins. Its game and its word follow from the form under Games.

import { EASY_WORDS, lessonRound, suggestWord } from "../../core/compare/lesson.js";
import { ORIGIN_OPTIONS } from "../../core/modes/options.js";
import type { Link } from "../../core/modes/setup.js";
import { roundFromLink } from "../../core/round/link.js";
import { MAX_LINE_LENGTH } from "../../core/text/typed.js";
import { type Draft, draftProblem, toLink, withField, withOrigin } from "./draft.js";
import { checkDraft } from "./form.js";
import { STANDARD_LINK, toSharedHash } from "./link.js";
import { show, startLink } from "./navigation.js";
import { type Comparison, type State, type Transition, withSaving } from "./state.js";

/** What is set up under Games, less the coach and the number, which the lesson decides. */
export function classSetup(draft: Draft): Link {
  const plain = withField(withOrigin(draft, "random"), "coach", undefined);
  const setup = toLink(plain);
  return roundFromLink(lessonRound(setup, "any", 1)) ? setup : STANDARD_LINK;
}

/** Whether Games has a choice that one shared word cannot give, such as a set number or Reverse. */
export function hasOtherHost(draft: Draft): boolean {
  const { mode, options } = toLink(draft);
  const isSet = ORIGIN_OPTIONS.some((option) => option !== "seed" && options[option] !== undefined);
  return isSet || mode === "reverse";
}

/** Whether a pupil who types only the word gets this game. */
export function isStandard(setup: Link): boolean {
  return toSharedHash(setup, "") === toSharedHash(STANDARD_LINK, "");
}

/** The teacher's own word is the seed under Games. */
export function classWord({ draft, comparison }: State): string {
  return tidied(draft.fields.seed ?? "") || suggestWord(classSetup(draft), comparison.firstWord);
}

/** The news names the plots that games went to, so it goes when those plots may have changed. */
function withClass(state: State, draft: Draft, change?: Partial<Comparison>): State {
  return { ...state, draft, comparison: { ...state.comparison, news: undefined, ...change } };
}

export function setWord(word: string): Transition {
  return (state) => withClass(state, withField(withOrigin(state.draft, "seed"), "seed", word));
}

export const suggestAnother: Transition = (state) => {
  const draft = withOrigin(state.draft, "random");
  const firstWord = EASY_WORDS.indexOf(classWord({ ...state, draft })) + 1;
  return withClass(state, draft, { firstWord });
};

export const leadClass: Transition = (state, env) => {
  const { draft } = state;
  if (draftProblem(withOrigin(draft, "random"), env.today)) return checkDraft(state, env);
  return show({ name: "compare" })(withClass(state, draft), env);
};

export function invitation(setup: Link, word: string): Link {
  return { ...lessonRound(setup, tidied(word), 1), round: undefined, isClass: true };
}

export function joinClass(setup: Link, word: string, round = 1): Transition {
  return (state, env) =>
    startLink(withSaving({ ...invitation(setup, word), round }, state))(state, env);
}

/** A phone's keyboard turns two spaces after a word into a full stop. */
function tidied(word: string): string {
  return word
    .trim()
    .replace(/(\p{L})\.$/u, "$1")
    .slice(0, MAX_LINE_LENGTH);
}
