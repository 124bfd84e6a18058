// The last allowed guess can win, and no further guess is taken.

import { reach } from "../../../core/coach/perfect-play.js";
import { contains, overlap, size } from "../../../core/game/range.js";
import { hasRestarted, PROMPT } from "../attempt.js";
import type { Checker } from "../checker.js";
import type { Finding, Sighting } from "../finding.js";
import { faultIn, isProved, pass, sighting, unsure } from "../finding.js";
import { shapeOf } from "../listening.js";
import { guessToWinOn, isHint, isWin, miss, namesAnother, playToLose } from "../strategies.js";
import {
  endsEarlyText,
  lastCannotWinText,
  limitHoldsText,
  NEEDS_LIMIT,
  NOT_REACHED,
  takesMoreText,
  WIN_LIKE_LOSS,
} from "../words.js";
import { errorIn } from "./errors.js";

const SETTLE_MS = 50;

export async function checkLimit(checker: Checker): Promise<Finding> {
  const { limit } = checker.assignment.rules;
  if (limit === undefined) return unsure(NEEDS_LIMIT);
  const last = await checkLastGuess(checker, limit);
  if (last.result === "fail") return last;
  const further = await checkFurtherGuess(checker, limit);
  if (further.result === "pass" && winLooksLikeLoss(checker, limit)) return unsure(WIN_LIKE_LOSS);
  return last.result === "pass" || further.result === "fail" ? further : last;
}

/** "The correct answer was 57" after a guess of 57 may be a win, or a last guess that cannot win. */
function winLooksLikeLoss({ attempts, listen }: Checker, limit: number): boolean {
  const endings = attempts.flatMap((attempt) => {
    const last = attempt.turns[limit - 1];
    if (last?.answer !== "correct" || contains(attempt.left(limit - 1), limit)) return [];
    const line = attempt
      .printedFrom(last.place)
      .split("\n")
      .find((each) => listen(each).length > 0);
    return { isWin: isWin(attempt, last), shape: shapeOf(line ?? "") };
  });
  return endings.some(
    (win) => win.isWin && endings.some((loss) => !loss.isWin && loss.shape === win.shape),
  );
}

async function checkLastGuess(checker: Checker, limit: number): Promise<Finding> {
  const { rules } = checker.assignment;
  const sightings: Sighting[] = [];
  let hasWon = false;
  await checker.playUntil(
    () => hasWon || isProved(sightings),
    async (attempt, count) => {
      const { turns } = attempt;
      const guess = (await miss(limit - 1, limit, attempt, rules, count))
        ? guessToWinOn(limit, attempt, rules, count)
        : undefined;
      const isCertain = size(attempt.left()) === 1;
      if (guess !== undefined)
        await attempt.guess(guess, (printed) => namesAnother(attempt, printed, guess));
      const last = turns.at(-1);
      if (!last) return;
      if (last.answer === "correct") {
        hasWon ||= turns.length === limit && isWin(attempt, last);
        return;
      }
      // A guess that was typed after the end has no exchange.
      const made = turns.filter(({ place }) => place < attempt.terminal.exchanges().length).length;
      const isOwedAWin = guess !== undefined && isCertain;
      const hasStartedOver =
        hasRestarted(attempt) && namesAnother(attempt, attempt.printedFrom(last.place), last.guess);
      if (!isOwedAWin && (made === limit || (last.answer && !hasStartedOver))) return;
      const isOver = last.answer !== undefined || hasStartedOver || (await attempt.finish());
      const isClean =
        !errorIn(attempt, checker.command) &&
        !checker.listen(attempt.printedFrom(last.place)).includes("correct");
      if (isOver && isClean)
        sightings.push(
          sighting(
            attempt,
            made < limit ? endsEarlyText(made, limit) : lastCannotWinText(last.guess, limit),
            last.place,
          ),
        );
    },
  );
  return (
    (hasWon && !isProved(sightings) ? pass(limitHoldsText(limit)) : faultIn(sightings)) ??
    unsure(NOT_REACHED)
  );
}

async function checkFurtherGuess(checker: Checker, limit: number): Promise<Finding> {
  const { rules } = checker.assignment;
  const sightings: Sighting[] = [];
  let isRefused = false;
  let inEnding: Promise<number> | undefined;
  await checker.playUntil(
    () => (isRefused && sightings.length === 0) || isProved(sightings),
    async (attempt, count) => {
      const last = await playToLose(attempt, rules, limit, count);
      // Where the number can be pinned down, a further guess has to be it: a miss might get no hint.
      const canBeCertain = size(rules) <= reach(limit + 1);
      const guess = last && guessToWinOn(limit + 1, attempt, rules, count);
      if (
        !last ||
        guess === undefined ||
        (canBeCertain && isHint(last.answer) && size(overlap(attempt.left(), rules)) > 1)
      )
        return;
      await attempt.terminal.quiet(SETTLE_MS);
      attempt.isDisturbed = true;
      const hasToldNumber = namesAnother(attempt, attempt.printedFrom(last.place), last.guess);
      const { answer } = await attempt.guess(
        guess,
        (printed) => hasToldNumber && PROMPT.test(printed),
      );
      const isAnswered = answer === "correct" || (answer !== undefined && !hasToldNumber);
      if (isAnswered) inEnding ??= phrasesInEnding(checker, limit);
      // What seemed an answer may be the end of a loss that pauses, so the two are counted.
      const isTaken =
        isAnswered &&
        checker.listen(attempt.printedFrom(last.place)).length > ((await inEnding) ?? Infinity);
      if (isTaken && !hasRestarted(attempt))
        sightings.push(sighting(attempt, takesMoreText(limit)));
      else isRefused = true;
    },
  );
  return faultIn(sightings) ?? (isRefused ? pass(limitHoldsText(limit)) : unsure(NOT_REACHED));
}

/** How many of the three phrases follow the last miss, when nothing more is typed. */
async function phrasesInEnding(checker: Checker, limit: number): Promise<number> {
  const counts: number[] = [];
  await checker.playUntil(
    () => counts.length > 0,
    async (attempt, count) => {
      const last = await playToLose(attempt, checker.assignment.rules, limit, count);
      if (!last) return;
      await attempt.terminal.until(() => false, checker.timeoutMs);
      counts.push(checker.listen(attempt.printedFrom(last.place)).length);
    },
  );
  return counts.length > 0 ? Math.max(...counts) : Infinity;
}
