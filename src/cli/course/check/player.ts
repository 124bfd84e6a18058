// Carries out a plan on one start of the student's program, and records what happens.

import { setTimeout as sleep } from "node:timers/promises";
import type { GameStarter } from "../programs/starter.js";
import { CLOCK_TICK_MS, type Exchange, type Game, type Plan } from "./game.js";

type Play = (plan: Plan, introLines: readonly string[]) => Promise<Game>;

const MIN_QUIET_MS = 60;
/** When a failure is retried, the timeout and the minimum quiet period are multiplied by this. */
const RETRY_WAIT_FACTOR = 3;

export function newPlayer(start: GameStarter, timeoutMs: number, isRetry: boolean): Play {
  const factor = isRetry ? RETRY_WAIT_FACTOR : 1;
  // A quiet period is how long a program must be silent before we assume that it wants input. It is
  // used only where the operating system cannot tell us.
  const longQuietMs = timeoutMs / 2;
  let longestPauseMs: number | undefined;

  return async ({ next, ...plan }, introLines) => {
    // The first game waits long and measures the program's pauses, so later games can wait less.
    const usualQuietMs = MIN_QUIET_MS * factor + 1.5 * (longestPauseMs ?? Infinity);
    const waits = { quietMs: Math.min(longQuietMs, usualQuietMs), timeoutMs: timeoutMs * factor };
    const exchanges: Exchange[] = [];
    const game = { ...plan, exchanges, opening: introLines.length, startedAt: Date.now() };
    const terminal = start(plan.fixedRandom);
    try {
      let typed: string | undefined;
      do {
        const reply = await terminal.reply(typed, waits);
        exchanges.push({ typed, ...reply });
        if (reply.end !== "waiting") break;
        if (plan.pauses && exchanges.length === introLines.length + 1) await sleep(CLOCK_TICK_MS);
        typed = introLines[exchanges.length - 1] ?? next(game)?.toString();
      } while (typed !== undefined);

      // A game may pause longer before its ending than anywhere else, so wait once more.
      const last = exchanges.at(-1);
      if (isRetry && last?.isTimed && last.end === "waiting") {
        const rest = await terminal.reply(undefined, { ...waits, quietMs: longQuietMs });
        exchanges.splice(-1, 1, { ...last, ...rest, printed: last.printed + rest.printed });
      }
    } finally {
      terminal.close();
    }
    longestPauseMs = Math.max(longestPauseMs ?? 0, ...exchanges.map(({ pauseMs }) => pauseMs ?? 0));
    return game;
  };
}
