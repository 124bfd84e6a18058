// The browser's storage, which may be blocked or full at any moment.

export type Area = "localStorage" | "sessionStorage";

/** Other pages may share this address, so every key of ours starts with this. */
const PREFIX = "guess-my-number:";

let onTrouble: (message: string) => void = () => {};

export function reportTroubleTo(listener: (message: string) => void): void {
  onTrouble = listener;
}

export function reportTrouble(message: string): void {
  onTrouble(message);
}

export function read(area: Area, key: string): string | undefined {
  return attempt(() => window[area].getItem(PREFIX + key)) ?? undefined;
}

/** Whether it was stored. */
export function write(area: Area, key: string, value: string): boolean {
  const stored = attempt(() => {
    window[area].setItem(PREFIX + key, value);
    return true;
  });
  return stored ?? false;
}

export function remove(area: Area, key: string): void {
  attempt(() => window[area].removeItem(PREFIX + key));
}

export function keysStarting(start: string): string[] {
  const keys = attempt(() => Object.keys(window.localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch (error) {
    const isFull = error instanceof Error && error.name === "QuotaExceededError";
    const cause = `This browser's storage is ${isFull ? "full" : "blocked"}, so games are not saved.`;
    onTrouble(`${cause} You can play on, and export them from Stats before you leave.`);
    return undefined;
  }
}
