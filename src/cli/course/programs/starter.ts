// Starts a student's game: each time in a scratch folder, on a terminal of its own.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../io/failure.js";
import type { Observer } from "./activity.js";
import { start } from "./pipes.js";
import { killTree } from "./processes.js";
import { makeScratch } from "./scratch.js";
import { loadPty, openTerminal, type Terminal } from "./terminal.js";
import { cannotStartText } from "./words.js";

/** Starts the program afresh, with Bash's RANDOM held at `fixedRandom` if there is one. */
export type GameStarter = (fixedRandom?: number) => Terminal;

/**
 * Returns a function that starts the game. The command is first run once without a terminal,
 * because on a terminal a missing program would look like an error in the game.
 */
export async function starterFor(
  command: readonly string[],
  folder: string,
  observe: Observer,
): Promise<GameStarter> {
  const spawnPty = await loadPty();
  const testCopy = makeScratch(folder, command);
  try {
    const { pid = 0 } = await start(testCopy.command, {
      cwd: testCopy.cwd,
      env: testCopy.env,
      stdio: "ignore",
    });
    killTree(pid);
  } catch (error) {
    throw new Failure(cannotStartText(command[0] ?? "", error, "game"));
  } finally {
    testCopy.remove();
  }

  return (fixedRandom) => {
    const scratch = makeScratch(folder, command);
    if (fixedRandom !== undefined) {
      scratch.env.BASH_ENV = join(scratch.env.HOME ?? "", ".fixed-random");
      // Once unset, RANDOM is an ordinary variable. `readonly` stops `RANDOM=$$` from changing it.
      writeFileSync(scratch.env.BASH_ENV, `unset RANDOM; readonly RANDOM=${fixedRandom}\n`);
    }
    const { reply, close } = openTerminal(spawnPty, observe, scratch);
    return {
      reply,
      close() {
        close();
        scratch.remove();
      },
    };
  };
}
