// Runs the built command as a user's script would.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { command } from "../../scripts/set-up.js";

export const isWindows = process.platform === "win32";

export const newFolder = () => mkdtempSync(join(process.env.GUESS_TEST_SCRATCH, "test-"));

/** A new folder that holds these files. */
export function folderOf(files) {
  const folder = newFolder();
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data, { mode: 0o755 });
  }
  return folder;
}

export const lines = (...typed) => typed.map((line) => `${line}\n`).join("");
const words = (args) => (Array.isArray(args) ? args : args.split(" ").filter(Boolean));

/** A player with an empty history of their own. */
export function newPlayer(folder = newFolder()) {
  const file = join(folder, "history.jsonl");
  const env = { ...process.env, GUESS_DATA_DIR: folder };
  const run = (args, input = "", more = {}) => {
    const options = { input, encoding: "utf8", env: { ...env, ...more }, maxBuffer: 1e8 };
    const done = spawnSync(process.execPath, [command, ...words(args)], options);
    return { out: done.stdout, err: done.stderr, code: done.status };
  };
  /** Leaves the command running, with its input open. */
  const start = (args) => {
    const child = spawn(process.execPath, [command, ...words(args)], { env });
    const seen = { out: "", err: "" };
    child.stdout.on("data", (text) => (seen.out += text));
    child.stderr.on("data", (text) => (seen.err += text));
    child.stdin.on("error", () => {});
    onTestFinished(() => void child.kill("SIGKILL"));
    return { child, seen, exit: new Promise((resolve) => child.on("close", resolve)) };
  };
  const text = () => (existsSync(file) ? readFileSync(file, "utf8") : "");
  const saved = () =>
    text()
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  const stats = () => JSON.parse(run("stats --json").out);
  return { folder, file, env, run, start, text, saved, stats };
}

export const guess = (args, input, env) => newPlayer().run(args, input, env);
