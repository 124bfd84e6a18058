// "Clear history" has to reach every tab, including one that is asleep when it is pressed.

import { isNewTab } from "./session.js";
import { local, session } from "./storage.js";

/**
 * The key of a token that changes each time the history is cleared. Local storage holds the current
 * token, and each tab's session storage holds the last one that the tab saw.
 */
const CLEARED = "cleared";

/** Open tabs also get a message, because writing the token fails when storage is full. */
export const CLEAR_CHANNEL: BroadcastChannel = new BroadcastChannel("guess-my-number");

export function clearHistory(): void {
  for (const key of local.keysStarting("")) local.remove(key);
  local.set(CLEARED, `${Date.now()} ${Math.random()}`);
  CLEAR_CHANNEL.postMessage(CLEARED);
}

export function lastClearing(): string {
  return local.get(CLEARED) ?? "";
}

/** Whether the history was cleared, in any tab, since this tab last asked. */
export function wasCleared(): boolean {
  if ((session.get(CLEARED) ?? "") === lastClearing()) return false;
  session.set(CLEARED, lastClearing());
  return !isNewTab();
}
