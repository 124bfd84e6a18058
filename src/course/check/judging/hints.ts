// Requirement: each miss gets a hint that points the right way, and the right guess only wins.

import { contains } from "../../../core/game/range.js";
import { extremeDraws } from "../../programs/draws.js";
import {
  type Evidence,
  followsGuess,
  type Hint,
  has,
  hintsOf,
  isOpenWin,
  isWon,
  ofKind,
  ordinary,
  type Reaction,
  type SeenRound,
} from "../evidence.js";
import {
  guessAgainAfterWin,
  guessInTurn,
  inTurn,
  missAtEdges,
  playToWin,
} from "../playing/plans.js";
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

const [WINS_WANTED, MISSES_WANTED] = [4, 6];
/** An end has no hint if at least this share of the guesses at it get none. */
const UNHINTED_SHARE = 0.75;
/** A hint on the win counts only in a round of at least this many turns. */
const MIN_TURNS = 3;
/** This trial forces the lowest draw, so that the first guess wins, which is otherwise rare. */
const FORCED_TRIAL = 3;
const PLANS = [playToWin, playToWin, playToWin, playToWin, missAtEdges, missAtEdges];

export const hints: Requirement = {
  dependsOn: ["errors", "bad-input", "range"],
  judge(evidence) {
    const { rounds, direction, examples } = evidence;
    const fault =
      contradiction(evidence) ??
      swap(evidence) ??
      missingHint(evidence) ??
      hintOnWin(evidence) ??
      silentWin(evidence) ??
      endlessRound(evidence);
    const wins = ofKind(rounds, "win").filter(isWon);
    if (fault || wins.length < WINS_WANTED || !examples.higher || !examples.lower) return fault;
    if (mayGoOn(evidence)) return undefined;
    if (direction === "right") return pass(words.HINTS_HOLD);
    const advice = words.confirmText(examples.higher.phrase, examples.lower.phrase);
    return {
      ...unknown(
        words.whichWayText(examples.higher.line, examples.lower.line),
        ...wins.slice(0, 1),
      ),
      isQuestion: true,
      advice,
    };
  },
  plan(evidence, count) {
    const { rules, examples, changes } = evidence;
    const [draw] = extremeDraws(rules);
    if (count === FORCED_TRIAL) return { ...guessInTurn("probe", [rules.min]), draw };
    if (mayGoOn(evidence) && count % 2 === 0)
      return { ...guessAgainAfterWin(rules, count), pauses: changes === "by-clock" };
    return (examples.higher && examples.lower ? inTurn(PLANS, count) : missAtEdges)(rules, count);
  },
};

function contradiction(evidence: Evidence): Finding | undefined {
  const { rounds, rules } = evidence;
  for (const round of ordinary(rounds)) {
    const { turn, left } = round.contradiction ?? {};
    // The reply to the last allowed guess is left for the `limit` requirement to judge.
    if (turn && left && round.turns.indexOf(turn) + 1 !== rules.limit)
      return fail(
        words.impossibleHintsText(left, has(turn, "won") ? turn.guess : undefined),
        upTo(round, turn),
      );
  }
  const [proof, ...more] = ofKind(rounds, "edges").filter(({ turns }) =>
    [rules.min, rules.max].every((end) =>
      turns.slice(0, 2).some((turn) => turn.guess === end && hintsOf(turn).length > 0),
    ),
  );
  return proof && more.length >= MISSES_WANTED && !followsGuess(evidence)
    ? fail(words.sameHintText(rules), upTo(proof, proof.turns[1]))
    : undefined;
}

function winsAgain({ trial, next }: SeenRound): boolean {
  const [turn] = next?.turns ?? [];
  return trial.kind === "after-win" && has(turn, "won") && !!turn?.repeatsLast;
}

/** Whether a win is followed by a prompt, which has not yet been shown to begin a new round. */
function mayGoOn({ rounds, changes }: Evidence): boolean {
  const isNew = (round: SeenRound): boolean => !!round.next && !winsAgain(round);
  return changes !== "never" && rounds.some(isOpenWin) && !ofKind(rounds, "after-win").some(isNew);
}

/** With a seed from the clock, only trials that paused count, or a new round would have the same number. */
function endlessRound(evidence: Evidence): Finding | undefined {
  const [proof, ...more] = evidence.rounds.filter(
    (round) => winsAgain(round) && (round.trial.pauses || evidence.changes === "each-game"),
  );
  return proof && mayGoOn(evidence) && more.length >= repeatsToRuleOutLuck(evidence.rules)
    ? fail(words.GOES_ON_AFTER_WIN, proof)
    : undefined;
}

function swap({ direction }: Evidence): Finding | undefined {
  return typeof direction === "string"
    ? undefined
    : fail(words.swappedText(direction.hint, direction.phrase), direction);
}

function missingHint({ rounds, rules, unhinted }: Evidence): Finding | undefined {
  const proofFor = (side: Hint): SeenRound | undefined => {
    const end = side === "higher" ? rules.min : rules.max;
    const turns = rounds.flatMap(
      (round) => round.turns.find((turn) => turn.guess === end && has(turn, "miss")) ?? [],
    );
    const isBare = (turn: Reaction): boolean => turn.guess === end && turn.events.join() === "miss";
    const isProved =
      turns.filter(isBare).length >= Math.max(MISSES_WANTED, UNHINTED_SHARE * turns.length);
    return isProved
      ? rounds.find((round) => round.trial.kind === "edges" && round.turns.slice(0, 2).some(isBare))
      : undefined;
  };
  const sides = unhinted.filter(proofFor);
  const [side] = sides;
  const proof = side && proofFor(side);
  return (
    proof &&
    fail(
      sides.length > 1 ? words.sameHintText(rules) : words.oneSidedText(side),
      upTo(proof, proof.turns[1]),
    )
  );
}

/** A game that lists its earlier answers has hints in every reply, so each must have exactly one. */
function hintOnWin({ rounds, rules }: Evidence): Finding | undefined {
  const proof = rounds
    .filter((round) => isWon(round) && contains(rules, round.last?.guess ?? NaN))
    .find(
      ({ turns }) => turns.length >= MIN_TURNS && turns.every((turn) => hintsOf(turn).length === 1),
    );
  return proof && fail(words.HINT_ON_WIN, upTo(proof, proof.last));
}

/** A game that reads its first guess before its loop may have its winning message inside the loop. */
function silentWin({ rounds, forced }: Evidence): Finding | undefined {
  const misses = rounds.flatMap(({ turns: [first] }) => (has(first, "miss") ? first?.guess : []));
  const proof = [...rounds, ...forced].find(
    ({ replies: [first] }) =>
      first?.guess !== undefined &&
      has(first, "silent") &&
      !first.error &&
      misses.includes(first.guess),
  );
  return proof && fail(words.ENDS_SILENTLY, proof);
}
