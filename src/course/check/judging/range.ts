// Requirement: the numbers stay inside the range, reach both its ends, and are not all in a small part.

import { contains, midpoint, overlap, sameRange, size } from "../../../core/game/range.js";
import type { Range, Rules } from "../../../core/game/types.js";
import { type Draw, extremeDraws } from "../../programs/draws.js";
import { type Evidence, followsGuess, has, ordinary, type SeenRound } from "../evidence.js";
import { guessInTurn, inTurn, nextGuess, type Plan, playToWin } from "../playing/plans.js";
import * as words from "../words.js";
import { type Finding, fail, pass, type Requirement, SIGNIFICANCE_LEVEL, upTo } from "./finding.js";

/** After this many draws for each number, one that is out of range has shown 399 times in 400. */
const DRAWS_PER_NUMBER = 6;
/** A range that is twice too wide escapes this many draws once in 4,000 times. */
const MIN_DRAWS = 12;
/** The largest ranges that we play for so long. A seed from the clock allows one draw a second. */
const [SMALL_RANGE, SMALL_RANGE_BY_CLOCK] = [101, 11];
/** A number from the process id creeps upward, so only this many draws count for each fall. */
const DRAWS_PER_FALL = 4;

export const range: Requirement = {
  dependsOn: ["errors", "hints", "random"],
  maxTrials: 1200,
  judge(evidence) {
    const { rules, hasTrueHints, examples, forced, candidates } = evidence;
    if (!hasTrueHints || !examples.higher || !followsGuess(evidence)) return undefined;
    const outside = judgeOutside(evidence);
    if (outside || untriedDraws(evidence).length > 0) return outside;
    const isDrawn = (end: number): boolean =>
      forced.some((round) => sameRange(candidates(round), { min: end, max: end }));
    if (isInOrder(evidence)) {
      if (isDrawn(rules.min) && isDrawn(rules.max)) return pass(words.inRangeText(rules));
      const short = judgeShort(evidence);
      if (short) return short;
    }
    if (!isWide(evidence)) return judgeNarrow(evidence);
    const draws = drawsSeen(evidence);
    const isSmall =
      size(rules) <= (evidence.changes === "by-clock" ? SMALL_RANGE_BY_CLOCK : SMALL_RANGE);
    return draws < (isSmall ? DRAWS_PER_NUMBER * size(rules) : MIN_DRAWS)
      ? undefined
      : pass(words.inRangeText(rules, draws));
  },
  plan(evidence, count) {
    const { rules } = evidence;
    const draws = untriedDraws(evidence);
    const draw = draws[count % draws.length];
    if (draw) return searchFromEnd(rules, draw);
    const asksEnds =
      (isWide(evidence) && evidence.changes === "each-game") ||
      inTurn(["win", "win", "ends"], count) === "ends";
    return asksEnds ? guessInTurn("probe", [rules.min, rules.max]) : playToWin(rules, count);
  },
};

/** Tries the two numbers at the draw's own end first, and the other end last. */
function searchFromEnd(rules: Rules, draw: Draw): Plan {
  const { min, max } = rules;
  const first = [[min, min + 1], [midpoint(rules)], [max, max - 1, min]][
    1 + Math.sign(draw.fraction - 0.5)
  ];
  const next = (round: SeenRound): number | undefined =>
    round.last ? undefined : (first?.[round.replies.length] ?? nextGuess(round, rules, 1));
  return { kind: "probe", draw, next };
}

/** A game that draws until it likes the number hangs on a forced draw, and is forced no more. */
function untriedDraws({ rules, forced }: Evidence): Draw[] {
  if (forced.some(({ opening }) => opening.some((turn) => has(turn, "hung")))) return [];
  return extremeDraws(rules).filter((draw) => !roundOf(draw, forced));
}

function roundOf(draw: Draw | undefined, forced: readonly SeenRound[]): SeenRound | undefined {
  return forced.find(({ trial }) => trial.draw?.bash === draw?.bash);
}

/** What the first three forced draws gave: the lowest, the middle and the highest. */
function forcedNumbers({ rules, forced, candidates }: Evidence): Range[] {
  const rounds = extremeDraws(rules).flatMap((draw) => roundOf(draw, forced) ?? []);
  return rounds.slice(0, 3).map((round) => overlap(candidates(round), rules));
}

