// One pass over a student's game: finds the way in, learns its wording, and then plays the trials
// that requirements need.

import pMap from "p-map";
import { contains, size } from "../../../core/game/range.js";
import type { Evidence, SeenRound } from "../evidence.js";
import { CLOCK_TICK_MS, has, hintsOf, isWon, ofKind } from "../evidence.js";
import { type Exchange, newReader, type Recording } from "../reading/exchange.js";
import { LIKENESS } from "../reading/likeness.js";
import { evidenceOf } from "../reading/summary.js";
import { learnWording, type Wording } from "../reading/wording.js";
import type { Plan } from "./plans.js";
import { guessFarOutside, guessInTurn, missAtEdges, playToWin, typeBadInput } from "./plans.js";
import { type CheckConfig, newPlayer, type Route } from "./player.js";
import { answersTo, findWayIn } from "./way-in.js";

export interface Session {
  readonly route: Route;
  readonly recordings: readonly Recording[];
  readonly evidence: () => Evidence;
  readonly wording: () => Wording;
  readonly playUntil: (
    isDone: (evidence: Evidence) => unknown,
    plan: (evidence: Evidence, count: number) => Plan,
    maxTrials: number,
    needsClock?: boolean,
  ) => Promise<void>;
}

/** A requirement may take this many timeouts, or one for each `TRIALS_PER_TIMEOUT` that it asks for. */
const [TIMEOUTS_PER_REQUIREMENT, TRIALS_PER_TIMEOUT] = [24, 16];
/** Each hang costs a whole timeout, so we stop playing after very few. */
const MAX_HANGS = { quick: 2, retry: 1 };
/** Every trial is read again after each batch, so a batch is this share of the trials so far. */
const BATCH_SHARE = 0.25;
/** After this many trials with the same number, we wait a second for the clock to change it. */
const TRIALS_PER_NUMBER = 8;
/** If the number has not changed after this many such waits, they are of no use. */
const MAX_FRUITLESS_TICKS = 3;
const MAX_QUESTIONS_INSIDE = 3;
/** Several rounds of each kind are needed, since a first-guess win may be worded differently. */
const [ROUNDS_TO_LEARN, MISSES_TO_LEARN, MAX_TRIALS_TO_LEARN] = [3, 4, 48];
/** As text, "9" sorts after most numbers and "10" before them. A pattern may refuse a zero. */
const AWKWARD_GUESSES = [9, 10, 101];
const FIRST_TRIALS = "edges edges win win win beyond far awkward word win".split(" ");
const LATER_TRIALS = "edges edges win win win beyond win win win win".split(" ");

export async function startSession(config: CheckConfig, isRetry: boolean): Promise<Session> {
  const { assignment, command, clock, timeoutMs, jobs } = config;
  const reader = newReader(command, assignment);
  const play = newPlayer(config, reader, isRetry);
  const learn = (from: readonly Recording[]): Wording =>
    learnWording(from, assignment.rules, reader.meanings);
  let hangsLeft = isRetry ? MAX_HANGS.retry : MAX_HANGS.quick;
  const playAll = async (
    plans: readonly Plan[],
    route: Route,
    wording = learn([]),
  ): Promise<Recording[]> => {
    const playOne = async (plan: Plan): Promise<Recording[]> => {
      if (hangsLeft <= 0) return [];
      const recording = await play(plan, route, wording);
      const isFair = !plan.draw && plan.kind !== "bad-input" && plan.kind !== "far";
      const last = recording.exchanges.at(-1);
      if (isFair && last?.end === "timeout" && last.role !== "attempt") hangsLeft -= 1;
      return [recording];
    };
    return (await pMap(plans, playOne, { concurrency: jobs })).flat();
  };

  const sessionOn = (route: Route, earlier: readonly Recording[]): Session => {
    const recordings = [...earlier];
    let wording = learn(recordings);
    let evidence = evidenceOf(recordings, wording, assignment);
    let [sinceTick, ticks] = [0, 0];
    const playUntil: Session["playUntil"] = async (isDone, plan, maxTrials, needsClock) => {
      const timeouts = Math.max(TIMEOUTS_PER_REQUIREMENT, maxTrials / TRIALS_PER_TIMEOUT);
      const deadline = clock.now() + timeouts * timeoutMs;
      let count = 0;
      while (count < maxTrials && hangsLeft > 0 && clock.now() < deadline && !isDone(evidence)) {
        const isPaced =
          evidence.changes === "by-clock" ||
          (evidence.changes === "never" && (ticks < MAX_FRUITLESS_TICKS || needsClock));
        if (isPaced && sinceTick >= TRIALS_PER_NUMBER) {
          await clock.sleep(CLOCK_TICK_MS);
          [sinceTick, ticks] = [0, ticks + 1];
        }
        const grown = Math.floor(BATCH_SHARE * count);
        const length = Math.max(jobs, isPaced ? Math.min(TRIALS_PER_NUMBER, grown) : grown);
        const plans = Array.from({ length }, () => plan(evidence, count++));
        recordings.push(...(await playAll(plans, route, wording)));
        sinceTick += length;
        wording = learn(recordings);
        evidence = evidenceOf(recordings, wording, assignment);
      }
    };
    return { route, recordings, evidence: () => evidence, wording: () => wording, playUntil };
  };

  const { route, recordings, likeness } = await findWayIn(playAll, config, reader.meanings);
  let session = sessionOn(route, recordings);
  if (likeness <= LIKENESS.breaks) return session;
  await session.playUntil(() => false, planToLearn, FIRST_TRIALS.length);

  for (let questions = 0; questions < MAX_QUESTIONS_INSIDE; questions++) {
    const [asked, { route }] = [openQuestion(session), session];
    if (!asked) break;
    for (const answer of answersTo(asked, assignment.rules)) {
      const answers = new Map(route.answers).set(asked.prompt, answer);
      const other = sessionOn({ ...route, answers }, []);
      await other.playUntil(() => false, planToLearn, FIRST_TRIALS.length);
      if (!goesOnAfter(asked.prompt, other)) continue;
      session = other;
      break;
    }
    if (session.route === route) break;
  }
  const planMore = (evidence: Evidence, count: number): Plan =>
    planToLearn(evidence, count + FIRST_TRIALS.length);
  await session.playUntil(hasLearnt, planMore, MAX_TRIALS_TO_LEARN);
  return session;
}

