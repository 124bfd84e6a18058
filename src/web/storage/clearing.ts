// "Clear history" has to reach every tab, including one that is asleep when it is pressed.

import { isNewTab } from "./session.js";
import { local, session } from "./storage.js";

/**
 * The key of a token that changes each time the history is cleared. Local storage holds the current
 * token, and each tab's session storage holds the last one that the tab saw.
 */
const CLEARED_KEY = "cleared";

/** Open tabs also get a message, because writing the token fails when storage is full. */
export const CLEAR_CHANNEL: BroadcastChannel = new BroadcastChannel("guess-my-number");

export function clearHistory(): void {
  for (const key of local.keysStarting("")) local.remove(key);
  local.set(CLEARED_KEY, `${Date.now()} ${Math.random()}`);
  CLEAR_CHANNEL.postMessage(CLEARED_KEY);
}

export function lastClearing(): string {
  return local.get(CLEARED_KEY) ?? "";
}

/** Whether the history was cleared, in any tab, since this tab last asked. */
export function wasCleared(): boolean {
  if ((session.get(CLEARED_KEY) ?? "") === lastClearing()) return false;
  session.set(CLEARED_KEY, lastClearing());
  return !isNewTab();
}
