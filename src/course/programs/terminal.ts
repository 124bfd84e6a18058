// Runs a program on a pseudo-terminal, since many programs buffer their prompts on a pipe.

import { constants, existsSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import type { IPty, spawn } from "@lydell/node-pty";
import { Failure } from "../../cli/io/failure.js";
import type { Observer } from "./activity.js";
import { IS_WINDOWS, killOnExit, killTree, LIMIT_FILES } from "./processes.js";
import type { Scratch } from "./scratch.js";
import { withoutPaths } from "./words.js";

export interface Reply {
  readonly printed: string;
  /** "waiting" means that the program wants input. After any other end, nothing can be typed. */
  readonly end: "waiting" | "exit" | "signal" | "flood" | "timeout";
  /** The name of the fatal signal, such as "SEGV". */
  readonly signal?: string;
  /** Whether a timer ended the reply, in which case the program may have had more to print. */
  readonly isTimed?: boolean;
  /** The longest time for which the program seemed idle and then went on. */
  readonly pauseMs?: number;
}

export interface Waits {
  /** How long an idle program must be silent before it counts as waiting for input. */
  readonly quietMs: number;
  readonly timeoutMs: number;
}

export interface Terminal {
  /** Types the line, if there is one, and gives what the program prints until it waits or exits. */
  readonly reply: (line: string | undefined, waits: Waits) => Promise<Reply>;
  readonly close: () => void;
}

/** A game that prints more than this for one typed line is in a loop. */
const MAX_CHARACTERS = 100_000;
/** Only the start of a flood is kept, since every reply is parsed many times. */
const MAX_FLOOD_LENGTH = 1000;
/** Between two looks at a program we wait this share of the time so far, up to a limit. */
const [POLL_SHARE, MAX_POLL_MS] = [0.1, 40];

const [ENDED, FLUSHED] = ["\x1b]ended ", "\x1b]flushed\x07"];
const [CURSOR_QUERY, CURSOR_POSITION] = ["\x1b[6n", "\x1b[1;1R"];
/**
 * A shell script that runs the program and then stays alive, since a terminal can lose output when
 * its process exits. The shell writes to stderr only if a signal killed the program, which is how
 * we tell a crash from `exit 139`.
 */
const WRAPPER_SCRIPT = `stty -echo; ${LIMIT_FILES}; notice=$HOME/../notice
{ (exec "$@" 2>&1); status=$?; } 2>"$notice"
[ -s "$notice" ] && signal=$(kill -l "$status") || signal=
printf '${ENDED}%s\x07' "$signal"; exec sleep 3600`;

/** node-pty is native code, so it is neither bundled nor loaded by any other command. */
export async function loadPty(): Promise<typeof spawn> {
  if (IS_WINDOWS) throw new Failure("guess check needs Linux or macOS. On Windows, run it in WSL.");
  const maps = "/proc/self/maps";
  if (existsSync(maps) && readFileSync(maps, "utf8").includes("/ld-musl-"))
    throw new Failure(
      "guess check cannot run on a Linux that uses musl, such as Alpine. Use one with glibc, such as Debian.",
    );
  try {
    return (await import("@lydell/node-pty")).spawn;
  } catch {
    throw new Failure(
      "guess check needs the optional package @lydell/node-pty. Install guess again, without --omit=optional.",
    );
  }
}

export function openTerminal(
  spawnPty: typeof spawn,
  observe: Observer,
  { command, cwd, env }: Scratch,
): Terminal {
  const options = { name: "xterm", cols: 200, rows: 50, cwd, env };
  const pty = spawnPty("/bin/sh", ["-c", WRAPPER_SCRIPT, "sh", ...command], options);
  const { pid, ptsName } = pty as IPty & { readonly ptsName: string };
  killOnExit(pid);
  let output = "";
  let hasExited = false;
  let onActivity = (): void => {};
  pty.onData((text) => {
    if (output.length <= MAX_CHARACTERS) output += text;
    onActivity();
  });
  pty.onExit(() => {
    hasExited = true;
    onActivity();
  });

  /** Writes a marker to the terminal and waits for it, so that all earlier output has arrived. */
  async function flush(): Promise<void> {
    const flag = constants.O_WRONLY | constants.O_NOCTTY;
    const isSent = await writeFile(ptsName, FLUSHED, { flag }).then(
      () => true,
      () => false,
    );
    while (isSent && !output.includes(FLUSHED) && !hasExited && output.length <= MAX_CHARACTERS)
      await new Promise<void>((resolve) => {
        onActivity = resolve;
      });
    output = output.replace(FLUSHED, "");
  }

  /** The id of the last wait that we answered. It must not be mistaken for a new wait. */
  let answeredWait: string | undefined;

  /** Waits until the program wants input, exits, floods or times out, and says which. */
  async function untilEnd({ quietMs, timeoutMs }: Waits): Promise<Omit<Reply, "printed">> {
    const start = Date.now();
    let [idleSince, lengthSeen, pauseMs] = [start, 0, 0];
    for (;;) {
      await sleep(Math.min(MAX_POLL_MS, POLL_SHARE * (Date.now() - start)));
      const { kind, id } = await observe(pid, ptsName);
      const isNewWait = kind === "reading" && id !== answeredWait;
      const idleMs = Date.now() - idleSince;
      const isQuiet = kind === "idle" && idleMs >= quietMs;
      if (isNewWait || isQuiet) await flush();

      const hasNewOutput = output.length > lengthSeen;
      if (hasNewOutput) pauseMs = Math.max(pauseMs, idleMs);
      if (hasNewOutput || kind !== "idle") [idleSince, lengthSeen] = [Date.now(), output.length];
      const [, signal] = /^(\w*)\p{Cc}/u.exec(output.split(ENDED)[1] ?? "") ?? [];
      if (signal) return { end: "signal", signal };
      if (signal === "" || hasExited) return { end: "exit", pauseMs };
      if (output.length > MAX_CHARACTERS) return { end: "flood" };

      // The wait must have lasted through the flush, or the program may have printed more.
      const isWaiting = isNewWait && (await observe(pid, ptsName)).id === id;
      if (isWaiting) answeredWait = id;
      if (output.includes(CURSOR_QUERY) && (isWaiting || kind === "idle")) {
        output = output.replace(CURSOR_QUERY, "");
        lengthSeen = output.length;
        pty.write(CURSOR_POSITION);
      } else if (isWaiting) return { end: "waiting" };
      else if (isQuiet && !hasNewOutput) return { end: "waiting", isTimed: true, pauseMs };
      if (Date.now() - start > timeoutMs) return { end: "timeout", isTimed: true };
    }
  }

  return {
    async reply(line, waits) {
      if (line !== undefined) pty.write(`${line}\r`);
      const end = await untilEnd(waits);
      const [printed = ""] = output
        .slice(0, end.end === "flood" ? MAX_FLOOD_LENGTH : undefined)
        .split(ENDED);
      output = "";
      return {
        printed: withoutEcho(withoutPaths(withoutControlCodes(printed), cwd), line),
        ...end,
      };
    },
    close: () => killTree(pid),
  };
}

function withoutControlCodes(output: string): string {
  return stripVTControlCharacters(output).replaceAll("\r", "");
}

/** Removes our typed line from the output. Echo is off, but libraries like readline print it. */
function withoutEcho(printed: string, typed: string | undefined): string {
  return typed !== undefined && printed.startsWith(`${typed}\n`)
    ? printed.slice(typed.length + 1)
    : printed;
}
