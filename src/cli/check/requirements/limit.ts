// The last allowed guess can win, and no further guess is taken.

import { size } from "../../../core/game/range.js";
import type { Attempt, Heard } from "../attempt.js";
import { hasRestarted } from "../attempt.js";
import type { Checker } from "../checker.js";
import type { Finding, Sighting } from "../finding.js";
import { faultIn, isProved, pass, sighting, unsure } from "../finding.js";
import { shapeOf } from "../listening.js";
import { guessLast, guessToWinOn, isHint, isWin, miss, namesAnother } from "../strategies.js";
import {
  endsEarlyText,
  lastCannotWinText,
  limitHoldsText,
  NEEDS_LIMIT,
  NOT_REACHED,
  WIN_LIKE_LOSS,
} from "../words.js";
import { errorIn } from "./errors.js";
import { checkFurtherGuess } from "./further-guess.js";

export async function checkLimit(checker: Checker): Promise<Finding> {
  const { limit } = checker.assignment.rules;
  if (limit === undefined) return unsure(NEEDS_LIMIT);
  const last = await checkLastGuess(checker, limit);
  if (last.result === "fail") return last;
  const further = await checkFurtherGuess(checker, limit);
  if (further.result === "pass" && winLooksLikeLoss(checker, limit)) return unsure(WIN_LIKE_LOSS);
  return last.result === "pass" || further.result === "fail" ? further : last;
}

async function checkLastGuess(checker: Checker, limit: number): Promise<Finding> {
  const { rules } = checker.assignment;
  const sightings: Sighting[] = [];
  let hasWon = false;
  await checker.playUntil(
    () => hasWon || isProved(sightings),
    async (attempt, count) => {
      const isOnCourse = await miss(limit - 1, limit, attempt, rules, count);
      const guess = isOnCourse ? guessToWinOn(limit, attempt, rules, count) : undefined;
      if (guess !== undefined) await guessLast(attempt, guess);
      const last = attempt.turns.at(-1);
      if (!last) return;
      hasWon ||=
        attempt.turns.length === limit &&
        isWin(attempt, last) &&
        (wasCertain(attempt, limit) || isUsualWin(checker, attempt, last, limit));
      const fault = await faultAt(checker, attempt, last, limit);
      if (fault && !errorIn(attempt, checker.command))
        sightings.push(sighting(attempt, fault, last.place));
    },
  );
  if (hasWon && !isProved(sightings)) return pass(limitHoldsText(limit));
  return faultIn(sightings) ?? unsure(NOT_REACHED);
}

/** What is wrong with a game that stopped at `last`, on its way to a win on the last guess. */
async function faultAt(
  { attempts, listen }: Checker,
  attempt: Attempt,
  last: Heard,
  limit: number,
): Promise<string | undefined> {
  const made = attempt.made();
  const isEarly = made < limit;
  const fault = isEarly ? endsEarlyText(made, limit) : lastCannotWinText(last.guess, limit);
  if (last.answer === "correct") {
    // A win can name a score that fits the answers, but then other games get past that guess.
    const isPassable = attempts.some(({ turns }) => isHint(turns[made - 1]?.answer));
    return isEarly && !isPassable && !isWin(attempt, last) ? fault : undefined;
  }
  if (!isEarly && !wasCertain(attempt, limit)) return undefined;
  const hasStartedOver = hasRestarted(attempt) && namesAnother(attempt, last);
  if (isEarly && last.answer && !hasStartedOver) return undefined;
  const isOver = last.answer !== undefined || hasStartedOver || (await attempt.finish());
  return isOver && !listen(attempt.printedFrom(last.place)).includes("correct") ? fault : undefined;
}

/** Whether only one number was left for the last guess. */
function wasCertain({ left }: Attempt, limit: number): boolean {
  return size(left(limit - 1)) === 1;
}

/** Whether a guess before the last has won with the same words. */
function isUsualWin(checker: Checker, attempt: Attempt, last: Heard, limit: number): boolean {
  const words = wordsAt(checker, attempt, last);
  return checker.attempts.some((other) =>
    other.turns
      .slice(0, limit - 1)
      .some((turn) => isWin(other, turn) && wordsAt(checker, other, turn) === words),
  );
}

/** "The correct answer was 57" after a guess of 57 may be a win, or a last guess that cannot win. */
function winLooksLikeLoss(checker: Checker, limit: number): boolean {
  const wordsOf = (isWanted: (attempt: Attempt, last: Heard) => boolean): string[] =>
    checker.attempts.flatMap((attempt) => {
      const last = attempt.turns[limit - 1];
      return last?.answer === "correct" && isWanted(attempt, last)
        ? wordsAt(checker, attempt, last)
        : [];
    });
  const losses = wordsOf((attempt, last) => !isWin(attempt, last));
  return wordsOf((attempt) => wasCertain(attempt, limit)).some((win) => losses.includes(win));
}

/** The shape of the line that says "correct". */
function wordsAt({ listen }: Checker, { printedFrom }: Attempt, { place }: Heard): string {
  return shapeOf(
    printedFrom(place)
      .split("\n")
      .find((line) => listen(line).includes("correct")) ?? "",
  );
}
