// The number changes from game to game.

import { setTimeout as sleep } from "node:timers/promises";
import { size } from "../../../core/game/range.js";
import type { Checker } from "../checker.js";
import type { Finding, Sighting } from "../finding.js";
import { faultIn, pass, SIGHTINGS_NEEDED, sighting, unsure } from "../finding.js";
import { winOf } from "../strategies.js";
import { fixedNumberText, NOT_REACHED, NUMBER_CHANGES } from "../words.js";

/** A game that seeds from the clock has one number for a whole second. */
const APART_MS = 1100;
const CHANCE = 1e-6;

export async function checkRandom({
  attempts,
  play,
  assignment: { rules },
}: Checker): Promise<Finding> {
  const numbers = attempts.flatMap((attempt) => winOf(attempt, rules)?.guess ?? []);
  const [number] = numbers;
  if (number === undefined) return unsure(NOT_REACHED);
  if (numbers.some((other) => other !== number)) return pass(NUMBER_CHANGES);

  const sightings: Sighting[] = [];
  const games = Math.floor(Math.log(CHANCE) / Math.log(1 / size(rules)) + 1e-9) + 1;
  while (sightings.length < Math.max(games, SIGHTINGS_NEEDED)) {
    await sleep(APART_MS);
    const attempt = await play(async (attempt) => attempt.guess(number).then(() => attempt));
    const answer = attempt.turns[0]?.answer;
    if (!answer) return unsure(NOT_REACHED, attempt);
    if (answer !== "correct") return pass(NUMBER_CHANGES);
    sightings.push(sighting(attempt, fixedNumberText(number, games + 1)));
  }
  return faultIn(sightings) ?? unsure(NOT_REACHED);
}
