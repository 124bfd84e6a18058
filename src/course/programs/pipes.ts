// Starts a program with pipes for its stdin, stdout and stderr.

import { type ChildProcess, execFileSync, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import crossSpawn from "cross-spawn";
import { IS_WINDOWS, isOutOfResources, killOnExit } from "./processes.js";

export interface PipedProcess {
  readonly child: ChildProcess;
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  readonly endInput: () => void;
  readonly close: () => void;
}

/** Throws if the command cannot be started. */
export async function startPiped(
  command: readonly string[],
  env: NodeJS.ProcessEnv,
): Promise<PipedProcess> {
  // Node's own pipes are sockets, which on Linux a program cannot open again as /dev/stderr.
  const pipes =
    process.platform === "linux" ? (namedPipes(tmpdir()) ?? namedPipes("/dev/shm")) : undefined;
  if (pipes) return startOnPipes(pipes, command, env);
  const child = await start(command, { env });
  const { stdin, stdout, stderr } = child;
  if (!stdin || !stdout || !stderr) throw new Error("It has no pipes to talk through.");
  const close = (): void => {
    for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
  };
  return { child, stdin, stdout, stderr, endInput: () => stdin.end(), close };
}

interface PipeEnds {
  readonly read: number;
  readonly write: number;
}

const UNBLOCK_INTERVAL_MS = 20;

async function startOnPipes(
  [input, output, errors]: readonly [PipeEnds, PipeEnds, PipeEnds],
  command: readonly string[],
  env: NodeJS.ProcessEnv,
): Promise<PipedProcess> {
  const child = await start(command, { env, stdio: [input.read, output.write, errors.write] });
  for (const childEnd of [output.write, errors.write]) closeSync(childEnd);
  const stdin = new Socket({ fd: input.write, readable: false });
  const stdout = new Socket({ fd: output.read, writable: false });
  const stderr = new Socket({ fd: errors.read, writable: false });
  let unblockTimer: NodeJS.Timeout | undefined;
  const unblockReader = (): void => {
    try {
      closeSync(openSync(`/proc/self/fd/${input.read}`, "w"));
    } catch {
      // No file descriptor was free. The timer will try again.
    }
  };
  const endInput = (): void => {
    stdin.destroySoon();
    // Opening /dev/stdin blocks until there is a writer, so we keep opening and closing one.
    unblockTimer ??= setInterval(unblockReader, UNBLOCK_INTERVAL_MS);
  };
  const close = (): void => {
    clearInterval(unblockTimer);
    for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
    closeSync(input.read);
  };
  return { child, stdin, stdout, stderr, endInput, close };
}

/** Makes three named pipes and removes their names. Undefined if `parent` cannot hold them. */
function namedPipes(parent: string): [PipeEnds, PipeEnds, PipeEnds] | undefined {
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(parent, "guess-"));
    execFileSync("mkfifo", ["in", "out", "err"], { cwd: folder, stdio: "ignore" });
    return [
      openPipeEnds(join(folder, "in")),
      openPipeEnds(join(folder, "out")),
      openPipeEnds(join(folder, "err")),
    ];
  } catch (error) {
    if (isOutOfResources(error)) throw error;
    return undefined;
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}

function openPipeEnds(path: string): PipeEnds {
  // Opening one end of a pipe blocks until the other is open, so first open it for both.
  const both = openSync(path, "r+");
  try {
    return { read: openSync(path, "r"), write: openSync(path, "w") };
  } finally {
    closeSync(both);
  }
}

/** Throws if the command cannot be started. */
export async function start(
  [name = "", ...args]: readonly string[],
  options: SpawnOptions,
): Promise<ChildProcess> {
  const startWith = async (launch: typeof crossSpawn | typeof spawn): Promise<ChildProcess> => {
    // A detached child leads its own process group, so it can be killed with its children.
    const child = launch(name, args, { ...options, detached: !IS_WINDOWS });
    if (child.pid !== undefined) killOnExit(child.pid);
    await once(child, "spawn");
    return child;
  };
  // On Windows, only cross-spawn can run a batch file. We try Node's spawn first, because
  // cross-spawn reports a Microsoft Store program that exits with status 1 as a missing command.
  return IS_WINDOWS ? startWith(spawn).catch(() => startWith(crossSpawn)) : startWith(spawn);
}
