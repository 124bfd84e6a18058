// Throwaway copies of a student's folder, which protect the original and keep runs apart.

import {
  accessSync,
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  lutimesSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  type Stats,
  statSync,
  symlinkSync,
} from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { ComputerFailure, Failure } from "../../cli/io/failure.js";
import { environmentWith } from "./processes.js";
import { makeTemporaryFolder, removeFolder } from "./temporary.js";
import { noScratchText, tooLargeText } from "./words.js";

export interface Scratch {
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  /** Gives the copy back. If the program changed nothing, the next run gets it. */
  readonly release: () => void;
}

const LIMITS = { entries: 2000, megabytes: 100 };
/** These folders belong to tools and can be huge, so they are linked and not copied. */
const TOOLING = /^(node_modules|\.?venv|\.git|target)$/;
/** An interpreter or a library that is installed is no part of a student's work. */
const INSTALLED =
  /^\/(usr|opt|nix|dev|proc|s?bin|System|Library)\/|\/(s?bin|shims)\/[^/]+$|\/node_modules\//;

/** Returns a function that gives a fresh copy. `command` is as it would be typed in `original`. */
export function scratchMaker(original: string, command: readonly string[]): () => Scratch {
  const copies = new Map([[realpathSync(original), "game"]]);
  const moved = command.map((word) => {
    const typed = resolve(original, word);
    if (!/\/|^\.\.$/.test(word) || !readableStats(typed)) return word;
    // A program looks for its own files beside the file that a link points to.
    const path = realpathSync(typed);
    const inside = relative(realpathSync(original), path);
    if (!inside.startsWith("..")) return `./${inside}`;
    if (INSTALLED.test(typed) || INSTALLED.test(path)) return typed;
    const folder = folderAround(path);
    copies.set(folder, copies.get(folder) ?? `other-${copies.size}`);
    return join("..", copies.get(folder) ?? "", relative(folder, path));
  });
  const entries = [...copies].flatMap(([folder, name]) => entriesOf(folder, name));
  const paths = ["home", ...entries.map(({ to }) => to)];
  const spare: Scratch[] = [];

  return () => {
    const unused = spare.pop();
    if (unused) return unused;
    const root = makeTemporaryFolder();
    copyInto(root, entries);
    const fresh = fingerprintOf(root, paths);
    const release = (): void => {
      if (fingerprintOf(root, paths) === fresh) spare.push(scratch);
      else removeFolder(root);
    };
    const scratch = {
      command: moved,
      cwd: join(root, "game"),
      env: environmentFor(join(root, "home")),
      release,
    };
    return scratch;
  };
}

/** A file in another folder brings that folder along, and JavaScript brings its whole package. */
function folderAround(path: string): string {
  const own = statSync(path).isDirectory() ? path : dirname(path);
  if (!/\.[cm]?js$/.test(path)) return own;
  for (let folder = own; ![homedir(), dirname(folder)].includes(folder); folder = dirname(folder))
    if (existsSync(join(folder, "package.json"))) return folder;
  return own;
}

interface Entry {
  readonly from: string;
  readonly to: string;
  readonly stats: Stats;
  readonly isLinked: boolean;
}

/** Follows links, since a game could otherwise write through one. Throws if there is too much. */
function entriesOf(folder: string, name: string): Entry[] {
  const entries: Entry[] = [];
  let bytes = 0;
  const queue = [""];
  for (const path of queue) {
    const from = join(folder, path);
    const stats = readableStats(from);
    if (!stats?.isDirectory() && !stats?.isFile()) continue;
    const isLinked = stats.isDirectory() && TOOLING.test(basename(path));
    entries.push({ from, to: join(name, path), stats, isLinked });
    if (stats.isFile()) bytes += stats.size;
    else if (!isLinked) queue.push(...readdirSync(from).map((inside) => join(path, inside)));
    if (queue.length > LIMITS.entries || bytes > LIMITS.megabytes * 1e6)
      throw new Failure(tooLargeText(folder, LIMITS));
  }
  return entries;
}

/** Undefined for what we cannot read, which the program could not have read either. */
function readableStats(path: string): Stats | undefined {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path);
  } catch {
    return undefined;
  }
}

function copyInto(root: string, entries: readonly Entry[]): void {
  try {
    mkdirSync(join(root, "home"));
    for (const { from, to, stats, isLinked } of entries) {
      if (isLinked) symlinkSync(from, join(root, to));
      else if (stats.isDirectory()) mkdirSync(join(root, to));
      else copyFileSync(from, join(root, to));
    }
    // Tools such as make depend on file times. We set them last, since adding a file to a folder
    // changes the folder's time. An old time on the home shows any change to it.
    for (const { to, stats } of entries)
      lutimesSync(join(root, to), stats.atimeMs / 1000, stats.mtimeMs / 1000);
    lutimesSync(join(root, "home"), 0, 0);
  } catch (error) {
    throw new ComputerFailure(noScratchText(tmpdir(), error));
  }
}

function fingerprintOf(root: string, paths: readonly string[]): string {
  try {
    const stats = paths.map((path) => lstatSync(join(root, path)));
    return JSON.stringify([
      readdirSync(root).filter((name) => name !== "notice"),
      stats.map(({ mtimeMs, ctimeMs, size, mode }) => [mtimeMs, ctimeMs, size, mode]),
    ]);
  } catch {
    return "changed";
  }
}

function environmentFor(home: string): NodeJS.ProcessEnv {
  const { COLUMNS, LINES, LANGUAGE, LC_ALL, ...inherited } = environmentWith({});
  return {
    // Python looks for the student's own packages in the real home.
    ...(process.platform === "linux" && { PYTHONUSERBASE: join(homedir(), ".local") }),
    ...Object.fromEntries(Object.entries(inherited).filter(([name]) => !name.startsWith("XDG_"))),
    ...(LC_ALL && { LANG: LC_ALL }),
    // We recognise a shell's errors by their English words.
    LC_MESSAGES: "C",
    HOME: home,
    // Our own games can be checked too, and must not fill the player's history.
    GUESS_DATA_DIR: home,
  };
}
