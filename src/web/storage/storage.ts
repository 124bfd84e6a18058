// The browser's storage, which may be blocked or full at any moment.

import type { StorageError } from "../state/state.js";

/** Other pages may share this address, so every key of ours starts with this. */
const PREFIX = "guess-my-number:";

/** Storage that never throws. If a write fails, the value is kept in memory instead. */
class SafeStorage {
  readonly unsaved = new Map<string, string>();
  /** This is a function, because just reading `localStorage` throws where storage is blocked. */
  private readonly area: () => Storage;

  constructor(area: () => Storage) {
    this.area = area;
  }

  get(key: string): string | undefined {
    return this.unsaved.get(key) ?? orUndefined(() => this.area().getItem(PREFIX + key));
  }

  /** Returns the reason if the write fails. */
  set(key: string, value: string): StorageError | undefined {
    try {
      this.area().setItem(PREFIX + key, value);
      this.unsaved.delete(key);
      return undefined;
    } catch (error) {
      this.unsaved.set(key, value);
      return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    orUndefined(() => this.area().removeItem(PREFIX + key));
  }

  keysStarting(start: string): string[] {
    const stored = (orUndefined(() => Object.keys(this.area())) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...stored, ...this.unsaved.keys()].filter((key) => key.startsWith(start));
  }

  /** Retries the writes that failed, and returns the reason if one fails again. */
  retry(): StorageError | undefined {
    for (const [key, value] of this.unsaved) {
      const error = this.set(key, value);
      if (error) return error;
    }
    return undefined;
  }
}

/** `local` is shared by every tab. `session` belongs to this tab, and survives a reload. */
export const local: SafeStorage = new SafeStorage(() => localStorage);
export const session: SafeStorage = new SafeStorage(() => sessionStorage);

function orUndefined<Value>(action: () => Value | null): Value | undefined {
  try {
    return action() ?? undefined;
  } catch {
    return undefined;
  }
}
