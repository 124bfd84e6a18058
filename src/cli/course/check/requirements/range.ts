// Requirement: the numbers stay inside the range, and are not all in a small part of it.

import { contains, overlap, size } from "../../../../core/game/range.js";
import type { Range } from "../../../../core/game/types.js";
import {
  type Evidence,
  type Finding,
  fail,
  gameUpTo,
  pass,
  type Requirement,
  SIGNIFICANCE_LEVEL,
  unknown,
} from "../finding.js";
import { playToWin, typeLines } from "../plans.js";
import { candidatesAfter, hasClearHints } from "../round.js";
import * as words from "../words.js";
import { unreliableHints } from "./hints.js";
import { random, secretNumberOf } from "./random.js";

const BASH_RANDOM: Range = { min: 0, max: 32_767 };

export const range: Requirement = {
  judge(evidence) {
    if (unreliableHints(evidence)) {
      const hasNumbers = evidence.rounds.some(
        (round) => secretNumberOf(round, evidence) !== undefined,
      );
      return hasNumbers ? judgeSpread(evidence) : unknown(words.dependsOnText("hints"));
    }
    const outside = judgeOutside(evidence);
    if (outside || randomValuesToTry(evidence).length > 0) return outside;
    if (random.judge(evidence)?.result === "fail") return pass(words.inRangeText(evidence.rules));
    return judgeSpread(evidence);
  },
  plan(evidence, count) {
    const { min, max } = evidence.rules;
    const values = randomValuesToTry(evidence);
    const fixedRandom = values[count % values.length];
    const asksEnds = fixedRandom !== undefined || count % 3 === 2;
    return asksEnds
      ? { ...typeLines("probe", [min, max]), fixedRandom }
      : playToWin(evidence, count);
  },
};

/**
 * The values of Bash's RANDOM that we have yet to force. They give the extreme numbers, where an
 * off-by-one error shows, and chance would rarely produce them.
 */
function randomValuesToTry({ rules, fixedRandomRounds }: Evidence): number[] {
  const edgeValues = new Set([0, size(rules) - 1, size(rules), rules.max, BASH_RANDOM.max]);
  return [...edgeValues].filter(
    (value) =>
      contains(BASH_RANDOM, value) &&
      !fixedRandomRounds.some(({ fixedRandom }) => fixedRandom === value),
  );
}

function judgeOutside({ rounds, fixedRandomRounds, rules }: Evidence): Finding | undefined {
  for (const round of [...rounds, ...fixedRandomRounds].filter(hasClearHints)) {
    const turn = round.turns.find(
      (each) => contains(rules, each.guess) && size(overlap(candidatesAfter([each]), rules)) === 0,
    );
    if (turn && round.kind !== "bad-input" && round.turns.indexOf(turn) + 1 !== rules.limit)
      return fail(
        words.outsideText(rules, turn.guess, round.fixedRandom),
        gameUpTo(round, turn.index),
      );
  }
  return undefined;
}

/** Passes once the numbers span half of the range, and fails if they stay improbably close. */
function judgeSpread(evidence: Evidence): Finding | undefined {
  const { rounds, rules } = evidence;
  const isTrusted = !unreliableHints(evidence);
  // Each game narrows its number down to an interval. After a win, that is a single number.
  const intervals = rounds.flatMap((round) => {
    const number = secretNumberOf(round, evidence);
    const left = overlap(candidatesAfter(isTrusted ? round.turns : []), rules);
    return { ...(number === undefined ? left : { min: number, max: number }), round };
  });
  const [lows, highs] = [intervals.map(({ min }) => min), intervals.map(({ max }) => max)];
  const isWide = Math.max(...lows) - Math.min(...highs) >= Math.floor(size(rules) / 2);
  if (isWide && intervals.every((each) => size(overlap(each, rules)) > 0))
    return pass(words.inRangeText(rules));

  const searches = intervals.filter(({ round }) => round.kind === "win" && round.last);
  const seen = {
    min: Math.min(...searches.map(({ min }) => min)),
    max: Math.max(...searches.map(({ max }) => max)),
  };
  const rises = searches.filter(({ min }, index) => min > (searches[index - 1]?.max ?? min)).length;
  const falls = searches.filter(({ max }, index) => max < (searches[index - 1]?.min ?? max)).length;
  // A number taken from the clock or the process id creeps upward, and looks narrow in a short run.
  // So we count at most four independent draws for each time that the number fell.
  const draws = Math.min(rises + falls + 1, 4 * falls);
  const chance = draws * (size(seen) / size(rules)) ** (draws - 1);
  const proof = searches.slice(0, 1).map(({ round }) => round);
  return draws > 1 && chance < SIGNIFICANCE_LEVEL
    ? fail(words.narrowText(rules, seen, searches.length), ...proof)
    : undefined;
}
