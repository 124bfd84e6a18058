// Requirement: the numbers stay inside the range, and are not all in a small part of it.

import { contains, overlap, size } from "../../../core/game/range.js";
import { type Draw, extremeDraws } from "../../programs/draws.js";
import { type Evidence, has, isWon, type SeenRound } from "../evidence.js";
import { guessInTurn, inTurn, playToWin } from "../playing/plans.js";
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
    const { rules, hasTrueHints, examples } = evidence;
    if (!hasTrueHints || !examples.higher) return undefined;
    const outside = judgeOutside(evidence);
    if (outside || untriedDraws(evidence).length > 0) return outside;
    if (!isWide(evidence)) return judgeNarrow(evidence);
    if (wasForced(evidence)) return pass(words.inRangeText(rules));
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
    const asksEnds =
      draw !== undefined ||
      (isWide(evidence) && evidence.changes === "each-game") ||
      inTurn(["win", "win", "ends"], count) === "ends";
    return asksEnds
      ? { ...guessInTurn("probe", [rules.min, rules.max]), draw }
      : playToWin(rules, count);
  },
};

function untriedDraws({ rules, forced }: Evidence): Draw[] {
  return extremeDraws(rules).filter(
    (draw) => !forced.some(({ trial }) => trial.draw?.bash === draw.bash),
  );
}

/** Whether forcing took effect: the lowest draw won at an end, and the highest gave another number. */
function wasForced({ forced, candidates }: Evidence): boolean {
  const lowest = forced.find(({ trial }) => trial.draw?.bash === 0);
  return (
    !!lowest &&
    isWon(lowest) &&
    forced.some((other) => size(overlap(candidates(other), candidates(lowest))) === 0)
  );
}

function drawsSeen({ rounds, changes }: Evidence): number {
  const seconds = rounds.map(({ trial }) => Math.floor(trial.startedAt / 1000));
  return changes === "by-clock" ? new Set(seconds).size : rounds.length;
}

function judgeOutside({ rounds, forced, rules }: Evidence): Finding | undefined {
  // An error may have kept the game from drawing a number at all.
  const isSound = ({ trial, opening, contradiction }: SeenRound): boolean =>
    trial.kind !== "bad-input" && !contradiction && !opening.some(({ error }) => error);
  for (const round of [...forced, ...rounds].filter(isSound)) {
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
