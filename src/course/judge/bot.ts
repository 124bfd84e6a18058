// A bot's process: reads and writes its lines, and stops it together with its children.

import { once } from "node:events";
import { accept, type Checked, refuse } from "../../core/game/checked.js";
import { streamLines } from "../../core/text/lines.js";
import { MAX_LINE_LENGTH } from "../../core/text/typed.js";
import { startPiped } from "../programs/pipes.js";
import {
  environmentWith,
  killOrphans,
  killTree,
  SHORT_WAIT_MS,
  withTimeout,
} from "../programs/processes.js";

/** How a bot can fail to give a line. `unfinished` is what it printed with no newline after it. */
export type ReadFailure =
  | { readonly cause: "exited"; readonly status: number | string; readonly stderr: string }
  | { readonly cause: "timeout"; readonly unfinished: string };

export interface Bot {
  /** The next line that is not empty. After a timeout, the bot is ended. */
  readonly read: (ms: number) => Promise<Checked<string, ReadFailure>>;
  readonly tell: (line: string) => void;
  readonly endInput: () => void;
  readonly stop: () => Promise<void>;
}

const MAX_STDERR_LENGTH = 2000;

/** Throws if the command cannot be started. */
export async function startBot(
  command: readonly string[],
  env: NodeJS.ProcessEnv,
  onStderr?: (text: string) => void,
): Promise<Bot> {
  const { child, stdin, stdout, stderr, endInput, close } = await startPiped(
    command,
    environmentWith(env),
  );
  const pid = child.pid ?? 0;

  let errors = "";
  stderr.setEncoding("utf8").on("data", (text: string) => {
    errors = (errors + text).slice(-MAX_STDERR_LENGTH);
    onStderr?.(text);
  });
  const stderrEnded = once(stderr, "close");
  // A write fails if the bot has stopped reading. Its exit or timeout is reported instead.
  stdin.on("error", () => {});
  const exited = once(child, "exit").then(([code, signal]): number | string => {
    killOrphans(pid);
    return code ?? signal;
  });
  // On Windows a missing command rejects this promise. `read` throws that error later.
  exited.catch(() => {});

  const lines = streamLines(withoutEmptyLines(stdout.setEncoding("utf8")), MAX_LINE_LENGTH * 4);
  const nextLine = async (): Promise<Checked<string, ReadFailure>> => {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (line.value.trim() !== "") return accept(line.value);
    }
    const status = await exited;
    await withTimeout(SHORT_WAIT_MS, stderrEnded);
    return refuse({ cause: "exited", status, stderr: errors });
  };

  return {
    async read(ms) {
      const line = nextLine();
      const inTime = await withTimeout(ms, line);
      if (inTime) return inTime;
      // Killing the bot closes its output, so any unfinished line now arrives.
      killTree(pid);
      const late = await withTimeout(SHORT_WAIT_MS, line);
      return refuse({ cause: "timeout", unfinished: late?.ok ? late.value : "" });
    },
    tell(line) {
      // A full pipe means that the bot is not reading, so more answers would only use up memory.
      if (!stdin.writableNeedDrain) stdin.write(`${line}\n`);
    },
    endInput,
    async stop() {
      killTree(pid);
      await exited;
      close();
    },
  };
}

/** Drops empty lines in bulk, since skipping a flood of them one by one would delay the timers. */
async function* withoutEmptyLines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const chunk of chunks) yield chunk.replace(/[\r\n]\s*[\r\n]/g, "\n");
}
