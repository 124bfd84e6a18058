// The second half of `limit`: no guess is taken after the last allowed one.

import { setTimeout as sleep } from "node:timers/promises";
import { reach } from "../../../core/coach/perfect-play.js";
import { overlap, size } from "../../../core/game/range.js";
import { MOMENT_MS } from "../../programs/processes.js";
import type { Attempt } from "../attempt.js";
import { hasRestarted, PROMPT } from "../attempt.js";
import type { Checker } from "../checker.js";
import type { Finding, Sighting } from "../finding.js";
import {
  APART_MS,
  faultIn,
  gamesBeyondChance,
  isProved,
  pass,
  sighting,
  unsure,
} from "../finding.js";
import { guessToWinOn, isHint, namesAnother, othersNamed, playToLose } from "../strategies.js";
import { limitHoldsText, NOT_REACHED, takesMoreText } from "../words.js";

/** "won-after-ending" may also be the first guess of a new game, which happens to have the same number. */
type Outcome = "refused" | "taken" | "won-after-ending" | "unclear";

export async function checkFurtherGuess(checker: Checker, limit: number): Promise<Finding> {
  const taken: Sighting[] = [];
  const wonAfterEnding: Sighting[] = [];
  // A number that never changes wins in every new game, so that proves nothing.
  const isBeyondChance = (): boolean =>
    wonAfterEnding.length >= gamesBeyondChance(checker.assignment.rules) &&
    new Set(wonAfterEnding.map(({ transcript }) => transcript.at(-1)?.typed)).size > 1;
  let [isRefused, isSuspect] = [false, false];
  await checker.playUntil(
    () => isProved(taken) || (taken.length === 0 && isRefused) || isBeyondChance(),
    async (attempt, count) => {
      const isCareful = isSuspect;
      const outcome = await guessOnceMore(checker, attempt, limit, count, isCareful);
      const seen = sighting(attempt, takesMoreText(limit));
      if (outcome === "taken") taken.push(seen);
      if (outcome === "won-after-ending" && isCareful) wonAfterEnding.push(seen);
      isSuspect ||= outcome === "won-after-ending";
      isRefused ||= outcome === "refused";
    },
  );
  return (
    faultIn(isBeyondChance() ? wonAfterEnding : taken) ??
    (isRefused ? pass(limitHoldsText(limit)) : unsure(NOT_REACHED))
  );
}

/** A careful game outlasts a number from the clock, and lets an ending that pauses say all it has to. */
async function guessOnceMore(
  { assignment: { rules }, habits, timeoutMs }: Checker,
  attempt: Attempt,
  limit: number,
  count: number,
  isCareful: boolean,
): Promise<Outcome> {
  const { terminal, left, newsFrom, printedFrom } = attempt;
  if (isCareful) await attempt.opened().then(() => sleep(APART_MS));
  const last = await playToLose(attempt, rules, limit, count);
  if (!last) return "unclear";
  // Where the number can be pinned down, the further guess has to be it: a miss might get no hint.
  const canBeCertain = size(rules) <= reach(limit + 1);
  if (canBeCertain && isHint(last.answer) && size(overlap(left(), rules)) > 1) return "unclear";

  await terminal.until(() => !isCareful && namesAnother(attempt, last), timeoutMs);
  const hasAsked = await terminal.until(() => PROMPT.test(printedFrom(last.place)), MOMENT_MS);
  if (terminal.end() || hasRestarted(attempt)) return "refused";
  const hasEnding = newsFrom(last.place) !== "" || !isHint(last.answer);
  const [told] = othersNamed(attempt, last);
  const guess = told ?? guessToWinOn(limit + 1, attempt, rules, count);
  if (guess === undefined) return "unclear";

  attempt.isDisturbed = true;
  const { answer } = await attempt.guess(
    guess,
    (place) => told !== undefined && PROMPT.test(printedFrom(place)),
  );
  const continues = answer !== undefined && size(left()) > 0;
  // What seemed an answer may be the rest of a loss, after a pause longer than the timeout.
  if (continues && habits.hasPrompts && !hasAsked) return "unclear";
  if (!hasEnding) return continues ? "taken" : "unclear";
  if (answer === "correct") return "won-after-ending";
  return continues && told === undefined ? "unclear" : "refused";
}
