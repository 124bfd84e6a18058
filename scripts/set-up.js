// Installs and builds a checkout if needed. It runs before `npm ci`, so it imports only Node.
import { spawnSync } from "node:child_process";
import { accessSync, constants, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
/** The build writes this file last, so its modification time says when the build finished. */
export const command = join(root, "dist", "guess.cjs");

export function prepare() {
  installIfNeeded();
  buildIfNeeded();
}

export function start() {
  buildIfNeeded();
  // npm changes to the package's folder, but relative paths should start from the user's folder.
  const { npm_lifecycle_event, npm_package_name, INIT_CWD } = process.env;
  if (npm_lifecycle_event === "start" && npm_package_name === "guess-my-number" && INIT_CWD) {
    process.chdir(INIT_CWD);
  }
  createRequire(import.meta.url)(command);
}

function installIfNeeded() {
  const wanted = Object.entries(readJson("package.json").devDependencies ?? {});
  const isThere = (/** @type {[string, string]} */ [name, version]) =>
    readJson(`node_modules/${name}/package.json`).version === version;
  // npm writes this file last, so an install that was killed has none.
  if (readJson("node_modules/.package-lock.json").packages && wanted.every(isThere)) return;
  // The last two flags undo what an outer `npm link` or `npm pack --dry-run` passes down.
  run(
    "Installing the tools",
    "npm ci --include=dev --ignore-scripts --global=false --dry-run=false",
  );
}

function buildIfNeeded() {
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
  requireWritable();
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

function requireWritable() {
  try {
    accessSync(root, constants.W_OK);
  } catch {
    console.error(
      `guess: Cannot set up in ${root}, which cannot be written to. Copy it to a folder of your own.`,
    );
    process.exit(1);
  }
}

/**
 * A file that is missing or was left half written counts as empty.
 * @param {string} path
 * @returns {{ version?: string, packages?: object, devDependencies?: Record<string, string> }}
 */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(join(root, path), "utf8"));
  } catch {
    return {};
  }
}
