// A program on a pseudo-terminal, since many show their prompts on nothing else.

import { stripVTControlCharacters } from "node:util";
import type { spawn } from "@lydell/node-pty";
import { endWithChildren, environmentWith, watch, within } from "./processes.js";

/** A line that we typed, and what the program printed from then until the next. The first has no line. */
export interface Exchange {
  readonly typed?: string;
  readonly printed: string;
}

/** `notice` is the shell's, such as "Segmentation fault". */
export type End =
  { readonly cause: "exit" | "flood" } | { readonly cause: "signal"; readonly notice: string };

export interface Terminal {
  readonly exchanges: () => Exchange[];
  /** Undefined while it runs. */
  readonly end: () => End | undefined;
  readonly type: (line: string) => void;
  /** Waits until it holds, or the program ends, or the time is up. Gives whether it holds. */
  readonly until: (holds: () => boolean, ms: number) => Promise<boolean>;
  /** Waits until it has printed nothing for so long, or has had several times as long to stop. */
  readonly quiet: (ms: number) => Promise<void>;
  readonly stop: () => void;
}

/** A game that prints more than this for one typed line is in a loop. */
const MOST_CHARACTERS = 50_000;

const [STARTED, ENDED] = ["\x1b]started\x07", "\x1b]ended"];
/**
 * The shell outlives the program, since the terminal can lose the last output of whatever exits. Its
 * own complaints are caught apart, which tells a fatal signal from a program that just exits with 139.
 */
const SHELL = `stty -echo; exec 3>&1; printf '${STARTED}'
how=$({ (exec "$@" >&3 2>&3 3>&-); echo "$?"; } 2>&1)
printf '${ENDED}%s\x07' "$how"; exec sleep 3600`;

/** It is ready to be typed at when this returns. */
export async function openTerminal(
  launch: typeof spawn,
  command: readonly string[],
  env: NodeJS.ProcessEnv,
): Promise<Terminal> {
  const pty = launch("/bin/sh", ["-c", SHELL, "sh", ...command], {
    name: "xterm",
    cols: 200,
    rows: 50,
    env: environmentWith(env),
  });
  watch(pty.pid);
  const earlier: Exchange[] = [];
  let typed: string | undefined;
  let output = "";
  const latest = (): Exchange => ({ typed, printed: withoutEcho(plain(output), typed) });
  let end: End | undefined;
  let onNews = (): void => {};
  const stop = (): void => endWithChildren(pty.pid);

  pty.onData((text) => {
    if (end) return;
    output += text;
    const [printed = "", how] = output.split(ENDED);
    if (how?.includes("\x07")) [output, end] = [printed, endFrom(how)];
    else if (output.length > MOST_CHARACTERS) end = { cause: "flood" };
    if (end) stop();
    onNews();
  });
  pty.onExit(() => {
    end ??= { cause: "exit" };
    onNews();
  });

  const news = (ms: number): Promise<true | undefined> =>
    within(
      ms,
      new Promise<true>((resolve) => {
        onNews = () => resolve(true);
      }),
    );
  const until = async (holds: () => boolean, ms: number): Promise<boolean> => {
    const deadline = Date.now() + ms;
    while (!holds() && !end && Date.now() < deadline) await news(deadline - Date.now());
    return holds();
  };
  await until(() => output.includes(STARTED), 60_000);
  output = output.replace(STARTED, "");
  return {
    exchanges: () => [...earlier, latest()],
    end: () => end,
    type(line) {
      if (end) return;
      earlier.push(latest());
      [typed, output] = [line, ""];
      pty.write(`${line}\r`);
    },
    until,
    async quiet(ms) {
      const deadline = Date.now() + ms * 5;
      while (!end && Date.now() < deadline && (await news(ms)));
    },
    stop,
  };
}

function endFrom(how: string): End {
  const [, notice, status] = /^(.*?)\s*(\d+)\W*$/s.exec(how) ?? [];
  return notice && Number(status) > 128
    ? { cause: "signal", notice: notice.replace(/^sh: line \d+: +\d+ +| +\( exec.*/gs, "") }
    : { cause: "exit" };
}

function plain(output: string): string {
  return stripVTControlCharacters(output).replaceAll("\r", "");
}

/** The terminal's echo is off, but a line editor does its own. */
function withoutEcho(printed: string, typed: string | undefined): string {
  return typed !== undefined && printed.startsWith(`${typed}\n`)
    ? printed.slice(typed.length + 1)
    : printed;
}
