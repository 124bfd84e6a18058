// One pass over a student's game: learns its wording, then plays the games that requirements need.

import { setTimeout as sleep } from "node:timers/promises";
import pMap from "p-map";
import { size } from "../../../core/game/range.js";
import type { Assignment } from "../assignments/assignment.js";
import type { GameStarter } from "../programs/starter.js";
import type { Evidence, Requirement } from "./finding.js";
import { CLOCK_TICK_MS, type Game, type Plan } from "./game.js";
import { getPastIntro } from "./intro.js";
import { missAtEdges, playToWin, typeLines } from "./plans.js";
import { newPlayer } from "./player.js";
import { candidatesAfter, isWon, readRound } from "./round.js";
import { learnWording } from "./wording.js";

export interface CheckConfig {
  readonly assignment: Assignment;
  readonly command: readonly string[];
  readonly start: GameStarter;
  readonly timeoutMs: number;
  /** How many games run at once. */
  readonly jobs: number;
}

export interface Session {
  readonly evidence: () => Evidence;
  readonly playUntil: (
    isDone: (evidence: Evidence) => unknown,
    plan: Requirement["plan"],
    maxGames?: number,
  ) => Promise<void>;
}

const MAX_GAMES = 240;
/** The time limit for one requirement, as a multiple of the timeout. Slow games can reach it. */
const TIMEOUTS_PER_REQUIREMENT = 24;
const MAX_GAMES_TO_LEARN = 48;
/** After this many games with the same number, we wait a second for the clock to change it. */
const GAMES_PER_NUMBER = 8;
/** This guess is above any number that a game draws by mistake, and still fits in 32 bits. */
const HUGE_GUESS = 2_147_483_647;

export async function startSession(config: CheckConfig, isRetry: boolean): Promise<Session> {
  const { assignment, command, start, timeoutMs, jobs } = config;
  const play = newPlayer(start, timeoutMs, isRetry);
  const { rules } = assignment;
  const playAll = (plans: readonly Plan[], introLines: readonly string[]): Promise<Game[]> =>
    pMap(plans, (plan) => play(plan, introLines), { concurrency: jobs });
  const intro = await getPastIntro(playAll, assignment);
  const { introLines, takesGuesses } = intro;
  const games = [...intro.games];

  const readAll = (): Evidence => {
    const wording = learnWording(games, assignment);
    const all = games.map((game) => readRound(game, wording, rules));
    const rounds = all.filter(({ fixedRandom }) => fixedRandom === undefined);
    const fixedRandomRounds = all.filter(({ fixedRandom }) => fixedRandom !== undefined);
    return { assignment, command, rules, wording, takesGuesses, rounds, fixedRandomRounds };
  };
  let evidence = readAll();

  const playUntil: Session["playUntil"] = async (isDone, plan, maxGames = MAX_GAMES) => {
    const deadline = Date.now() + TIMEOUTS_PER_REQUIREMENT * timeoutMs;
    let [count, sinceWait] = [0, 0];
    while (takesGuesses && count < maxGames && Date.now() < deadline && !isDone(evidence)) {
      if (sinceWait >= GAMES_PER_NUMBER && hasSameNumber(evidence)) {
        await sleep(CLOCK_TICK_MS);
        sinceWait = 0;
      }
      // Every game is parsed again after each batch. Growing batches keep that cheap.
      const length = Math.max(jobs, Math.min(GAMES_PER_NUMBER, count >> 2));
      const plans = Array.from({ length }, () => plan(evidence, count++));
      games.push(...(await playAll(plans, introLines)));
      sinceWait += length;
      evidence = readAll();
    }
  };
  await playUntil(hasLearnt, planToLearn, MAX_GAMES_TO_LEARN);
  return { evidence: () => evidence, playUntil };
}

/** Several wins are needed, since a first-guess win or a record may be worded differently. */
function hasLearnt({ rounds, wording }: Evidence): boolean {
  const edges = rounds.filter((round) => round.kind === "edges" && !isWon(round));
  const wins = rounds.filter((round) => round.kind === "win" && isWon(round));
  const full = edges.filter(({ turns, last }) => last || turns.length > 3);
  return full.length >= 2 && (wins.length >= 3 || wording.basis === "alike");
}

function planToLearn(evidence: Evidence, count: number): Plan {
  // A game that gives one hint at both ends may have a number beyond them.
  if (count === 2 && evidence.wording.basis === "well-known")
    return typeLines("probe", [HUGE_GUESS]);
  return count % 6 < 2 ? missAtEdges(evidence, count) : playToWin(evidence, count);
}

/** Whether the latest games could all have had the same number, as clock-seeded games do. */
function hasSameNumber({ rounds }: Evidence): boolean {
  const latest = rounds.slice(-GAMES_PER_NUMBER).flatMap(({ turns }) => turns);
  return size(candidatesAfter(latest)) > 0;
}
