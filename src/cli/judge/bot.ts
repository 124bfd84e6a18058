// A bot's process: lines in and out, and an end that leaves nothing running.

import { type ChildProcess, spawnSync } from "node:child_process";
import { once } from "node:events";
import spawn from "cross-spawn";
import { accept, type Checked, refuse } from "../../core/game/checked.js";
import { streamLines } from "../../core/text/lines.js";
import { MAX_LINE_LENGTH } from "../../core/text/typed.js";

/** How a bot can fail to give a line. `unfinished` is what it printed with no newline after it. */
export type Silence =
  | { readonly cause: "exited"; readonly status: number | string; readonly stderr: string }
  | { readonly cause: "timeout"; readonly unfinished: string };

export interface Bot {
  /** The next line that is not empty. */
  readonly read: (seconds: number) => Promise<Checked<string, Silence>>;
  readonly tell: (line: string) => void;
  /** Lets it finish by itself for a moment, as after `correct`. */
  readonly letFinish: () => Promise<unknown>;
  readonly stop: () => Promise<unknown>;
}

const STDERR_KEPT = 2000;
const MOMENT_MS = 250;
const IS_WINDOWS = process.platform === "win32";

const running = new Set<ChildProcess>();
process.on("exit", () => running.forEach(killWithChildren));

/** Throws if the command cannot be started. */
export async function startBot(
  [command = "", ...args]: readonly string[],
  env: NodeJS.ProcessEnv,
): Promise<Bot> {
  // Detached, it leads a process group of its own, which can be killed as one.
  const child = spawn(command, args, { env: { ...process.env, ...env }, detached: !IS_WINDOWS });
  running.add(child);
  await once(child, "spawn");
  const { stdin, stdout, stderr } = child;
  if (!stdin || !stdout || !stderr) throw new Error("It has no pipes to talk through.");

  let errors = "";
  stderr.setEncoding("utf8").on("data", (text: string) => {
    errors = (errors + text).slice(-STDERR_KEPT);
  });
  const stderrEnded = once(stderr, "close");
  // A bot may stop reading at any time, and that shows as its exit.
  stdin.on("error", () => {});
  const exited = once(child, "exit").then(([code, signal]): number | string => {
    // Its children would otherwise hold the pipes open.
    killWithChildren(child);
    return code ?? signal;
  });
  // On Windows, this is how a command that does not exist shows. Reading then throws it.
  exited.catch(() => {});

  const lines = streamLines(stdout.setEncoding("utf8"), MAX_LINE_LENGTH * 4);
  const nextLine = async (): Promise<Checked<string, Silence>> => {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (line.value.trim() !== "") return accept(line.value);
    }
    const status = await exited;
    await within(MOMENT_MS, stderrEnded);
    return refuse({ cause: "exited", status, stderr: errors });
  };

  return {
    async read(seconds) {
      const line = nextLine();
      const inTime = await within(seconds * 1000, line);
      if (inTime) return inTime;
      // Its end makes a line of whatever it had printed so far.
      killWithChildren(child);
      const late = await within(MOMENT_MS, line);
      return refuse({ cause: "timeout", unfinished: late?.ok ? late.value : "" });
    },
    tell(line) {
      // With thousands of answers unread it is not listening, and more would only pile up here.
      if (!stdin.writableNeedDrain) stdin.write(`${line}\n`);
    },
    letFinish() {
      stdin.end();
      return within(MOMENT_MS, exited);
    },
    async stop() {
      killWithChildren(child);
      await exited;
      for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
    },
  };
}

/** Undefined if it takes longer. */
function within<Value>(ms: number, promise: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    // After Ctrl-Z and `fg` the time is up at once, so what came meanwhile is read first.
    const timer = setTimeout(() => setImmediate(resolve, undefined), ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function killWithChildren(child: ChildProcess): void {
  if (!running.delete(child) || child.pid === undefined) return;
  try {
    if (!IS_WINDOWS) process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null)
      spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
  } catch {
    // The group has ended by itself.
  }
}
