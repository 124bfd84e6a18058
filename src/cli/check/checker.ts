// Starts the student's game again and again, and remembers every attempt.

import type { spawn } from "@lydell/node-pty";
import pMap from "p-map";
import { numbersIn } from "../../core/game/range.js";
import { showProgress } from "../io/output.js";
import { openTerminal } from "../programs/terminal.js";
import type { Assignment } from "./assignment.js";
import type { Attempt, Habits, Manner } from "./attempt.js";
import { attemptOn } from "./attempt.js";
import { listenerFor } from "./listening.js";

export interface Checker extends Manner {
  readonly assignment: Assignment;
  readonly command: readonly string[];
  /** A folder of its own, which is removed afterwards. */
  readonly scratch: string;
  readonly jobs: number;
  readonly attempts: readonly Attempt[];
  /** Starts the game, hands it over, and ends it afterwards. */
  readonly play: <Result>(
    how: (attempt: Attempt) => Promise<Result>,
    env?: NodeJS.ProcessEnv,
  ) => Promise<Result>;
  /** Plays games, several at once, until there are enough, or `ms` have passed and the `least` are played. */
  readonly playUntil: (
    isEnough: () => boolean,
    how: (attempt: Attempt, count: number) => Promise<unknown>,
    least?: number,
    ms?: number,
  ) => Promise<void>;
}

export interface Means
  extends Pick<Checker, "assignment" | "command" | "scratch" | "timeoutMs" | "jobs"> {
  readonly launch: typeof spawn;
}

const MOST_GAMES = 600;
const LONGEST_IN_TIMEOUTS = 12;
/** Enough that a case which a third of all games reach is all but certain to come twice. */
const LEAST_GAMES = 40;

export function newChecker({ launch, ...means }: Means): Checker {
  const { assignment, command, scratch, timeoutMs, jobs } = means;
  const habits: Habits = {
    openingWords: 0,
    saysCorrectOnMiss: false,
    opening: "",
    listsAnswers: false,
    hasPrompts: true,
    promptDelayMs: 0,
    firstAnswerMs: 0,
  };
  const manner = { listen: listenerFor(assignment.phrases), habits, timeoutMs };
  const attempts: Attempt[] = [];

  const play: Checker["play"] = async (how, env) => {
    // Our own games can be checked too, and must not fill the player's history.
    const terminal = await openTerminal(launch, command, { GUESS_DATA_DIR: scratch, ...env });
    const attempt = attemptOn(terminal, manner);
    attempts.push(attempt);
    showProgress(`Playing game ${attempts.length}`);
    try {
      for (const line of assignment.first) await attempt.type(line);
      return await how(attempt);
    } finally {
      terminal.stop();
    }
  };
  const playUntil: Checker["playUntil"] = async (
    isEnough,
    how,
    least = LEAST_GAMES,
    ms = 2 * timeoutMs,
  ) => {
    const start = Date.now();
    // A program that makes every game wait for the timeout is given up on before the least are played.
    const allowed = (count: number): number =>
      count >= least ? ms : LONGEST_IN_TIMEOUTS * timeoutMs;
    const isOver = (count: number): boolean => isEnough() || Date.now() - start > allowed(count);
    const counts = numbersIn({ min: 0, max: MOST_GAMES - 1 });
    await pMap(counts, (count) => isOver(count) || play((attempt) => how(attempt, count)), {
      concurrency: jobs,
    });
  };
  return { ...means, ...manner, attempts, play, playUntil };
}
