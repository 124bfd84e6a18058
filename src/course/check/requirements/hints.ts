// Requirement: each miss gets a hint that points the right way, and the right guess only wins.

import { contains } from "../../../core/game/range.js";
import { extremeDraws } from "../../programs/draws.js";
import { has, hintsOf, isWon, type Round, type Turn } from "../events.js";
import type { Evidence } from "../evidence.js";
import { type Finding, fail, pass, type Requirement, unknown, upTo } from "../finding.js";
import type { Hint } from "../game.js";
import { guessInTurn, missAtEdges, playToWin } from "../plans.js";
import * as words from "../words.js";

const [WINS_WANTED, MISSES_WANTED] = [4, 6];

export const hints: Requirement = {
  dependsOn: ["errors", "bad-input", "range"],
  judge(evidence) {
    const { rounds, direction, examples } = evidence;
    const fault =
      contradiction(evidence) ??
      swap(evidence) ??
      missingHint(evidence) ??
      hintOnWin(evidence) ??
      silentWin(evidence);
    const wins = rounds.filter((round) => round.game.kind === "win" && isWon(round));
    if (fault || wins.length < WINS_WANTED || !examples.higher || !examples.lower) return fault;
    if (direction === "right") return pass(words.HINTS_HOLD);
    const advice = words.confirmText(examples.higher.phrase, examples.lower.phrase);
    return {
      ...unknown(words.unreadText(examples.higher.line, examples.lower.line)),
      isQuestion: true,
      advice,
    };
  },
  plan({ rules, examples }, count) {
    // The lowest draw lets the first guess win, which would otherwise be rare.
    if (count === 3) return { ...guessInTurn("probe", [rules.min]), draw: extremeDraws(rules)[0] };
    return (examples.higher && examples.lower && count % 6 < 4 ? playToWin : missAtEdges)(
      rules,
      count,
    );
  },
};

function contradiction({ rounds, rules, examples }: Evidence): Finding | undefined {
  for (const round of rounds.filter(
    ({ game }) => game.kind !== "bad-input" && game.kind !== "far",
  )) {
    const { turn, left } = round.contradiction ?? {};
    // The reply to the last allowed guess is left for the `limit` requirement to judge.
    if (turn && left && round.turns.indexOf(turn) + 1 !== rules.limit)
      return fail(
        words.impossibleHintsText(left, has(turn, "won") ? turn.guess : undefined),
        upTo(round, turn),
      );
  }
  const only = examples.higher ? !examples.lower && "higher" : examples.lower && "lower";
  const proof = rounds.find(
    ({ game, replies: [high, low] }) =>
      game.kind === "far" && only && has(high, only) && has(low, only),
  );
  const [max = 0, min = 0] = proof?.replies.map(({ guess }) => guess) ?? [];
  return proof && fail(words.sameHintText({ min, max }), upTo(proof, proof.replies[1]));
}

function swap({ direction }: Evidence): Finding | undefined {
  return typeof direction === "string"
    ? undefined
    : fail(words.swappedText(direction.hint, direction.phrase), upTo(direction, direction));
}

function missingHint({ rounds, rules, unhinted }: Evidence): Finding | undefined {
  const proofFor = (side: Hint): Round | undefined => {
    const end = side === "higher" ? rules.min : rules.max;
    const turns = rounds.flatMap((round) => round.turns.find(({ guess }) => guess === end) ?? []);
    const isBare = (turn: Turn): boolean => turn.guess === end && turn.events.join() === "miss";
    const isProved = turns.filter(isBare).length >= Math.max(MISSES_WANTED, 0.75 * turns.length);
    return isProved
      ? rounds.find((round) => round.game.kind === "edges" && round.turns.slice(0, 2).some(isBare))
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
    .find(({ turns }) => turns.length > 2 && turns.every((turn) => hintsOf(turn).length === 1));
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
  return proof && fail(words.ENDS_SILENTLY, proof.game);
}
