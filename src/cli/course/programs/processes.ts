// Helpers for running students' programs: their environment, timeouts, and killing them.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { codeOf } from "../../io/failure.js";

export const IS_WINDOWS = process.platform === "win32";

/** Long enough for output that is already on its way. */
export const SHORT_WAIT_MS = 250;

/** Our own environment, without the variables that would make a program colour its output. */
export function environmentWith(more: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const { FORCE_COLOR, CLICOLOR_FORCE, PYTHON_COLORS, ...ours } = process.env;
  return { ...ours, ...more };
}

const HAS_PROC = process.platform === "linux" && existsSync("/proc/loadavg");

const running = new Set<number>();
process.on("exit", () => running.forEach(killTree));

/** Makes sure that the process is killed when we exit. It must lead its own session. */
export function killOnExit(pid: number): void {
  running.add(pid);
}

export function killTree(pid: number): void {
  if (!running.delete(pid)) return;
  try {
    if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // The group has ended by itself.
  }
  if (HAS_PROC) killSession(pid);
}

/** `timeout` and `set -m` put a program in another process group, but leave it in the session. */
function killSession(leader: number): void {
  // A later process has a higher id, unless the ids have run out and started again.
  const newest = Number(readFileSync("/proc/loadavg", "latin1").split(" ").at(-1));
  const lowest = newest >= leader ? leader : 0;
  for (const pid of readdirSync("/proc").filter((name) => Number(name) > lowest)) {
    try {
      const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
      // The fields follow the command's name, which is in brackets and may hold anything.
      const [, , group, session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      if (Number(session) === leader) process.kill(-Number(group), "SIGKILL");
    } catch {
      // That process has ended by itself.
    }
  }
}

/** Kills an exited process's children, which would hold its pipes open. Windows cannot do this. */
export function killOrphans(pid: number): void {
  if (IS_WINDOWS) running.delete(pid);
  else killTree(pid);
}

/** The promise's value, or undefined if it takes longer than `ms`. */
export function withTimeout<Value>(
  ms: number,
  promise: Promise<Value>,
): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    // After Ctrl-Z and `fg` the timer fires at once, so let any waiting output be read first.
    const timer = setTimeout(() => setImmediate(resolve, undefined), ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Whether the system has no more files or processes to give. */
export function isOutOfResources(error: unknown): boolean {
  return ["EMFILE", "ENFILE", "EAGAIN"].includes(codeOf(error));
}