function planToLearn({ rules, examples }: Evidence, count: number): Plan {
  const step = FIRST_TRIALS[count] ?? LATER_TRIALS[count % LATER_TRIALS.length];
  const awkward = AWKWARD_GUESSES.filter((guess) => contains(rules, guess));
  if (step === "awkward") return guessInTurn("probe", awkward);
  if (step === "word") return typeBadInput(rules, "abc", count);
  // A game that gives one hint at both ends may have a number beyond them.
  if (step === "far" || (step === "beyond" && !(examples.higher && examples.lower)))
    return guessFarOutside(rules);
  return step === "edges" ? missAtEdges(rules, count) : playToWin(rules, count);
}

function hasLearnt({ rounds, rules, isUnderstood }: Evidence): boolean {
  const misses = Math.min(MISSES_TO_LEARN, rules.limit ?? Infinity);
  const edges = ofKind(rounds, "edges").filter(
    (round) => !isWon(round) && (round.last || round.replies.length > misses),
  );
  const wins = ofKind(rounds, "win").filter(isWon);
  return isUnderstood && Math.min(edges.length, wins.length) >= ROUNDS_TO_LEARN;
}

function exchangeAt(
  { recordings }: Session,
  { trial }: SeenRound,
  index = 0,
): Exchange | undefined {
  return recordings.find((each) => each.trial === trial)?.exchanges[index];
}

/** A reply with a hint that stops, before the limit, at a prompt that never took a guess. */
function openQuestion(session: Session): Exchange | undefined {
  const { rounds, rules } = session.evidence();
  const { guessPrompts, closingPrompts } = session.wording();
  return ofKind(rounds, "edges")
    .flatMap((round) =>
      round.turns
        .slice(0, (rules.limit ?? Infinity) - 1)
        .filter((turn) => hintsOf(turn).length > 0 && !has(turn, "won"))
        .flatMap(({ index }) => exchangeAt(session, round, index) ?? []),
    )
    .find(
      ({ end, prompt }) =>
        end === "waiting" && !guessPrompts.has(prompt) && !closingPrompts.has(prompt),
    );
}

/** Whether our answer to the prompt goes on with the same round. A new round has a new number. */
function goesOnAfter(prompt: string, session: Session): boolean {
  const { rounds } = session.evidence();
  const hinted = rounds.flatMap((round) =>
    round.turns.flatMap((turn, index) => {
      const before = exchangeAt(session, round, round.turns[index - 1]?.index);
      return before?.followUp && before.prompt !== prompt && hintsOf(turn).length > 0 ? round : [];
    }),
  );
  const followsWin = rounds.some(
    (round) => isWon(round) && exchangeAt(session, round, round.last?.index)?.followUp,
  );
  return (
    hinted.length >= ROUNDS_TO_LEARN && hinted.every(({ left }) => size(left) > 0) && !followsWin
  );
}
