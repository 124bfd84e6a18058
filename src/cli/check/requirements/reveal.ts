// A loss names a number that fits the answers.

import { overlap } from "../../../core/game/range.js";
import type { Checker } from "../checker.js";
import type { Finding, Sighting } from "../finding.js";
import { faultIn, isProved, pass, SIGHTINGS_NEEDED, sighting, unsure } from "../finding.js";
import { namesAnother, playToLose } from "../strategies.js";
import { NEEDS_LIMIT, NOT_REACHED, noRevealText, REVEALS } from "../words.js";
import { errorIn } from "./errors.js";

export async function checkReveal(checker: Checker): Promise<Finding> {
  const { rules } = checker.assignment;
  const { limit } = rules;
  if (limit === undefined) return unsure(NEEDS_LIMIT);
  const sightings: Sighting[] = [];
  let named = 0;
  const mayBeWin = (printed: string): boolean => checker.listen(printed)[0] === "correct";
  await checker.playUntil(
    () => isProved(sightings) || (sightings.length === 0 && named >= SIGHTINGS_NEEDED),
    async (attempt, count) => {
      const last = await playToLose(attempt, rules, limit, count);
      if (!last) return;
      const names = (): boolean =>
        namesAnother(attempt, attempt.printedFrom(last.place), last.guess);
      const isOver = names() || (await attempt.finish());
      const printed = attempt.printedFrom(last.place);
      if (names()) named += 1;
      else if (isOver && !mayBeWin(printed) && !errorIn(attempt, checker.command))
        sightings.push(sighting(attempt, noRevealText(overlap(attempt.left(), rules))));
    },
  );
  return faultIn(sightings) ?? (named > 0 ? pass(REVEALS) : unsure(NOT_REACHED));
}
