// Holds the page's state. It runs transitions, and keeps storage up to date.

import { localDate } from "../core/daily/calendar.js";
import type { Entry } from "../core/history/format.js";
import { firstTry } from "../core/history/order.js";
import { ending, type Round } from "../core/round/round.js";
import { refreshWithHistory, resumeOneOf, show, withStorageError } from "./state/navigation.js";
import { type Environment, type Play, roundOf } from "./state/play.js";
import { clearedState, type State, type Transition } from "./state/state.js";
import { CLEAR_CHANNEL, wasCleared } from "./storage/clearing.js";
import { closedPlays, trackPlay } from "./storage/resuming.js";
import { keepOpen, latest, loadDailies, saveRound } from "./storage/saved-games.js";
import { isNewTab, loadSession, saveSession, withTypedText } from "./storage/session.js";
import { local, session } from "./storage/storage.js";
import { recordTry } from "./storage/tries.js";

export type Dispatch = (transition: Transition) => void;

/** Showing the details is a preference, so it goes in local storage and applies to new tabs. */
const DETAILS_KEY = "details";

export function today(): string {
  return localDate(new Date());
}

function environment(): Environment {
  let dailies: readonly Entry[] | undefined;
  return {
    today: today(),
    // Unlike crypto.randomUUID, getRandomValues is also available on plain HTTP.
    randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
    latest,
    firstTry(puzzle) {
      dailies ??= loadDailies();
      return firstTry(dailies, puzzle)?.round;
    },
  };
}

/** `followAddress` applies the page's address to the first state. Every state goes to `draw`. */
export function startStore(
  followAddress: Transition,
  draw: (state: State, dispatch: Dispatch) => void,
): Dispatch {
  let state = firstState(followAddress);
  const track = trackPlay();

  const reset = (): void => {
    const env = environment();
    local.unsaved.clear();
    state = show(state.view)(clearedState(state, env), env);
  };
  const dispatch: Dispatch = (transition) => {
    if (wasCleared()) reset();
    const before = state;
    for (const round of [roundOf(before.play), roundOf(before.daily)]) if (round) keepOpen(round);
    state = transition(before, environment());
    saveChanges(before, state);
    saveSession(state);
    track(state.play);
    state = withStorageError(state, local.retry() ?? session.retry());
    draw(state, dispatch);
  };
  CLEAR_CHANNEL.onmessage = () => {
    reset();
    dispatch(refreshWithHistory);
  };
  draw(state, dispatch);
  return dispatch;
}

/** Reads what `firstState` left out: the player's preference, and the moves of other tabs. */
export const finishLoading: Transition = (state, env) =>
  refreshWithHistory({ ...state, showsDetails: Boolean(local.get(DETAILS_KEY)) }, env);

export async function resumeClosedGame(dispatch: Dispatch): Promise<void> {
  const closed = await closedPlays(environment());
  if (closed.length > 0) dispatch(resumeOneOf(closed));
}

/**
 * The state to draw first. A new tab avoids local storage here, because the browser loads the whole
 * history on first access. `finishLoading` reads it after the first paint.
 */
function firstState(followAddress: Transition): State {
  const withoutStorage: Environment = {
    ...environment(),
    latest: (round) => round,
    firstTry: () => undefined,
  };
  // If the history was cleared while this tab was away, its old game must never be drawn.
  const isStale = !isNewTab() && wasCleared();
  const stored = loadSession(withoutStorage);
  const loaded = isStale ? clearedState(stored, withoutStorage) : stored;
  const state = withTypedText(followAddress(loaded, withoutStorage));
  return { ...state, loadError: state.loadError ?? loaded.loadError };
}

function saveChanges(before: State, after: State): void {
  const save = (play: Play | undefined, round: Round): void => {
    const isSaved = play?.kind === "guessing" && play.setup.save;
    recordTry(round, isSaved);
    if (isSaved) saveRound(round);
  };
  for (const key of ["play", "daily"] as const) {
    const round = roundOf(after[key]);
    if (round && round !== roundOf(before[key])) save(after[key], round);
  }
  // A round that was left for another is saved as interrupted. A daily stays open to be resumed.
  const left = roundOf(before.play);
  if (left && !ending(left) && left.id !== roundOf(after.play)?.id) {
    save(before.play, { ...latest(left), stopped: "interrupted" });
  }
  if (after.showsDetails !== before.showsDetails)
    local.set(DETAILS_KEY, after.showsDetails ? "shown" : "");
}
