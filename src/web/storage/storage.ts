// The browser's storage, which may be blocked or full at any moment.

export type Area = "localStorage" | "sessionStorage";

/** Other pages may share this address, so every key of ours starts with this. */
const PREFIX = "guess-my-number:";

/** What storage would not take. It is read back like the rest, until the page closes. */
const unstored = {
  localStorage: new Map<string, string>(),
  sessionStorage: new Map<string, string>(),
};

const reported = new Set<string>();
let onTrouble: (message: string) => void = () => {};

export function reportTroubleTo(listener: (message: string) => void): void {
  onTrouble = listener;
}

/** Each trouble is told once, however often it recurs. */
export function reportTrouble(message: string): void {
  if (!reported.has(message)) onTrouble(message);
  reported.add(message);
}

export function read(area: Area, key: string): string | undefined {
  return unstored[area].get(key) ?? attempt(() => window[area].getItem(PREFIX + key)) ?? undefined;
}

/** Whether it will outlast the page. */
export function store(area: Area, key: string, value: string): boolean {
  unstored[area].set(key, value);
  attempt(() => {
    window[area].setItem(PREFIX + key, value);
    unstored[area].delete(key);
  });
  return !unstored[area].has(key);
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

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch (error) {
    const state =
      error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
    reportTrouble(`Storage is ${state}, so games are not saved. To keep them, export from Stats.`);
    return undefined;
  }
}
