// The win states the number of guesses made.

import { worstCase } from "../../../core/coach/perfect-play.js";
import { size } from "../../../core/game/range.js";
import { MOMENT_MS } from "../../programs/processes.js";
import type { Checker } from "../checker.js";
import type { Finding, Sighting } from "../finding.js";
import { faultIn, pass, SIGHTINGS_NEEDED, sighting, unsure } from "../finding.js";
import { numbersNamedIn } from "../listening.js";
import { isWin, miss, playToWin } from "../strategies.js";
import { COUNTS, NOT_REACHED, waitsForText, wrongCountText } from "../words.js";
import { errorIn } from "./errors.js";

const WINS_WANTED = 3;

/** A win on the last guess can be told from a loss only where the limit is known to work. */
export async function checkCount(checker: Checker, knowsLimit: boolean): Promise<Finding> {
  const { rules } = checker.assignment;
  // By the length of the game. One length proves little: it may be a number that is always printed.
  const [right, wrong] = [new Set<number>(), new Map<number, Sighting>()];
  const sightings: Sighting[] = [];
  let crashes = 0;
  await checker.playUntil(
    () =>
      Math.max(wrong.size, crashes) >= SIGHTINGS_NEEDED ||
      (wrong.size === 0 && right.size >= WINS_WANTED),
    async (attempt, count) => {
      // Wasted guesses vary the length, even while a game that seeds from the clock keeps its number.
      const spare = Math.min(count % 4, (rules.limit ?? Infinity) - worstCase(size(rules)));
      if (!(await miss(spare, Infinity, attempt, rules, count))) return;
      await playToWin(attempt, rules, count);
      const win = attempt.turns.at(-1);
      const made = attempt.turns.length;
      const isLast = made === rules.limit;
      if (!win || !isWin(attempt, win) || (isLast && !knowsLimit) || win.guess === made) return;
      const states = (): boolean => numbersNamedIn(attempt.printedFrom(win.place)).includes(made);
      await attempt.terminal.until(states, MOMENT_MS);
      // A win on the first guess may well be worded differently, and so may one on the last.
      const isOver = !states() && made > 1 && !isLast && (await attempt.finish());
      // A traceback has numbers of its own.
      if (errorIn(attempt, checker.command)) crashes += 1;
      else if (states()) right.add(made);
      else if (isOver) {
        const seen = sighting(attempt, wrongCountText(made));
        wrong.set(made, seen);
        sightings.push(seen);
      }
    },
  );
  const hasCrashed = checker.attempts.some((attempt) => errorIn(attempt, checker.command));
  return (
    faultIn(right.size > 0 ? [...wrong.values()] : sightings) ??
    (right.size > 1 ? pass(COUNTS) : unsure(hasCrashed ? waitsForText("errors") : NOT_REACHED))
  );
}