/** Whether the numbers follow the draws evenly. They do not if a game shuffles, or joins two draws. */
function isInOrder(evidence: Evidence): boolean {
  const [low, middle, high] = forcedNumbers(evidence);
  if (!low || !middle || !high || size(low) !== 1 || high.min <= low.max + 1) return false;
  const halfway = { min: (low.min + high.min) / 2 - 1, max: (low.min + high.max) / 2 + 1.5 };
  return size(overlap(middle, halfway)) > 0;
}

/** Fails if the draws stop short of an end, and no game has had a number beyond them. */
function judgeShort(evidence: Evidence): Finding | undefined {
  const { rules, rounds, forced, candidates } = evidence;
  const [low, , high] = forcedNumbers(evidence);
  if (!low || !high || size(high) !== 1) return undefined;
  const drawn = { min: low.min, max: high.max };
  const isInside = (round: SeenRound): boolean => size(overlap(candidates(round), drawn)) > 0;
  const proof = roundOf(extremeDraws(rules)[drawn.max < rules.max ? 2 : 0], forced);
  return proof && !sameRange(drawn, rules) && [...forced, ...ordinary(rounds)].every(isInside)
    ? fail(words.shortText(rules, drawn), proof)
    : undefined;
}

function drawsSeen({ rounds, changes }: Evidence): number {
  const seconds = rounds.map(({ trial }) => Math.floor(trial.startedAt / 1000));
  return changes === "by-clock" ? new Set(seconds).size : rounds.length;
}

function judgeOutside({ rounds, forced, rules }: Evidence): Finding | undefined {
  // An error may have kept the game from drawing a number at all.
  const isSound = ({ opening, contradiction }: SeenRound): boolean =>
    !contradiction && !opening.some(({ error }) => error);
  // A program that our hook keeps from starting ends on every forced draw.
  const usable = forced.some(({ turns }) => turns.length > 0) ? forced : [];
  for (const round of [...usable, ...ordinary(rounds)].filter(isSound)) {
    // A game that starts its guess at 0 is over at once when it draws 0.
    if (round.opening.some((turn) => has(turn, "ended")))
      return fail(words.noNumberText(rules, !!round.trial.draw), round);
    const turn = round.turns.find((each, index) => {
      const left = round.turns[index + 1]?.left ?? round.left;
      return (
        contains(rules, each.guess ?? NaN) &&
        size(left) > 0 &&
        size(overlap(left, rules)) === 0 &&
        !has(each, "error")
      );
    });
    if (turn && round.turns.indexOf(turn) + 1 !== rules.limit)
      return fail(
        words.outsideText(rules, has(turn, "higher") ? "higher" : "lower", !!round.trial.draw),
        upTo(round, turn),
      );
  }
  return undefined;
}

function isWide({ rounds, rules, candidates }: Evidence): boolean {
  const lefts = rounds.map((round) => overlap(candidates(round), rules));
  const span = Math.max(...lefts.map(({ min }) => min)) - Math.min(...lefts.map(({ max }) => max));
  return span >= Math.floor(size(rules) / 2);
}

/** Fails if the numbers stay improbably close together. */
function judgeNarrow({ rounds, rules, candidates }: Evidence): Finding | undefined {
  const searches = rounds.filter(({ trial, last }) => trial.kind === "win" && last);
  const lefts = searches.map((round) => overlap(candidates(round), rules));
  const seen = {
    min: Math.min(...lefts.map(({ min }) => min)),
    max: Math.max(...lefts.map(({ max }) => max)),
  };
  const rises = lefts.filter(({ min }, index) => min > (lefts[index - 1]?.max ?? min)).length;
  const falls = lefts.filter(({ max }, index) => max < (lefts[index - 1]?.min ?? max)).length;
  const draws = Math.min(rises + falls + 1, DRAWS_PER_FALL * falls);
  const chance = draws * (size(seen) / size(rules)) ** (draws - 1);
  return searches[0] && draws > 1 && chance < SIGNIFICANCE_LEVEL
    ? fail(words.narrowText(rules, seen, searches.length), searches[0])
    : undefined;
}
