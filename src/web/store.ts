// Holds the page's state. It runs transitions, and keeps storage and the address bar up to date.

import { localDate } from "../core/daily/calendar.js";
import type { Entry } from "../core/history/format.js";
import { firstTry } from "../core/history/order.js";
import type { Round } from "../core/round/round.js";
import { ending } from "../core/round/round.js";
import { recordView, viewInHistory } from "./browser/address.js";
import { followLink, lookAround, noteTrouble, refresh, show } from "./state/navigation.js";
import { type Environment, type Play, roundOf } from "./state/play.js";
import { freshState, type State, type Transition } from "./state/state.js";
import { keepOpen, latest, loadDailies, onClearing, saveRound } from "./storage/saved-games.js";
import {
  isNewTab,
  noteCleared,
  recall,
  recallDetails,
  remember,
  rememberDetails,
  wasCleared,
} from "./storage/session.js";
import { forgetUnstored, storageTrouble } from "./storage/storage.js";
import { noteTry } from "./storage/tries.js";

export type Act = (transition: Transition) => void;

/** An import in another tab fires a storage event for each game, so wait for the events to stop. */
const SETTLE_MS = 200;
const MINUTE_MS = 60_000;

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

export function runPage(draw: (state: State, act: Act) => void): void {
  let state = firstState();

  const act: Act = (transition) => {
    const env = environment();
    if (wasCleared()) {
      forgetUnstored();
      state = show(state.view)(freshState(env), env);
    }
    const before = state;
    for (const round of [roundOf(before.play), roundOf(before.daily)]) if (round) keepOpen(round);
    state = transition(before, env);
    saveChanges(before, state);
    remember(state);
    recordView(state.view);
    state = noteTrouble(state, storageTrouble());
    draw(state, act);
  };

  recordView(state.view);
  draw(state, act);
  const catchUp: Transition = (now, env) =>
    lookAround({ ...now, showsDetails: recallDetails() }, env);
  requestAnimationFrame(() => setTimeout(act, 0, catchUp));

  // Pasting a link into the address bar also fires popstate.
  addEventListener("popstate", () => act((now, env) => followAddress(refresh(now, env), env)));
  let settling: number | undefined;
  addEventListener("storage", () => {
    clearTimeout(settling);
    settling = window.setTimeout(act, SETTLE_MS, lookAround);
  });
  onClearing(() => {
    noteCleared();
    act(lookAround);
  });
  // Back can restore a cached page with a stale game, so hide the page until it has been updated.
  addEventListener("pagehide", () => (document.body.hidden = true));
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) act(lookAround);
    document.body.hidden = false;
  });
  addEventListener("focus", () => act(lookAround));
  document.addEventListener("visibilitychange", () => act(lookAround));
  setInterval(act, MINUTE_MS, lookAround);
}

/**
 * The state to draw first. A new tab avoids local storage here, because the browser loads the whole
 * history on first access. Moves made in other tabs are picked up after the first paint.
 */
function firstState(): State {
  const alone: Environment = {
    ...environment(),
    latest: (round) => round,
    firstTry: () => undefined,
  };
  // If the history was cleared while this tab was away, its old game must never be drawn.
  const isStale = !isNewTab() && wasCleared();
  const recalled = isStale ? freshState(alone) : recall(alone);
  const state = followAddress(recalled, alone);
  return { ...state, mishap: state.mishap ?? recalled.mishap };
}

const followAddress: Transition = (state, env) => {
  if (location.hash) return followLink(location.hash)(state, env);
  const view = viewInHistory() ?? state.view;
  return JSON.stringify(view) === JSON.stringify(state.view) ? state : show(view)(state, env);
};

function saveChanges(before: State, after: State): void {
  const save = (play: Play | undefined, round: Round): void => {
    noteTry(round);
    if (play?.kind === "guessing" && play.setup.save) saveRound(round);
  };
  for (const place of ["play", "daily"] as const) {
    const round = roundOf(after[place]);
    if (round && round !== roundOf(before[place])) save(after[place], round);
  }
  // A round that was left for another is saved as interrupted. A daily stays open to be resumed.
  const left = roundOf(before.play);
  if (left && !ending(left) && left.id !== roundOf(after.play)?.id) {
    save(before.play, { ...latest(left), stopped: "interrupted" });
  }
  if (after.showsDetails !== before.showsDetails) rememberDetails(after.showsDetails);
}
