// Runs a command that needs no input, such as a compiler, and gives what it printed.

import { once } from "node:events";
import { start } from "./pipes.js";
import { killTree, withTimeout } from "./processes.js";

export interface CommandResult {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
  /** Whether it was stopped for taking too long. */
  readonly hasTimedOut: boolean;
}

/** Throws if the command cannot be started. */
export type RunCommand = (command: readonly string[]) => Promise<CommandResult>;

export interface CommandLimits {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly limitMs: number;
  /** Settles when the user interrupts. */
  readonly interrupted: Promise<unknown>;
}

const MAX_CHARACTERS = 50_000_000;
/** How long a command gets after SIGTERM, so that `guess check` can kill the student's program. */
const GRACE_MS = 5000;

export function createRunner({ cwd, env, limitMs, interrupted }: CommandLimits): RunCommand {
  return async (command) => {
    const child = await start(command, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
    const printed = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const)
      child[name]?.setEncoding("utf8").on("data", (text: string) => {
        if (printed[name].length < MAX_CHARACTERS) printed[name] += text;
      });
    const [exited, closed] = [once(child, "exit"), once(child, "close")];
    const hasTimedOut =
      (await withTimeout(limitMs, Promise.race([exited, interrupted]))) === undefined;
    child.kill("SIGTERM");
    await withTimeout(GRACE_MS, exited);
    killTree(child.pid ?? 0);
    await withTimeout(GRACE_MS, closed);
    return { status: child.exitCode, ...printed, hasTimedOut };
  };
}
