// "Clear history" has to reach every tab, including one that is asleep when it is pressed.

import { isNewTab } from "./session.js";
import { local, session } from "./storage.js";

/** Local storage has a token for the last clearing, and each tab has the last one that it saw. */
const CLEARED = "cleared";

/** Open tabs are also told directly, since full storage cannot take the token. */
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
