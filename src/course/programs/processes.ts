// Helpers for running students' programs: their environment, timeouts, and killing them.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { codeOf } from "../../cli/io/failure.js";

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

export const [MAX_MEMORY_MB, MAX_FILE_MB] = [512, 64];
/** A shell command that limits the size of a file, in blocks of 512 bytes, and stops core dumps. */
export const LIMIT_FILES = `ulimit -f ${MAX_FILE_MB * 2048} 2>/dev/null; ulimit -c 0`;
const MEMORY_CHECK_MS = 100;
// A memory limit from `ulimit` would keep a JVM from starting, since it claims far more than it uses.
if (HAS_PROC) setInterval(() => running.forEach(limitMemory), MEMORY_CHECK_MS).unref();

/** Kills the process when we exit, or if it takes too much memory. It must lead its own session. */
export function killOnExit(pid: number): void {
  running.add(pid);
}

function limitMemory(pid: number): void {
  try {
    const kilobytes = /^RssAnon:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "latin1"))?.[1];
    if (Number(kilobytes) > MAX_MEMORY_MB * 1024) process.kill(pid, "SIGKILL");
    for (const thread of readdirSync(`/proc/${pid}/task`))
      for (const child of readFileSync(`/proc/${pid}/task/${thread}/children`, "latin1").match(
        /\d+/g,
      ) ?? [])
        limitMemory(Number(child));
  } catch {
    // The process has ended by itself.
  }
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
