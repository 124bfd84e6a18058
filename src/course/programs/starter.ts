// Starts a student's game: each time in a scratch folder, on a terminal of its own.

import { Failure } from "../../cli/io/failure.js";
import type { Observer } from "./activity.js";
import { type Draw, drawForcer } from "./draws.js";
import { start } from "./pipes.js";
import { killTree } from "./processes.js";
import { scratchMaker } from "./scratch.js";
import { loadPty, openTerminal, type Terminal } from "./terminal.js";
import { cannotStartText } from "./words.js";

/** Starts the program afresh, with its random draw forced if there is a `draw`. */
export type GameStarter = (draw?: Draw) => Terminal;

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
  const newScratch = scratchMaker(folder, command);
  const testCopy = newScratch();
  try {
    const { pid = 0 } = await start(testCopy.command, {
      cwd: testCopy.cwd,
      env: testCopy.env,
      stdio: "ignore",
    });
    killTree(pid);
  } catch (error) {
    throw new Failure(cannotStartText(command[0] ?? "", error, "game"));
  }

  const forcing = drawForcer();
  return (draw) => {
    const scratch = newScratch();
    const env = draw ? forcing(draw, scratch.env) : scratch.env;
    const { reply, close } = openTerminal(spawnPty, observe, { ...scratch, env });
    return {
      reply,
      close() {
        close();
        scratch.release();
      },
    };
  };
}
