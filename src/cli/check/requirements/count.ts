// The win states the number of guesses made.

import { worstCase } from "../../../core/coach/perfect-play.js";
import { size } from "../../../core/game/range.js";
import type { Checker } from "../checker.js";
import type { Finding, Sighting } from "../finding.js";
import { faultIn, pass, SIGHTINGS_NEEDED, sighting, unsure } from "../finding.js";
import { numbersNamedIn } from "../listening.js";
import { miss, playToWin, winOf } from "../strategies.js";
import { COUNTS, NOT_REACHED, wrongCountText } from "../words.js";
import { errorIn } from "./errors.js";

const WINS_WANTED = 3;

export async function checkCount(checker: Checker): Promise<Finding> {
  const { rules } = checker.assignment;
  // By the length of the game. One length proves little: it may be a number that is always printed.
  const [right, wrong] = [new Set<number>(), new Map<number, Sighting>()];
  await checker.playUntil(
    () => wrong.size >= SIGHTINGS_NEEDED || (wrong.size === 0 && right.size >= WINS_WANTED),
    async (attempt, count) => {
      // Wasted guesses vary the length, even while a game that seeds from the clock keeps its number.
      const spare = Math.min(count % 4, (rules.limit ?? Infinity) - worstCase(size(rules)));
      if (!(await miss(spare, Infinity, attempt, rules, count))) return;
      await playToWin(attempt, rules, count);
      const win = winOf(attempt, rules);
      const made = attempt.turns.length;
      // A win on the first guess may well be worded differently, and one on the last may be a loss.
      if (!win || made === 1 || made === rules.limit || win.guess === made) return;
      const states = (): boolean => numbersNamedIn(attempt.printedFrom(win.place)).includes(made);
      const isOver = states() || (await attempt.finish());
      if (states()) right.add(made);
      else if (isOver && !errorIn(attempt, checker.command))
        wrong.set(made, sighting(attempt, wrongCountText(made)));
    },
  );
  return faultIn([...wrong.values()]) ?? (right.size > 1 ? pass(COUNTS) : unsure(NOT_REACHED));
}
