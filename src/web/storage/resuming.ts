// Lets a new tab resume the game of a tab that was closed.
//
// A game under way is stored where every tab can find it, and its tab holds a lock named after it.
// The browser frees the lock however the tab ends, and keeps it while the tab only sleeps.

import {
  type Environment,
  idOf,
  isUnderWay,
  type Play,
  syncedWithOtherTabs,
} from "../state/play.js";
import { playText, readPlay } from "./play-text.js";
import { daysSince, isAbandoned } from "./saved-games.js";
import { local } from "./storage.js";

/** The value under this prefix is the time when a tab last had the game open, and then the game. */
const PREFIX = "resume:";

function keyOf(play: Play): string | undefined {
  const isSaved = play.link.options["no-save"] === undefined;
  return isSaved && isUnderWay(play) ? PREFIX + idOf(play) : undefined;
}

function storedAt(key: string): { readonly time: string; readonly text: string } | undefined {
  const [, time = "", text = ""] = /^(.*?)\n(.*)/s.exec(local.get(key) ?? "") ?? [];
  return Date.parse(time) ? { time, text } : undefined;
}

/** Returns a function that records this tab's game. Call it after every change of state. */
export function trackPlay(): (play: Play) => void {
  let last: { play?: Play; key?: string; release?: () => void } = {};
  return (play) => {
    const key = keyOf(play);
    if (key !== last.key) {
      if (last.key) local.remove(last.key);
      last.release?.();
      last = { key, release: key ? holdLock(key) : undefined };
    }
    // Each write wakes the other tabs, so an unchanged game is written only once a day.
    const stored = key && storedAt(key);
    if (key && (play !== last.play || !stored || daysSince(stored.time) > 0))
      local.set(key, `${new Date().toISOString()}\n${playText(play)}`);
    last.play = play;
  };
}

/** The games under way that no open tab has, the latest first. */
export async function closedPlays(env: Environment): Promise<Play[]> {
  const held = await heldLocks();
  const closed = local.keysStarting(PREFIX).flatMap((key) => {
    if (held.includes(key)) return [];
    const stored = storedAt(key);
    const read = stored && !isAbandoned(stored.time) && readPlay(stored.text, env);
    const play = read && syncedWithOtherTabs(read, env);
    if (play && isUnderWay(play)) return { play, time: Date.parse(stored.time) };
    local.remove(key);
    return [];
  });
  return closed.sort((a, b) => b.time - a.time).map(({ play }) => play);
}

// Plain HTTP has no locks, and a sandboxed iframe refuses them. There a new tab shows an open tab's
// game too, and both can go on with it, as with a daily.

function holdLock(name: string): () => void {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  navigator.locks?.request(name, { mode: "shared" }, () => released).catch(() => {});
  return release;
}

async function heldLocks(): Promise<(string | undefined)[]> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return locks?.held?.map(({ name }) => name) ?? [];
}
