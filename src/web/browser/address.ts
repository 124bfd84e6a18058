// The address bar, and Back and Forward. Each entry of the browser's history stores its view.

import * as v from "valibot";
import type { Link } from "../../core/modes/setup.js";
import { isLoopback } from "../../core/text/address.js";
import { toSharedHash } from "../state/link.js";
import { followLink, show } from "../state/navigation.js";
import type { Transition, View } from "../state/state.js";

const VIEW_SCHEMA = v.union([
  v.object({ name: v.picklist(["play", "daily", "games", "stats", "join", "compare", "sheet"]) }),
  v.object({ name: v.literal("past"), id: v.string() }),
  v.object({ name: v.literal("class-games"), game: v.optional(v.number()) }),
  v.object({
    name: v.literal("handed-in"),
    game: v.optional(v.number()),
    isShown: v.optional(v.boolean()),
  }),
]);

function viewInHistory(): View | undefined {
  return v.is(VIEW_SCHEMA, history.state) ? history.state : undefined;
}

/** Also clears a game's link from the address bar, since the screen may be projected. */
export function recordView(view: View): void {
  const recorded = viewInHistory();
  if (location.hash && hasAddress()) history.replaceState(view, "", pageAddress());
  else if (!recorded) history.replaceState(view, "");
  else if (JSON.stringify(recorded) !== JSON.stringify(view)) history.pushState(view, "");
}

/** Starts the game of a link in the address bar, or else shows the view of this history entry. */
export const followAddress: Transition = (state, env) => {
  if (location.hash) return followLink(location.hash)(state, env);
  const view = viewInHistory() ?? state.view;
  return JSON.stringify(view) === JSON.stringify(state.view) ? state : show(view)(state, env);
};

export function toAddress(link: Link, today: string): string {
  return withAddress(toSharedHash(link, today));
}

/** A file's path is left out, since it may hold a login name, and leads nowhere on other computers. */
export function withAddress(hash: string): string {
  return hasWebAddress() ? pageAddress() + hash : hash;
}

/** False for a page that was pasted into an iframe, whose URL is something like about:srcdoc. */
export function hasAddress(): boolean {
  return /^(https?|file):$/.test(location.protocol);
}

export function hasWebAddress(): boolean {
  return /^https?:$/.test(location.protocol);
}

/** Whether other devices can open the page's address. */
export function hasPublicAddress(): boolean {
  return hasWebAddress() && !isLoopback(location.hostname);
}

export function pageAddress(): string {
  return location.href.replace(/#.*/s, "");
}
