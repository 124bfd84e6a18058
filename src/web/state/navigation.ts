// Transitions between views and games.

import { findHandIns } from "../../core/compare/links.js";
import { type Link, practiceOn } from "../../core/modes/setup.js";
import { puzzleOf } from "../../core/round/round.js";
import { termsOf } from "../../core/variants/board.js";
import { VARIANTS } from "../../core/variants/variant.js";
import { type Draft, draftProblem, toLink } from "./draft.js";
import { dailyLink, readLink } from "./link.js";
import {
  begin,
  broughtToToday,
  caughtUp,
  isUnderWay,
  mustBegin,
  nextRound,
  type Play,
  roundOf,
} from "./play.js";
import {
  current,
  EMPTY_FIELD,
  type State,
  type Transition,
  type Trouble,
  type View,
  withPlay,
} from "./state.js";

export function show(view: View): Transition {
  return (state, around) => {
    const lastOpened = state.view.name === "past" ? state.view.id : undefined;
    const shown = {
      ...state,
      view,
      lastOpened,
      field: EMPTY_FIELD,
      question: undefined,
      mishap: undefined,
    };
    if (view.name !== "daily" || state.daily) return shown;
    return { ...shown, daily: mustBegin(dailyLink(), around) };
  };
}

/** Today's puzzle, unless another is under way. */
export const visitDaily: Transition = (state, around) => {
  const round = roundOf(state.daily);
  const stays =
    state.daily && round && (puzzleOf(round) === around.today || isUnderWay(state.daily));
  return show({ name: "daily" })(stays ? state : { ...state, daily: undefined }, around);
};

/** Asks first if that would end a round with a guess in it. A daily is not ended: it waits. */
export function start(play: Play): Transition {
  return (state, around) =>
    play.link.mode !== "daily" && isUnderWay(state.play)
      ? { ...state, question: { about: "start", play } }
      : switchTo(play)(state, around);
}

export function switchTo(play: Play): Transition {
  return (state, around) => show(viewOfPlay(play))(withPlay(state, play), around);
}

export function viewOfPlay({ link }: Play): View {
  return { name: link.mode === "daily" ? "daily" : "play" };
}

export function startLink(link: Link): Transition {
  return (state, around) => {
    const play = begin(link, link.round ?? 1, around);
    return play.ok ? start(play.value)(state, around) : { ...state, mishap: play };
  };
}

export const playAgain: Transition = (state, around) =>
  start(nextRound(current(state), around))(state, around);

/** The next round with the coach. After a daily, that is a new number on the same terms. */
export const playWithCoach: Transition = (state, around) => {
  const play = current(state);
  const round = roundOf(play);
  if (round?.mode === "daily") return startLink(practiceOn(termsOf(round)))(state, around);
  const link = { ...play.link, options: { ...play.link.options, coach: "" } };
  return start(nextRound({ ...play, link }, around))(state, around);
};

export function followLink(hash: string): Transition {
  return (state, around) => {
    const shown = show({ name: "play" })(state, around);
    const { games, broken } = findHandIns(hash);
    if (games[0]) return show({ name: "handed-in" })({ ...state, handedIn: games[0].code }, around);
    if (broken[0] && /^#in\W/i.test(hash)) return { ...shown, mishap: broken[0] };
    const link = readLink(hash);
    return link.ok ? startLink(link.value)(shown, around) : { ...shown, mishap: link };
  };
}

export function editDraft(draft: Draft): Transition {
  return (state, around) => {
    const isMended = !draftProblem(draft, around.today);
    return {
      ...state,
      draft: { ...draft, refusals: isMended ? 0 : draft.refusals },
    };
  };
}

/** Makes the form show what is wrong with it, if anything is. */
export const checkDraft: Transition = (state, around) => {
  const { draft } = state;
  if (!draftProblem(draft, around.today)) return state;
  return { ...state, draft: { ...draft, refusals: draft.refusals + 1 } };
};

export const startDraft: Transition = (state, around) => {
  if (draftProblem(state.draft, around.today)) return checkDraft(state, around);
  return startLink(toLink(state.draft))(state, around);
};

/** For when time has passed, or another tab has played. */
export const refresh: Transition = (state, around) => {
  const update = (play: Play): Play => broughtToToday(caughtUp(play, around), around);
  const next = { ...state, play: update(state.play), daily: state.daily && update(state.daily) };
  return current(next) === current(state)
    ? next
    : { ...next, field: EMPTY_FIELD, question: undefined };
};

/** A refresh that also asks the history about today's puzzles, which is too slow for every guess. */
export const lookAround: Transition = (state, around) => {
  const isPlayed = VARIANTS.some((variant) => around.firstTry({ date: around.today, variant }));
  return refresh({ ...state, dailyWaits: !isPlayed }, around);
};

export function noteTrouble(state: State, kind: Trouble | undefined): State {
  if (kind === state.trouble?.kind) return state;
  return { ...state, trouble: kind && { kind, isDismissed: false } };
}

export const dismiss: Transition = (state) => ({
  ...state,
  mishap: undefined,
  trouble: state.trouble && { ...state.trouble, isDismissed: true },
});

export const toggleDetails: Transition = (state) => ({
  ...state,
  showsDetails: !state.showsDetails,
});

export function showPastGames(count: number): Transition {
  return (state) => ({ ...state, pastGamesShown: count });
}
