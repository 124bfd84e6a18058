// Brings the state up to date when the address, another tab or the time has changed something.

import { lookAround, refresh } from "../state/navigation.js";
import { type Act, finishLoading } from "../store.js";
import { followAddress } from "./address.js";

/** An import in another tab fires a storage event for each game, so wait for the events to stop. */
const DEBOUNCE_MS = 200;
const MINUTE_MS = 60_000;

export function listenForChanges(act: Act): void {
  requestAnimationFrame(() => setTimeout(act, 0, finishLoading));
  // Pasting a link into the address bar also fires popstate.
  addEventListener("popstate", () => act((state, env) => followAddress(refresh(state, env), env)));
  let timer: number | undefined;
  addEventListener("storage", () => {
    clearTimeout(timer);
    timer = window.setTimeout(act, DEBOUNCE_MS, lookAround);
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
