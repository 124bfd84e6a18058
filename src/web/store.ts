// The edge of the page's state: it runs transitions, and keeps storage and the address bar in step.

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

/** Another tab's import sends an event for every game, and one look covers them all. */
const SETTLE_MS = 200;
const MINUTE_MS = 60_000;

export function today(): string {
  return localDate(new Date());
}

function environment(): Environment {
  let dailies: readonly Entry[] | undefined;
  return {
    today: today(),
    // Unlike crypto.randomUUID, this is there on plain HTTP too.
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

  // A new link in the address bar is a popstate too.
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
  // Back can bring the page as it was left, so it stays blank until it has caught up.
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
 * What to draw first, in a new tab without local storage. A browser loads the whole history the
 * first time that local storage is touched, so other tabs' moves are caught up with afterwards.
 */
function firstState(): State {
  const alone: Environment = {
    ...environment(),
    latest: (round) => round,
    firstTry: () => undefined,
  };
  // A tab that comes back after a clearing must not show its old game, even for a moment.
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
  // A round that was left for another is saved as such. A daily waits for the player to come back.
  const left = roundOf(before.play);
  if (left && !ending(left) && left.id !== roundOf(after.play)?.id) {
    save(before.play, { ...latest(left), stopped: "interrupted" });
  }
  if (after.showsDetails !== before.showsDetails) rememberDetails(after.showsDetails);
}
