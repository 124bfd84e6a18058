// Plays one game against a bot, and records its guesses and any fault.

import { setImmediate as nextTick } from "node:timers/promises";
import { startReplayRound } from "../../cli/io/world.js";
import { allFitting } from "../../core/game/candidates.js";
import type { Rules } from "../../core/game/types.js";
import { lieTurn } from "../../core/liar/candidates.js";
import { lyingHost } from "../../core/liar/hosts.js";
import type { OriginChoice } from "../../core/modes/setup.js";
import { type Refusal, readNumber } from "../../core/numbers/read.js";
import { hostOf, type Round, revealedNumber } from "../../core/round/round.js";
import { withGuesses } from "../../core/variants/board.js";
import type { Variant } from "../../core/variants/variant.js";
import { SHORT_WAIT_MS } from "../programs/processes.js";
import { type Bot, type ReadFailure, startBot } from "./bot.js";

export interface JudgeConfig {
  readonly command: readonly string[];
  readonly rules: Required<Pick<Rules, "min" | "max" | "limit">>;
  readonly variant: Variant;
  readonly timeoutSeconds: number;
}

/** A game to play: a fixed number with the turn of the lie (0 for none), or the devious host. */
export type Task = { readonly number: number; readonly lie: number } | "devious";

export type Fault =
  | ReadFailure
  | { readonly cause: "too-many-guesses" }
  /** `next` is the line that followed, which helps to tell a prompt from debugging output. */
  | {
      readonly cause: "not-a-guess";
      readonly line: string;
      readonly next: string;
      readonly refusal: Refusal;
    };

/** What a bot did wrong after it had won. */
export type Warning =
  | { readonly cause: "crashed"; readonly status: number | string; readonly stderr: string }
  | { readonly cause: "printed-more"; readonly line: string }
  | { readonly cause: "stayed-on" };

export interface BotGame {
  /** Against the devious host, `number` and `lie` are chosen to fit every answer, for replays. */
  readonly number: number;
  readonly lie: number;
  readonly isDevious: boolean;
  /** A typed array saves memory, since a run can have two million guesses. */
  readonly guesses: Float64Array;
  readonly fault?: Fault;
  readonly warning?: Warning;
}

export type FailedGame = BotGame & { readonly fault: Fault };

export interface PlayOptions {
  /** Whether to give a bot that has won all the time that it could need to exit. */
  readonly waitsForExit: boolean;
  /** Receives the bot's stderr, and the number of guesses that the bot had made by then. */
  readonly onStderr?: (text: string, turns: number) => void;
}

/** How long a bot gets to exit after a win. This is enough for Java on a busy machine. */
const MAX_EXIT_MS = 3000;
/** How many characters of a wrong line are kept, since the line may be huge. */
const MAX_QUOTED_LENGTH = 200;

export async function playGame(
  config: JudgeConfig,
  task: Task,
  { waitsForExit, onStderr }: PlayOptions,
): Promise<BotGame> {
  const { command, rules, variant, timeoutSeconds } = config;
  const guesses: number[] = [];
  const env = { GUESS_MIN: String(rules.min), GUESS_MAX: String(rules.max) };
  const bot = await startBot(command, env, onStderr && ((text) => onStderr(text, guesses.length)));
  const host = task === "devious" ? variant.deviousHost : lyingHost(task.number, task.lie);

  // This avoids `Board`, which copies its turns on every move: a run can have millions.
  const play = async (): Promise<Fault | undefined> => {
    for (let left = allFitting(rules); guesses.length < rules.limit; ) {
      const line = await bot.read(timeoutSeconds * 1000);
      if (!line.ok) return line;
      // Stderr is a separate pipe, so let what the bot wrote there before this guess arrive.
      if (onStderr) await nextTick().then(() => nextTick());
      const guess = readNumber(line.value, rules);
      if (!guess.ok) return notAGuess(bot, line.value, guess);
      guesses.push(guess.value);
      const answer = host(guess.value, left, guesses.length);
      left = variant.after(left, { guess: guess.value, answer });
      bot.tell(answer);
      if (answer === "correct") return undefined;
    }
    return { cause: "too-many-guesses" };
  };
  const fault = await play();
  const wait = waitsForExit ? Math.min(MAX_EXIT_MS, timeoutSeconds * 1000) : SHORT_WAIT_MS;
  const warning = fault ? undefined : await watchExit(bot, wait);
  await bot.stop();

  const secret = task === "devious" ? deviousSecret(config, guesses) : task;
  // After only a short wait, a bot that is still running may just be slow to exit.
  const isWarningCertain = waitsForExit || warning?.cause !== "stayed-on";
  return {
    ...secret,
    isDevious: task === "devious",
    guesses: Float64Array.from(guesses),
    fault,
    warning: isWarningCertain ? warning : undefined,
  };
}

async function notAGuess(bot: Bot, line: string, refusal: Refusal): Promise<Fault> {
  bot.endInput();
  const after = await bot.read(SHORT_WAIT_MS);
  const next = after.ok ? after.value : after.cause === "timeout" ? after.unfinished : "";
  return {
    cause: "not-a-guess",
    line: line.slice(0, MAX_QUOTED_LENGTH),
    next: next.slice(0, MAX_QUOTED_LENGTH),
    refusal,
  };
}

async function watchExit(bot: Bot, ms: number): Promise<Warning | undefined> {
  bot.endInput();
  const more = await bot.read(ms);
  if (more.ok) return { cause: "printed-more", line: more.value.slice(0, MAX_QUOTED_LENGTH) };
  if (more.cause === "timeout") return { cause: "stayed-on" };
  return more.status === 0 ? undefined : { ...more, cause: "crashed" };
}

function deviousSecret(
  config: JudgeConfig,
  guesses: readonly number[],
): Pick<BotGame, "number" | "lie"> {
  const round = playedRound(config, { kind: "devious" }, guesses);
  const number = revealedNumber(round);
  return { number, lie: lieTurn(round.game, number) };
}

export function roundOf({ number, lie, guesses }: BotGame, config: JudgeConfig): Round {
  return playedRound(config, { kind: "number", number, lie }, guesses);
}

function playedRound(config: JudgeConfig, origin: OriginChoice, guesses: Iterable<number>): Round {
  const round = startReplayRound(config, origin);
  return { ...round, ...withGuesses(round, hostOf(round), guesses) };
}
