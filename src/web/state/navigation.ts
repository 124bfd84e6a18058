// Transitions between views and games.

import { findHandIns } from "../../core/compare/links.js";
import { WIDEST_RANGE } from "../../core/game/range.js";
import { numberFromSeed } from "../../core/game/seed.js";
import { type Link, practiceLinkFor } from "../../core/modes/setup.js";
import { roundKey } from "../../core/round/link.js";
import { LADDER, type NextStep } from "../../core/round/next-step.js";
import { isClassRound, puzzleOf } from "../../core/round/round.js";
import { termsOf } from "../../core/variants/board.js";
import { VARIANTS, type Variant } from "../../core/variants/variant.js";
import { draftOf, withField } from "./draft.js";
import { dailyLink, readLink, STANDARD_LINK, settingsKey } from "./link.js";
import {
  checkedForEarlierTry,
  createPlay,
  createPlayOrThrow,
  hasBegun,
  isUnderWay,
  nextRound,
  type Play,
  rolledOverToToday,
  roundOf,
  syncedWithOtherTabs,
} from "./play.js";
import {
  currentPlay,
  EMPTY_FIELD,
  type State,
  type StorageError,
  type Transition,
  type View,
  withPlay,
  withSaving,
} from "./state.js";

export function show(view: View): Transition {
  return (state, env) => {
    const lastOpened = state.view.name === "past" ? state.view.id : undefined;
    const shown = {
      ...state,
      view,
      lastOpened,
      field: EMPTY_FIELD,
      question: undefined,
      loadError: undefined,
    };
    if (view.name !== "daily" || state.daily) return shown;
    return { ...shown, daily: createPlayOrThrow(dailyLink(), env) };
  };
}

/** Opens today's puzzle, unless another day's puzzle is under way. */
export const visitDaily: Transition = (state, env) => {
  const round = roundOf(state.daily);
  const stays = state.daily && round && (puzzleOf(round) === env.today || isUnderWay(state.daily));
  return show({ name: "daily" })(stays ? state : { ...state, daily: undefined }, env);
};

/** Starts a game, asking first if that would end a round under way. Starting a daily ends none. */
export function start(play: Play): Transition {
  return (state, env) =>
    play.link.mode !== "daily" && isUnderWay(state.play)
      ? { ...state, question: { about: "start", play } }
      : switchTo(play)(state, env);
}

export function switchTo(play: Play): Transition {
  return (state, env) => show(viewOfPlay(play))(withPlay(state, play), env);
}

export function viewOfPlay({ link }: Play): View {
  return { name: link.mode === "daily" ? "daily" : "play" };
}

export function startLink(link: Link): Transition {
  return (state, env) => {
    const play = createPlay(link, link.round ?? 1, env);
    return play.ok ? start(play.value)(state, env) : { ...state, loadError: play };
  };
}

export const playAgain: Transition = (state, env) =>
  start(nextRound(currentPlay(state), env))(state, env);

/** After a daily, the round with the coach has a new number on the same terms. */
export function takeStep(step: NextStep): Transition {
  return (before, env) => {
    const coach = step === "coach" ? "" : undefined;
    const state = { ...before, draft: withField(before.draft, "coach", coach) };
    const play = currentPlay(state);
    const round = roundOf(play);
    if (step !== "coach" && step !== "alone")
      return startLink(withSaving(LADDER[step], state))(state, env);
    if (round?.mode === "daily")
      return startLink(withSaving(practiceLinkFor(termsOf(round)), state))(state, env);
    const link = { ...play.link, options: { ...play.link.options, coach } };
    return start(nextRound({ ...play, link }, env))(state, env);
  };
}

/** Shows that day's puzzle, or its result if it has been played. */
export function showPuzzle(variant: Variant, date?: string): Transition {
  return (state, env) => {
    const play = createPlayOrThrow(dailyLink(variant, date), env);
    const round = env.firstTry({ date: date ?? env.today, variant });
    return start(round && play.kind === "guessing" ? { ...play, round } : play)(state, env);
  };
}

/** Stands for a handed-in link in the browser's history, which must not hold the name in its code. */
export function handInId(code: string): number {
  return numberFromSeed(code, WIDEST_RANGE);
}

export function followLink(hash: string): Transition {
  return (state, env) => {
    const shown = show({ name: "play" })(state, env);
    const { games, broken } = findHandIns(hash);
    if (games[0]) {
      const { code } = games[0];
      const handedIn = [...new Set([...state.handedIn, code])];
      return show({ name: "handed-in", game: handInId(code) })({ ...state, handedIn }, env);
    }
    if (broken[0] && /^#in\W/i.test(hash)) return { ...shown, loadError: broken[0] };
    const link = readLink(hash);
    if (!link.ok) return { ...shown, loadError: link };
    const given = withSaving(link.value, state);
    const next = startLink(given)(shown, env);
    if (next.loadError || given.mode === "daily") return next;
    // A class's word stays out of the form, or Start would play the same number again.
    const draft = draftOf(given);
    return { ...next, draft: given.isClass ? withField(draft, "seed", undefined) : draft };
  };
}

/**
 * Replaces a game that has not begun by a closed tab's game. A tab that was opened with no link
 * takes any game, and a link takes only the very round that it would start.
 */
export function resumeOneOf(closed: readonly Play[]): Transition {
  return (state, env) => {
    const { play } = state;
    const hasLink = play.link !== STANDARD_LINK;
    // Rounds that nobody chose the number of are all alike.
    const keyOf = (each: Play): string => {
      const round = roundOf(each);
      return `${settingsKey(each.link, env.today)} ${round && isClassRound(round) && roundKey(round)}`;
    };
    const isSaved = play.link.options["no-save"] === undefined;
    const found = closed.find((other) => !hasLink || (isSaved && keyOf(other) === keyOf(play)));
    if (!found || hasBegun(play)) return state;
    return withPlay(state, { ...found, link: hasLink ? play.link : found.link, isResumed: true });
  };
}

/** Updates this tab's games after time has passed, or after another tab has played. */
export const refresh: Transition = (state, env) => {
  const update = (play: Play): Play => rolledOverToToday(syncedWithOtherTabs(play, env), env);
  const next = { ...state, play: update(state.play), daily: state.daily && update(state.daily) };
  return currentPlay(next) === currentPlay(state)
    ? next
    : { ...next, field: EMPTY_FIELD, question: undefined };
};

/** Refreshes, and checks whether today's puzzle was played. That is too slow for every guess. */
export const refreshWithHistory: Transition = (state, env) => {
  const isPlayed = VARIANTS.some((variant) => env.firstTry({ date: env.today, variant }));
  const next = refresh({ ...state, isDailyWaiting: !isPlayed }, env);
  return { ...next, daily: next.daily && checkedForEarlierTry(next.daily, env) };
};

export function withStorageError(state: State, kind: StorageError | undefined): State {
  if (kind === state.storageError?.kind) return state;
  return { ...state, storageError: kind && { kind, isDismissed: false } };
}

export const dismiss: Transition = (state) => ({
  ...state,
  loadError: undefined,
  storageError: state.storageError && { ...state.storageError, isDismissed: true },
});

export const toggleDetails: Transition = (state) => ({
  ...state,
  showsDetails: !state.showsDetails,
});

export function showPastGames(count: number): Transition {
  return (state) => ({ ...state, pastGamesShown: count });
}
