// One pass over a student's game, by one way in: learns its wording, and then plays the trials that
// requirements need.

import { contains, size } from "../../../core/game/range.js";
import type { Evidence, SeenRound } from "../evidence.js";
import { CLOCK_TICK_MS, followsGuess, has, hintsOf, isBroken, isWon, ofKind } from "../evidence.js";
import { type Exchange, repliesOf } from "../reading/exchange.js";
import { evidenceOf } from "../reading/summary.js";
import { learnWording, type Wording } from "../reading/wording.js";
import type { Plan } from "./plans.js";
import { guessFarOutside, guessInTurn, missAtEdges, playToWin, typeBadInput } from "./plans.js";
import type { CheckConfig, Player } from "./player.js";
import type { WayIn } from "./way-in.js";

export interface Session extends WayIn {
  readonly evidence: () => Evidence;
  readonly wording: () => Wording;
  readonly playUntil: (
    isDone: (evidence: Evidence) => unknown,
    plan: (evidence: Evidence, count: number) => Plan,
    maxTrials: (evidence: Evidence) => number,
    needsClock?: boolean,
  ) => Promise<void>;
}

/** Every trial is read again after each batch, so a batch is this share of the trials so far. */
const BATCH_SHARE = 0.25;
/** After this many trials with the same number, we wait a second for the clock to change it. */
const TRIALS_PER_NUMBER = 8;
/** If the number has not changed after this many such waits, they are of no use. */
const MAX_FRUITLESS_TICKS = 3;
/** Several rounds of each kind are needed, since a first-guess win may be worded differently. */
const [ROUNDS_TO_LEARN, MISSES_TO_LEARN] = [3, 4];
const MAX_TRIALS_TO_LEARN = { sound: 48, broken: 16 };
/** As text, "9" sorts after most numbers and "10" before them. A pattern may refuse a zero. */
const AWKWARD_GUESSES = [9, 10, 101];
const FIRST_TRIALS = "edges edges win win win beyond far awkward word win".split(" ");
const LATER_TRIALS = "edges edges win win win beyond win win win win".split(" ");

export async function startSession(
  way: WayIn,
  player: Player,
  config: CheckConfig,
): Promise<Session> {
  let session = newSession(way, player, config);
  if (!way.recordings.some((each) => repliesOf(each).length > 0)) return session;
  await playFirstTrials(session);

  // A question can also come late in a round, such as "Do you want a clue?".
  const asked = openQuestion(session);
  for (const answer of Object.values(asked?.question.offer ?? (asked ? ["y", ""] : []))) {
    const answers = new Map(way.route.answers).set(asked?.prompt ?? "", answer);
    const other = newSession(
      { ...way, route: { ...way.route, answers }, recordings: [] },
      player,
      config,
    );
    await playFirstTrials(other);
    if (!goesOnAfter(asked?.prompt, other)) continue;
    session = other;
    break;
  }
  const planMore = (evidence: Evidence, count: number): Plan =>
    planToLearn(evidence, count + FIRST_TRIALS.length);
  await session.playUntil(
    hasLearnt,
    planMore,
    (now) => MAX_TRIALS_TO_LEARN[isBroken(now) ? "broken" : "sound"],
  );
  return session;
}

function playFirstTrials({ playUntil }: Session): Promise<void> {
  return playUntil(
    () => false,
    planToLearn,
    () => FIRST_TRIALS.length,
  );
}

function newSession(way: WayIn, player: Player, { assignment, clock, jobs }: CheckConfig): Session {
  const recordings = [...way.recordings];
  // Answers that led to nothing like a game may have been guesses themselves.
  const isLostWay = way.kind === "unclear" && way.route.intro.length > assignment.introLines.length;
  const learn = (): [Wording, Evidence] => {
    const wording = learnWording(recordings, assignment.rules, player.meanings);
    const seen = evidenceOf(recordings, wording, assignment);
    return [wording, isLostWay ? { ...seen, isUnderstood: false } : seen];
  };
  let [wording, evidence] = learn();
  let [sinceTick, ticks] = [0, 0];
  const playUntil: Session["playUntil"] = async (isDone, plan, maxTrials, needsClock) => {
    let count = 0;
    while (count < maxTrials(evidence) && player.hasBudget() && !isDone(evidence)) {
      const isPaced =
        evidence.changes === "by-clock" ||
        (evidence.changes === "never" && (ticks < MAX_FRUITLESS_TICKS || needsClock));
      const canFindNumber = followsGuess(evidence) || evidence.rounds.some(isWon);
      if (isPaced && (ticks === 0 || canFindNumber) && sinceTick >= TRIALS_PER_NUMBER) {
        await clock.sleep(CLOCK_TICK_MS);
        [sinceTick, ticks] = [0, ticks + 1];
      }
      const grown = Math.floor(BATCH_SHARE * count);
      const length = Math.max(jobs, isPaced ? Math.min(TRIALS_PER_NUMBER, grown) : grown);
      const plans = Array.from({ length }, () => plan(evidence, count++));
      recordings.push(...(await player.playAll(plans, way.route, wording)));
      sinceTick += length;
      [wording, evidence] = learn();
    }
  };
  return { ...way, recordings, evidence: () => evidence, wording: () => wording, playUntil };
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
function goesOnAfter(prompt: string | undefined, session: Session): boolean {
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
