// Gets a checkout ready, and does nothing when it is. It may use nothing but Node itself.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
/** The build writes this last, so its age is the build's. */
export const command = join(root, "dist", "guess.cjs");

export function installIfNeeded() {
  const wanted = Object.entries(readManifest(root)?.devDependencies ?? {});
  const isThere = (/** @type {[string, string]} */ [name, version]) =>
    readManifest(join(root, "node_modules", name))?.version === version;
  if (wanted.every(isThere)) return;
  // The last two undo what an outer `npm link` or `npm pack --dry-run` passes down.
  run(
    "Installing the tools",
    "npm ci --include=dev --ignore-scripts --global=false --dry-run=false",
  );
}

export function buildIfNeeded() {
  const sources = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" });
  const inputs = [...sources.map((path) => join("src", path)), "scripts/build.js", "package.json"];
  const built = modified(command);
  if (inputs.every((path) => modified(join(root, path)) <= built)) return;
  installIfNeeded();
  run("Building", `"${process.execPath}" scripts/build.js`);
}

/**
 * Standard input is kept for the game, and all output goes to stderr.
 * @param {string} doing
 * @param {string} line
 */
function run(doing, line) {
  console.error(`${doing}…`);
  // On Windows npm is a batch file, which only the system's own shell can start.
  const { status } = spawnSync(line, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`${doing} failed, for the reason above.`);
  process.exit(1);
}

/** @param {string} path */
function modified(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/**
 * @param {string} folder
 * @returns {{ version: string, devDependencies?: Record<string, string> } | undefined}
 */
function readManifest(folder) {
  const path = join(folder, "package.json");
  return modified(path) > 0 ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}
