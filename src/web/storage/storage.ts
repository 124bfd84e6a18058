// The browser's storage, which may be blocked or full at any moment.
import type { Trouble } from "../state/state.js";

export type Area = "localStorage" | "sessionStorage";

/** Other pages may share this address, so every key of ours starts with this. */
const PREFIX = "guess-my-number:";

/** Values that storage refused. They are kept in memory, and can be read until the page closes. */
const unstored = {
  localStorage: new Map<string, string>(),
  sessionStorage: new Map<string, string>(),
};

let lastFailure: Trouble | undefined;

/** Tries again to store the refused values, and returns the reason if that still fails. */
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

/** Returns whether storage took the value. Unlike `store`, it keeps no copy in memory if not. */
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

/** Asks the browser never to evict our data. Skipped in Firefox, which would show a prompt. */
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
