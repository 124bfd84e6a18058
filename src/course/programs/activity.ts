// Asks the operating system whether a program is working or waiting for input.

import { execFile } from "node:child_process";
import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
} from "node:fs";
import { promisify } from "node:util";
import { ComputerFailure, codeOf } from "../../cli/io/failure.js";
import { NO_PS } from "./words.js";

/**
 * "reading" is a wait that only input can end, and each such wait has its own `id`. "idle" may be
 * either a wait for input or a pause.
 */
export type Activity =
  | { readonly kind: "busy" | "idle"; readonly id?: undefined }
  | { readonly kind: "reading"; readonly id: string };

/** `pid` leads the program's process group, and `terminal` is the path of its terminal. */
export type Observer = (pid: number, terminal: string) => Activity | Promise<Activity>;

const BUSY: Activity = { kind: "busy" };
const IDLE: Activity = { kind: "idle" };

/** Works on any Unix, but cannot tell a wait for input from a pause. */
export const observeWithPs: Observer = async (pid) => {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pgid=", "-o", "stat="]).catch(
    (error: unknown) => {
      throw codeOf(error) === "ENOENT" ? new ComputerFailure(NO_PS) : error;
    },
  );
  return new RegExp(String.raw`^\s*${pid}\s+[RDU]`, "m").test(stdout) ? BUSY : IDLE;
};

type Call = "read" | "poll" | "ppoll" | "select" | "epoll";

/** Linux's numbers for the calls that can wait for input. 3 is `read` in a 32-bit program. */
const CALLS_BY_PROCESSOR: Readonly<Record<string, Readonly<Record<string, Call>>>> = {
  // biome-ignore format: one line for each processor
  x64: { 0: "read", 3: "read", 19: "read", 7: "poll", 271: "ppoll", 23: "select", 270: "select", 232: "epoll", 281: "epoll" },
  arm64: { 63: "read", 65: "read", 73: "ppoll", 72: "select", 22: "epoll" },
};
const CALLS = CALLS_BY_PROCESSOR[process.arch];

/** The calls that wait for time, a child, a lock, a signal or room to write, and never for input. */
const PAUSES =
  process.arch === "x64"
    ? [1, 20, 34, 35, 61, 128, 130, 202, 230, 247]
    : [64, 66, 95, 98, 101, 115, 133, 137, 260];

export function bestObserver(): Observer {
  const files = ["syscall", "children"].map((name) => `/proc/thread-self/${name}`);
  return CALLS && files.every(existsSync) ? observeWithProc : observeWithPs;
}

/**
 * Reads /proc on Linux. A program is waiting if one thread is blocked on the terminal and no
 * process's main thread is running. Other threads are ignored, since a JVM's never all sleep.
 */
const observeWithProc: Observer = (pid, terminal) => {
  try {
    const processes = threadsByProcess(pid).map((threads) =>
      threads.map((thread) => activityOf(thread, terminal)),
    );
    const waits = processes.flat().filter((each) => each !== "running" && each !== "asleep");
    // In `cat | game`, cat reads again while the game is still working.
    if (processes.some(([main]) => main === "running")) return BUSY;
    return waits.find(({ kind }) => kind === "reading") ?? waits[0] ?? BUSY;
  } catch {
    // A thread ended while we looked at it.
    return BUSY;
  }
};

/** The folders in /proc of the threads of a process and of its descendants. */
function threadsByProcess(pid: number | string): string[][] {
  const threads = readdirSync(`/proc/${pid}/task`).map((tid) => `/proc/${pid}/task/${tid}`);
  const children = threads.flatMap((thread) => read(`${thread}/children`).match(/\d+/g) ?? []);
  return [threads, ...children.flatMap(threadsByProcess)];
}

function activityOf(thread: string, terminal: string): Activity | "running" | "asleep" {
  const status = read(`${thread}/status`);
  if (/^State:\s+[RD]/m.test(status)) return "running";
  if (!/^State:\s+S/m.test(status)) return "asleep";
  try {
    const wait = inputWaitOf(thread, terminal);
    if (!wait) return "asleep";
    // The count of context switches rises with each sleep, so it tells one wait from the next.
    const id = `${thread} ${/^voluntary_ctxt_switches:.*/m.exec(status)}`;
    return wait.hasTimeout ? IDLE : { kind: "reading", id };
  } catch {
    // A hardened system does not let us see the call.
    return IDLE;
  }
}

/** Describes the thread's system call if it may wait for the terminal, and is otherwise undefined. */
function inputWaitOf(thread: string, terminal: string): { hasTimeout: boolean } | undefined {
  const [number = "", ...words] = read(`${thread}/syscall`).split(" ");
  const [first = 0n, second = 0n, third = 0n, fourth = 0n, fifth = 0n] = words.map(BigInt);
  const waitOn = (
    files: readonly unknown[],
    hasTimeout: boolean,
  ): ReturnType<typeof inputWaitOf> =>
    files.some((file) => [terminal, "/dev/tty"].includes(readlinkSync(`${thread}/fd/${file}`)))
      ? { hasTimeout }
      : undefined;
  const isTime = (ms: bigint): boolean => BigInt.asIntN(32, ms) >= 0n;

  const call = CALLS?.[number];
  if (call === "read") return waitOn([first], false);
  if (call === "epoll")
    return waitOn(read(`${thread}/fdinfo/${first}`).match(/(?<=tfd: +)\d+/g) ?? [], isTime(fourth));
  if (call === "select" && first > 0n && second !== 0n) {
    const bits = memoryOf(thread, second, 4).readUInt32LE();
    const files = Array.from({ length: 32 }, (_, file) => file).filter(
      (file) => (bits >>> file) & 1,
    );
    return waitOn(files, fifth !== 0n);
  }
  // A call that we do not know may be a wait for input, so the quiet period decides.
  if (!call)
    return /^\d+$/.test(number) && !PAUSES.includes(Number(number))
      ? { hasTimeout: true }
      : undefined;
  if (call === "select") return undefined;
  // Each entry of poll's list has eight bytes, and starts with a file's number.
  const list = memoryOf(thread, first, 8 * Number(second));
  const files = Array.from({ length: Number(second) }, (_, index) => list.readInt32LE(8 * index));
  return waitOn(files, call === "poll" ? isTime(third) : third !== 0n);
}

function memoryOf(thread: string, address: bigint, length: number): Buffer {
  const [file, bytes] = [openSync(`${thread}/mem`, "r"), Buffer.alloc(length)];
  try {
    readSync(file, bytes, 0, length, address);
    return bytes;
  } finally {
    closeSync(file);
  }
}

function read(path: string): string {
  return readFileSync(path, "utf8");
}
