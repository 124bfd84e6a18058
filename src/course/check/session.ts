// One pass over a student's game: finds the way in, learns its wording, and then plays the games
// that requirements need.

import { setTimeout as sleep } from "node:timers/promises";
import pMap from "p-map";
import { contains, size } from "../../core/game/range.js";
import { answersTo } from "./answers.js";
import { has, hintsOf, isWon, type Round } from "./events.js";
import { type Evidence, evidenceOf } from "./evidence.js";
import { CLOCK_TICK_MS, type Exchange, type Game, type Route } from "./game.js";
import { findWayIn } from "./intro.js";
import {
  guessFarOutside,
  guessInTurn,
  missAtEdges,
  type Plan,
  playToWin,
  typeBadInput,
} from "./plans.js";
import { type CheckConfig, newPlayer } from "./player.js";
import { learnWording, type Wording } from "./wording.js";

export interface Session {
  readonly route: Route;
  readonly evidence: () => Evidence;
  readonly wording: () => Wording;
  readonly playUntil: (
    isDone: (evidence: Evidence) => unknown,
    plan: (evidence: Evidence, count: number) => Plan,
    maxGames: number,
    needsClock?: boolean,
  ) => Promise<void>;
}

/** The time limit for a requirement, in timeouts, unless it asks for very many games. */
const TIMEOUTS_PER_REQUIREMENT = 24;
const [MIN_GAMES_TO_LEARN, MAX_GAMES_TO_LEARN] = [10, 48];
/** After this many games with the same number, we wait a second for the clock to change it. */
const GAMES_PER_NUMBER = 8;
/** If the number has not changed after this many such waits, they are of no use. */
const MAX_FRUITLESS_TICKS = 3;
const MAX_QUESTIONS_INSIDE = 3;

export async function startSession(config: CheckConfig, isRetry: boolean): Promise<Session> {
  const { assignment, timeoutMs, jobs } = config;
  const play = newPlayer(config, isRetry);
  // Each hang costs a whole timeout, so we stop playing after very few.
  let hangsLeft = isRetry ? 1 : 2;
  const playAll = async (
    plans: readonly Plan[],
    route: Route,
    wording: Wording,
  ): Promise<Game[]> => {
    const playOne = async (plan: Plan): Promise<Game[]> => {
      if (hangsLeft <= 0) return [];
      const game = await play(plan, route, wording);
      const isFair = !game.draw && game.kind !== "bad-input" && game.kind !== "far";
      const last = game.exchanges.at(-1);
      if (isFair && last?.end === "timeout" && last.role !== "attempt") hangsLeft -= 1;
      return [game];
    };
    return (await pMap(plans, playOne, { concurrency: jobs })).flat();
  };

  const sessionOn = (route: Route, earlier: readonly Game[]): Session => {
    const games = [...earlier];
    let wording = learnWording(games, assignment);
    let evidence = evidenceOf(games, wording, assignment);
    let [sinceTick, ticks] = [0, 0];
    const playUntil: Session["playUntil"] = async (isDone, plan, maxGames, needsClock) => {
      const deadline = Date.now() + Math.max(TIMEOUTS_PER_REQUIREMENT, maxGames / 16) * timeoutMs;
      for (
        let count = 0;
        count < maxGames && hangsLeft > 0 && Date.now() < deadline && !isDone(evidence);
      ) {
        const isPaced =
          evidence.changes === "by-clock" ||
          (evidence.changes === "never" && (ticks < MAX_FRUITLESS_TICKS || needsClock));
        if (isPaced && sinceTick >= GAMES_PER_NUMBER) {
          await sleep(CLOCK_TICK_MS);
          [sinceTick, ticks] = [0, ticks + 1];
        }
        // Every game is read again after each batch. Growing batches keep that cheap.
        const length = Math.max(jobs, Math.min(isPaced ? GAMES_PER_NUMBER : Infinity, count >> 2));
        const plans = Array.from({ length }, () => plan(evidence, count++));
        games.push(...(await playAll(plans, route, wording)));
        sinceTick += length;
        wording = learnWording(games, assignment);
        evidence = evidenceOf(games, wording, assignment);
      }
    };
    return { route, evidence: () => evidence, wording: () => wording, playUntil };
  };

  const nothing = learnWording([], assignment);
  const { route, games, score } = await findWayIn(
    (plans, each) => playAll(plans, each, nothing),
    assignment,
  );
  let session = sessionOn(route, games);
  if (score < 0) return session;
  await session.playUntil(() => false, planToLearn, MIN_GAMES_TO_LEARN);

  for (let questions = 0; questions < MAX_QUESTIONS_INSIDE; questions++) {
    const [asked, { route }] = [openQuestion(session), session];
    for (const answer of asked ? answersTo(asked, assignment.rules) : []) {
      const trial = sessionOn(
        { ...route, answers: new Map(route.answers).set(asked?.prompt ?? "", answer) },
        [],
      );
      await trial.playUntil(() => false, planToLearn, MIN_GAMES_TO_LEARN);
      if (!goesOnAfter(asked?.prompt, trial.evidence())) continue;
      session = trial;
      break;
    }
    if (session.route === route) break;
  }
  await session.playUntil(
    hasLearnt,
    (evidence, count) => planToLearn(evidence, count + MIN_GAMES_TO_LEARN),
    MAX_GAMES_TO_LEARN,
  );
  return session;
}

