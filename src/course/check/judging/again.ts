// Requirement: a win offers another round. Yes gives a new number and count, and no exits.

import {
  type Evidence,
  has,
  isLost,
  isWon,
  ofKind,
  type SeenRound,
  statesCount,
} from "../evidence.js";
import { answerAfter, answerIntroAgain, nextGuess, type Plan } from "../playing/plans.js";
import * as words from "../words.js";
import {
  type Finding,
  fail,
  pass,
  type Requirement,
  repeatsToRuleOutLuck,
  unknown,
  upTo,
} from "./finding.js";

/** A wrong count in the second round must be seen this often before it fails. */
const MISCOUNTS_WANTED = 5;
/** Later trials wait before each round, since a seed from the clock repeats within a second. */
const QUICK_TRIALS = 4;
/** The count is right if over this many times as many second rounds state it as do not. */
const COUNT_ODDS = 2;
/** These are enough to have tried each way of saying yes. */
const TRIALS_WANTED = 8;

export const again: Requirement = {
  dependsOn: ["errors", "hints", "random"],
  judge(evidence) {
    const wins = evidence.rounds.filter((round) => isWon(round) && !has(round.last, "error"));
    const [win] = wins;
    if (win && wins.every(({ last }) => has(last, "ended"))) return fail(words.NO_PLAY_AGAIN, win);
    const played = ofKind(wins, "again");
    const [proofOfYes] = played;
    if (
      proofOfYes &&
      played.length >= TRIALS_WANTED &&
      played.every(({ after }) => has(after[0], "ended"))
    )
      return proofOfYes.after[0]?.role === "answer"
        ? fail(words.IGNORES_YES, proofOfYes)
        : unknown(words.YES_NOT_KNOWN, proofOfYes);
    const [fault] = played.flatMap((first) => judgeRestart(first, evidence) ?? []);
    if (fault) return fault;

    const pairs = played.flatMap((first) =>
      first.next && isWon(first.next) && first.next.turns.length > 1
        ? { first, second: first.next }
        : [],
    );
    // We expect a guess count in the second round only if every first round printed one. A single
    // match could be a coincidence.
    const hasCount = pairs.every(
      ({ first }) => first.turns.length === 1 || statesCount({ ...first, after: [] }),
    );
    const miscounted = hasCount ? pairs.filter(({ second }) => !statesCount(second)) : [];
    const proof = miscounted.filter(({ first }) => first.turns.length > 1)[MISCOUNTS_WANTED - 1];
    if (proof) return fail(words.COUNT_NOT_RESET, proof.first);
    const isNew = pairs.some(({ first, second }) => first.last?.guess !== second.last?.guess);
    if (isNew)
      return pairs.length > COUNT_ODDS * miscounted.length + 1
        ? judgeNo(pairs.map(({ second }) => second))
        : undefined;
    const paused = pairs.filter(({ first }) => first.trial.pauses);
    const isRandom = new Set(wins.map(({ last }) => last?.guess)).size > 1;
    return paused[0] && isRandom && paused.length >= repeatsToRuleOutLuck(evidence.rules)
      ? fail(words.NUMBER_NOT_RESET, paused[0].first)
      : undefined;
  },
  plan({ rules }, count) {
    const next: Plan["next"] = (first) => {
      if (!isWon(first)) return first.last ? undefined : nextGuess(first, rules, count);
      if (first.after.length === 0) return answerAfter(first, "yes", count);
      const second = first.next;
      if (!second)
        return (
          answerIntroAgain(first) ??
          nextGuess({ ...first, turns: [], replies: [], left: rules }, rules, count + 1)
        );
      if (!second.last) return nextGuess(second, rules, count + 1);
      // After saying no, we type one more guess to see whether the game has really stopped.
      return second.after.length === 0
        ? answerAfter(second, "no", count)
        : second.next
          ? undefined
          : rules.min;
    };
    return { kind: "again", next, pauses: count >= QUICK_TRIALS };
  },
};

/** A game that goes on after no may be back at its menu, which only a person can tell. */
function judgeNo(seconds: readonly SeenRound[]): Finding {
  const ends = ({ last, after, next }: SeenRound): boolean =>
    [last, ...after, ...(next?.replies ?? [])].some((turn) => has(turn, "ended"));
  return seconds.some(ends)
    ? pass(words.PLAYS_AGAIN)
    : {
        ...unknown(words.NO_GOES_ON, ...seconds.slice(0, 1)),
        isQuestion: true,
      };
}

function judgeRestart(first: SeenRound, { rounds }: Evidence): Finding | undefined {
  const second = first.next;
  const losses = ofKind(rounds, "edges").filter(isLost);
  const usualLimit = Math.max(0, ...losses.map(({ turns }) => turns.length));
  if (second && isLost(second) && second.turns.length < usualLimit)
    return fail(words.COUNT_NOT_RESET, upTo(first, second.last));
  const extra = second?.next?.turns[0];
  if (!has(extra, "higher") && !has(extra, "lower")) return undefined;
  return fail(has(first.last, "asked") ? words.IGNORES_NO : words.NEVER_ASKS, first);
}
