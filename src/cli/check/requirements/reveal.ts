// A loss names a number that fits the answers.

import { contains, overlap } from "../../../core/game/range.js";
import type { Attempt, Heard } from "../attempt.js";
import type { Checker } from "../checker.js";
import type { Finding, Sighting } from "../finding.js";
import { faultIn, isProved, pass, SIGHTINGS_NEEDED, sighting, unsure } from "../finding.js";
import { numbersNamedIn } from "../listening.js";
import { namesAnother, playToLose } from "../strategies.js";
import { NEEDS_LIMIT, NOT_REACHED, noRevealText, REVEALS, UNCLEAR_REVEAL } from "../words.js";
import { errorIn } from "./errors.js";

export async function checkReveal(checker: Checker): Promise<Finding> {
  const { rules } = checker.assignment;
  const { limit } = rules;
  if (limit === undefined) return unsure(NEEDS_LIMIT);
  const sightings: Sighting[] = [];
  let [lost, named] = [0, 0];
  let unclear: Attempt | undefined;
  // A number in a loss, such as the limit, fits the answers of a few games by chance.
  const isUsual = (): boolean => named >= SIGHTINGS_NEEDED && named > lost / 2;
  // Neither a possible win nor a fitting number in a familiar line is enough for a pass, or for a fail.
  const mayTell = ({ printedFrom, left }: Attempt, { guess, place }: Heard): boolean =>
    checker.listen(printedFrom(place))[0] === "correct" ||
    numbersNamedIn(printedFrom(place)).some(
      (number) => number !== guess && contains(left(), number),
    );
  await checker.playUntil(
    () => isProved(sightings) || (sightings.length === 0 && isUsual()),
    async (attempt, count) => {
      const last = await playToLose(attempt, rules, limit, count);
      if (!last) return;
      const isOver = namesAnother(attempt, last) || (await attempt.finish());
      lost += 1;
      if (namesAnother(attempt, last)) named += 1;
      else if (isOver && !mayTell(attempt, last) && !errorIn(attempt, checker.command))
        sightings.push(sighting(attempt, noRevealText(overlap(attempt.left(), rules), last.guess)));
      else unclear = attempt;
    },
  );
  return (
    faultIn(sightings) ??
    (isUsual() ? pass(REVEALS) : unsure(unclear ? UNCLEAR_REVEAL : NOT_REACHED, unclear))
  );
}
