// Brings the state up to date when the address, another tab or the time has changed something.

import { refresh, refreshWithHistory } from "../state/navigation.js";
import { type Dispatch, finishLoading, resumeClosedGame } from "../store.js";
import { followAddress } from "./address.js";

/** An import in another tab fires a storage event for each game, so wait for the events to stop. */
const DEBOUNCE_MS = 200;
const MINUTE_MS = 60_000;

export function listenForChanges(dispatch: Dispatch): void {
  requestAnimationFrame(() =>
    setTimeout(() => {
      dispatch(finishLoading);
      resumeClosedGame(dispatch);
    }),
  );
  addEventListener("hashchange", () => resumeClosedGame(dispatch));
  // Pasting a link into the address bar also fires popstate.
  addEventListener("popstate", () =>
    dispatch((state, env) => followAddress(refresh(state, env), env)),
  );
  let timer: number | undefined;
  addEventListener("storage", () => {
    clearTimeout(timer);
    timer = window.setTimeout(dispatch, DEBOUNCE_MS, refreshWithHistory);
  });
  // Back can restore a cached page with a stale game, so hide the page until it has been updated.
  addEventListener("pagehide", () => (document.body.hidden = true));
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) dispatch(refreshWithHistory);
    document.body.hidden = false;
  });
  addEventListener("focus", () => dispatch(refreshWithHistory));
  document.addEventListener("visibilitychange", () => dispatch(refreshWithHistory));
  setInterval(dispatch, MINUTE_MS, refreshWithHistory);
}