function planToLearn({ rules, examples }: Evidence, count: number): Plan {
  // As text, "9" sorts after most numbers and "10" before them. A pattern may refuse a zero.
  const awkward = [9, 10, 101].filter((guess) => contains(rules, guess));
  if (count === 7) return guessInTurn("probe", awkward);
  if (count === 8) return typeBadInput(rules, "abc", count);
  // A game that gives one hint at both ends may have a number beyond them.
  if (count === 6 || (count % 6 === 5 && !(examples.higher && examples.lower)))
    return guessFarOutside(rules);
  return count % 10 < 2 ? missAtEdges(rules, count) : playToWin(rules, count);
}

/** Several wins are needed, since a first-guess win or a record may be worded differently. */
function hasLearnt({ rounds, rules, isUnderstood }: Evidence): boolean {
  const isFull = ({ length }: readonly unknown[]): boolean =>
    length > Math.min(4, rules.limit ?? 4);
  const edges = rounds.filter(
    (round) =>
      round.game.kind === "edges" && !isWon(round) && (round.last || isFull(round.replies)),
  );
  const wins = rounds.filter((round) => round.game.kind === "win" && isWon(round));
  return isUnderstood && edges.length >= 3 && wins.length >= 3;
}

/** A reply with a hint that stops, before the limit, at a prompt that never took a guess. */
function openQuestion(session: Session): Exchange | undefined {
  const { rounds, rules } = session.evidence();
  const { guessPrompts, closingPrompts } = session.wording();
  return rounds
    .filter(({ game }) => game.kind === "edges")
    .flatMap(({ game, turns }) =>
      turns
        .slice(0, (rules.limit ?? Infinity) - 1)
        .flatMap((turn) =>
          hintsOf(turn).length > 0 && !has(turn, "won") ? (game.exchanges[turn.index] ?? []) : [],
        ),
    )
    .find(
      ({ end, prompt }) =>
        end === "waiting" && !guessPrompts.has(prompt) && !closingPrompts.has(prompt),
    );
}

/** Whether our answer to the prompt goes on with the same round. A new round has a new number. */
function goesOnAfter(prompt: string | undefined, { rounds }: Evidence): boolean {
  const hinted = rounds.flatMap((round) =>
    round.turns.flatMap((turn, index) => {
      const before = round.game.exchanges[round.turns[index - 1]?.index ?? 0];
      return before?.question && before.prompt !== prompt && hintsOf(turn).length > 0 ? round : [];
    }),
  );
  const isConsistent = ({ left }: Round): boolean => size(left) > 0;
  const followsWin = rounds.some(
    (round) => isWon(round) && round.game.exchanges[round.last?.index ?? 0]?.question,
  );
  return hinted.length > 2 && hinted.every(isConsistent) && !followsWin;
}
