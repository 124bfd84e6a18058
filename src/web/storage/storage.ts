// The browser's storage, which may be blocked or full at any moment.
import type { Trouble } from "../state/state.js";

export type Area = "localStorage" | "sessionStorage";

/** Other pages may share this address, so every key of ours starts with this. */
const PREFIX = "guess-my-number:";

/** What storage would not take. It is read back like the rest, until the page closes. */
const unstored = {
  localStorage: new Map<string, string>(),
  sessionStorage: new Map<string, string>(),
};

let lastFailure: Trouble | undefined;

/** Why something is still unstored, after one more try to store it. */
export function storageTrouble(): Trouble | undefined {
  for (const area of ["localStorage", "sessionStorage"] as const) {
    for (const [key, value] of unstored[area])
      if (!tryToStore(area, key, value)) return lastFailure;
  }
  return undefined;
}

export function read(area: Area, key: string): string | undefined {
  return unstored[area].get(key) ?? attempt(() => window[area].getItem(PREFIX + key)) ?? undefined;
}

export function store(area: Area, key: string, value: string): void {
  if (!tryToStore(area, key, value)) unstored[area].set(key, value);
}

/** Whether it will outlast the page. If not, nothing is kept. */
export function tryToStore(area: Area, key: string, value: string): boolean {
  const isStored = attempt(() => {
    window[area].setItem(PREFIX + key, value);
    unstored[area].delete(key);
    return true;
  });
  return isStored ?? false;
}

export function remove(area: Area, key: string): void {
  unstored[area].delete(key);
  attempt(() => window[area].removeItem(PREFIX + key));
}

export function keysStarting(start: string): string[] {
  const ours = (attempt(() => Object.keys(window.localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...ours, ...unstored.localStorage.keys()].filter((key) => key.startsWith(start));
}

export function forgetUnstored(): void {
  unstored.localStorage.clear();
}

/** Asks the browser not to delete our data when it is short of room. Firefox would ask the player. */
export function askToPersist(): void {
  if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
}

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch (error) {
    lastFailure =
      error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
    return undefined;
  }
}
