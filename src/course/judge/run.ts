// Which games a bot plays, and when a run stops early.

import pMap from "p-map";
import { showProgress } from "../../cli/io/output.js";
import { countIn } from "../../core/game/candidates.js";
import { numbersIn, size, WIDEST_RANGE } from "../../core/game/range.js";
import { numberFromSeed } from "../../core/game/seed.js";
import type { Range } from "../../core/game/types.js";
import { PLAIN } from "../../core/numbers/format.js";
import { type BotGame, type JudgeConfig, playGame, type Task } from "./game.js";
import { policyFor } from "./policy.js";

export interface JudgeRun {
  readonly botGames: readonly BotGame[];
  /** Whether only a sample of the possible games was planned. */
  readonly isSample: boolean;
  /** The games that were planned, and that an early stop left out. */
  readonly notPlayed: number;
}

const MAX_LIAR_GAMES = 1500;

/** A run stops after timeouts on this many numbers, or if the first two games get no guess. */
export const MAX_TIMEOUTS = 5;
const SILENT_GAMES = 2;

/** The games with no lie. Against the liar, their lengths tell us which turns to try a lie on. */
export function firstTasks({ rules, variant }: JudgeConfig): Task[] {
  const honest = (number: number): Task => ({ number, lie: 0 });
  const { maxNumbers, sampleSize } = policyFor(variant);
  if (size(rules) <= maxNumbers) return numbersIn(rules).map(honest);
  return [...sampleOf(rules, sampleSize).map(honest), "devious"];
}

export async function playAllGames(config: JudgeConfig, jobs: number): Promise<JudgeRun> {
  const tasks = firstTasks(config);
  const isSample = tasks.includes("devious");
  const first = await play(config, tasks, [], jobs);
  if (!policyFor(config.variant).triesLies || first.notPlayed > 0) return { ...first, isSample };

  // We try a lie on each turn before the win. A later lie is never told, so it tests nothing new.
  const lies = first.botGames
    .filter(({ isDevious }) => !isDevious)
    .map(({ number, guesses, fault }) => ({
      number,
      turns: { min: 1, max: guesses.length - (fault ? 0 : 1) },
    }));
  if (!isSample && tasks.length + countIn(lies.map(({ turns }) => turns)) <= MAX_LIAR_GAMES) {
    const every = lies.flatMap(({ number, turns }) =>
      numbersIn(turns).map((lie) => ({ number, lie })),
    );
    return { ...(await play(config, every, first.botGames, jobs)), isSample };
  }
  const some = lies
    .filter(({ turns }) => size(turns) > 0)
    .map(({ number, turns }) => ({ number, lie: numberFromSeed(`judge/lie/${number}`, turns) }));
  return {
    ...(await play(config, isSample ? some : [...some, "devious"], first.botGames, jobs)),
    isSample: true,
  };
}

/** Picks `count` numbers with a fixed seed, and always the ends, where off-by-one errors show. */
function sampleOf(range: Range, count: number): number[] {
  const numbers = new Set([range.min, range.min + 1, range.max - 1, range.max]);
  for (let draw = 1; numbers.size < count; draw++) {
    numbers.add(numberFromSeed(`judge/${draw}`, range));
  }
  return [...numbers].sort((a, b) => a - b);
}

/** Plays the tasks. After an early stop, the games returned do not depend on `jobs`. */
async function play(
  config: JudgeConfig,
  tasks: readonly Task[],
  earlier: readonly BotGame[],
  jobs: number,
): Promise<Omit<JudgeRun, "isSample">> {
  const botGames: (BotGame | undefined)[] = [...earlier];
  const planned = earlier.length + tasks.length;
  let [played, end] = [earlier.length, planned];
  let waitsForExit = !earlier.some(keptRunning);
  showProgress(progressText(played, planned));
  await pMap(
    shuffled(tasks),
    async (task, index) => {
      if (earlier.length + index >= end) return;
      const botGame = await playGame(config, task, { waitsForExit });
      botGames[earlier.length + index] = botGame;
      // Once the bot has failed to exit in one game, waiting in all the others would waste minutes.
      waitsForExit &&= !keptRunning(botGame);
      if (botGame.fault?.cause === "timeout") end = Math.min(end, stopAfter(botGames));
      showProgress(progressText(++played, planned));
    },
    { concurrency: jobs },
  ).finally(() => showProgress(""));
  return {
    botGames: botGames.slice(0, end).filter((botGame) => botGame !== undefined),
    notPlayed: planned - end,
  };
}

/** Shuffles with a fixed seed, so that a run that stops early has tried low and high numbers. */
function shuffled(tasks: readonly Task[]): Task[] {
  const keyed = tasks.map((task) => ({
    task,
    key: numberFromSeed(JSON.stringify(task), WIDEST_RANGE),
  }));
  return keyed.sort((a, b) => a.key - b.key).map(({ task }) => task);
}

/** The number of games after which the run stops, or Infinity if it should go on. */
function stopAfter(botGames: readonly (BotGame | undefined)[]): number {
  const timedOut = (botGame: BotGame | undefined): botGame is BotGame =>
    botGame?.fault?.cause === "timeout";
  const silent = botGames
    .slice(0, SILENT_GAMES)
    .filter((botGame) => timedOut(botGame) && botGame.guesses.length === 0);
  if (silent.length === SILENT_GAMES) return SILENT_GAMES;
  const numbers = new Set<number>();
  const last = botGames.findIndex(
    (botGame) => timedOut(botGame) && numbers.add(botGame.number).size === MAX_TIMEOUTS,
  );
  return last < 0 ? Infinity : last + 1;
}

function keptRunning({ warning }: BotGame): boolean {
  return warning?.cause === "stayed-on";
}

function progressText(played: number, planned: number): string {
  return `Played ${PLAIN.count(played)} of ${PLAIN.count(planned)}`;
}
