// Carries out plans, each on one start of the student's program, until a budget is spent.

import pMap from "p-map";
import type { Assignment } from "../../assignments/assignment.js";
import type { GameStarter } from "../../programs/starter.js";
import { CLOCK_TICK_MS } from "../evidence.js";
import { roundIn } from "../reading/events.js";
import { type Exchange, type Meanings, newReader, type Recording } from "../reading/exchange.js";
import { learnWording, type Wording } from "../reading/wording.js";
import type { Plan, TypedLine } from "./plans.js";

export interface CheckConfig {
  readonly assignment: Assignment;
  readonly command: readonly string[];
  readonly start: GameStarter;
  readonly clock: { readonly now: () => number; readonly sleep: (ms: number) => Promise<void> };
  readonly timeoutMs: number;
  /** How many trials run at once. */
  readonly jobs: number;
}

/** The answers that get us to a game's guesses: those before it, and those to prompts inside it. */
export interface Route {
  readonly intro: readonly string[];
  readonly answers: ReadonlyMap<string, string>;
}

export interface Player {
  /** Plays as many of the plans as the budget allows. */
  readonly playAll: (
    plans: readonly Plan[],
    route: Route,
    wording?: Wording,
  ) => Promise<Recording[]>;
  readonly hasBudget: () => boolean;
  readonly meanings: Meanings;
}

/** The most trials in one pass, of which the check makes two. */
const BUDGET = 1200;
/** A trial that hangs, floods or is killed counts as this many, or fewer if our line was unusual. */
const STUCK_COST = { ordinary: BUDGET / 2, unusual: 20 };

/** Where the system cannot tell that a program wants input, it must be silent for this long. */
const MIN_QUIET_MS = 60;
/** It must also be silent for this many times its longest pause so far. */
const PAUSE_FACTOR = 1.5;
/** When a failure is retried, the timeout and the minimum quiet period are multiplied by this. */
const RETRY_WAIT_FACTOR = 3;

export function newPlayer(config: CheckConfig, isRetry: boolean): Player {
  const { assignment, command, start, clock, timeoutMs, jobs } = config;
  const { read, meanings } = newReader(command, assignment);
  const factor = isRetry ? RETRY_WAIT_FACTOR : 1;
  const longQuietMs = timeoutMs / 2;
  let longestPauseMs: number | undefined;
  let budget = BUDGET;

  const play = async (
    { next, ...plan }: Plan,
    { intro, answers }: Route,
    wording: Wording,
  ): Promise<Recording> => {
    // The first trial waits long and measures the program's pauses, so later ones can wait less.
    const usualQuietMs = MIN_QUIET_MS * factor + PAUSE_FACTOR * (longestPauseMs ?? Infinity);
    const waits = { quietMs: Math.min(longQuietMs, usualQuietMs), timeoutMs: timeoutMs * factor };
    const exchanges: Exchange[] = [];
    const trial = { ...plan, startedAt: clock.now() };
    const recording = { trial, exchanges, opening: intro.length };
    const terminal = start(plan.draw);
    const nextLine = (): TypedLine | undefined => {
      const typed = intro[exchanges.length - 1];
      if (typed !== undefined) return { typed, role: "answer" };
      const line = next(roundIn(recording, wording));
      return typeof line === "number" ? { typed: `${line}`, role: "guess" } : line;
    };
    try {
      let line: TypedLine | undefined;
      do {
        let exchange = read({ ...line, ...(await terminal.reply(line?.typed, waits)) }, recording);
        const typed = answers.get(exchange.prompt);
        if (typed !== undefined && exchange.end === "waiting") {
          const { printed, ...rest } = await terminal.reply(typed, waits);
          exchange = read({ ...exchange, ...rest, followUp: { typed, printed } }, recording);
        }
        exchanges.push(exchange);
        if (exchange.end !== "waiting") break;
        if (plan.pauses && exchanges.length === intro.length + 1) await clock.sleep(CLOCK_TICK_MS);
        line = nextLine();
      } while (line);

      // A game may pause longer before its ending than anywhere else, so wait once more.
      const last = exchanges.at(-1);
      if (isRetry && last?.isTimed && last.end === "waiting") {
        const rest = await terminal.reply(undefined, { ...waits, quietMs: longQuietMs });
        exchanges.pop();
        exchanges.push(read({ ...last, ...rest, printed: last.printed + rest.printed }, recording));
      }
    } finally {
      terminal.close();
    }
    longestPauseMs = Math.max(longestPauseMs ?? 0, ...exchanges.map(({ pauseMs }) => pauseMs ?? 0));
    const cost = costOf(recording);
    budget -= cost > 1 ? cost * factor : cost;
    return recording;
  };
  return {
    async playAll(plans, route, wording = learnWording([], assignment.rules, meanings)) {
      const playOne = async (plan: Plan): Promise<Recording[]> =>
        budget > 0 ? [await play(plan, route, wording)] : [];
      return (await pMap(plans, playOne, { concurrency: jobs })).flat();
    },
    hasBudget: () => budget > 0,
    meanings,
  };
}

function costOf({ trial, exchanges }: Recording): number {
  const { end, signal = "", role = "guess", followUp } = exchanges.at(-1) ?? {};
  if (end !== "timeout" && end !== "flood" && !["KILL", "XFSZ"].includes(signal)) return 1;
  const isOrdinary =
    role === "guess" && !followUp && !trial.draw && !["bad-input", "far"].includes(trial.kind);
  return STUCK_COST[isOrdinary ? "ordinary" : "unusual"];
}
