// A throwaway copy of a student's folder, which protects the original and keeps runs apart.

import {
  copyFileSync,
  existsSync,
  lutimesSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  type Stats,
  statSync,
  symlinkSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { isAbsolute, join, relative, resolve } from "node:path";
import { environmentWith } from "./processes.js";

export interface Scratch {
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly remove: () => void;
}

/** The folder is copied for every game, so anything beyond these limits is linked instead. */
const [MAX_COPIED_BYTES, MAX_COPIES, MAX_ENTRIES] = [256_000, 200, 100];

const inUse = new Set<string>();
process.on("exit", () => inUse.forEach(removeFolder));

/** The folder is removed when we exit, if it has not been removed before. */
export function makeTemporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "guess-"));
  inUse.add(folder);
  return folder;
}

export function removeFolder(folder: string): void {
  inUse.delete(folder);
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A program can make a folder that we may not remove. That must not stop the other runs.
  }
}

/** `command` is as it would be typed in `original`. */
export function makeScratch(original: string, command: readonly string[]): Scratch {
  const entries = readdirSync(original);
  const root = makeTemporaryFolder();
  const [cwd, home] = [join(root, "game"), join(root, "home")];
  for (const folder of [cwd, home]) mkdirSync(folder);
  copyOrLink(original, cwd, entries);

  const { COLUMNS, LINES, ...inherited } = environmentWith({});
  const env = {
    // Python looks for the student's own packages in the real home.
    ...(process.platform === "linux" && { PYTHONUSERBASE: join(homedir(), ".local") }),
    ...Object.fromEntries(Object.entries(inherited).filter(([name]) => !name.startsWith("XDG_"))),
    HOME: home,
    // Our own games can be checked too, and must not fill the player's history.
    GUESS_DATA_DIR: home,
  };
  const moved = command.map((word) => pathInCopy(word, original));
  return { command: moved, cwd, env, remove: () => removeFolder(root) };
}

/** Copies breadth first, so that the files nearest to the program are copied before the limit. */
function copyOrLink(original: string, copy: string, entries: readonly string[]): void {
  const queue = [...entries];
  const times = new Map<string, Stats>();
  for (const path of queue) {
    const [from, to] = [join(original, path), join(copy, path)];
    try {
      const stats = statSync(from);
      const isUnderLimit = times.size < MAX_COPIES;
      const inside = isUnderLimit && stats.isDirectory() && !isTooling(path) && readdirSync(from);
      if (inside && inside.length <= MAX_ENTRIES) {
        mkdirSync(to);
        queue.push(...inside.map((name) => join(path, name)));
      } else if (isUnderLimit && stats.isFile() && stats.size <= MAX_COPIED_BYTES) {
        copyFileSync(from, to);
      } else symlinkSync(from, to);
      times.set(to, stats);
    } catch {
      // An unreadable file is skipped, since the program could not have read it either.
    }
  }
  // Tools such as make depend on file times. We set them last, since adding a file to a folder
  // changes the folder's time.
  for (const [path, { atimeMs, mtimeMs }] of times)
    lutimesSync(path, atimeMs / 1000, mtimeMs / 1000);
}

function isTooling(path: string): boolean {
  return /(^|\/)(node_modules|\.?venv|\.git)$/.test(path);
}

/** Rewrites a path in the command: into the copy if it was inside the folder, else absolute. */
function pathInCopy(word: string, original: string): string {
  const path = resolve(original, word);
  if (!word.includes("/") || !existsSync(path)) return word;
  const inside = relative(original, path);
  if (inside.startsWith("..")) return path;
  return isAbsolute(word) ? `./${inside}` : word;
}
