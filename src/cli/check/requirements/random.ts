// The number changes from game to game.

import { setTimeout as sleep } from "node:timers/promises";
import type { Checker } from "../checker.js";
import type { Finding, Sighting } from "../finding.js";
import { APART_MS, faultIn, gamesBeyondChance, pass, sighting, unsure } from "../finding.js";
import { winOf } from "../strategies.js";
import { fixedNumberText, NOT_REACHED, NUMBER_CHANGES } from "../words.js";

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
  const games = gamesBeyondChance(rules);
  while (sightings.length < games) {
    await sleep(APART_MS);
    const attempt = await play(async (attempt) => attempt.guess(number).then(() => attempt));
    const answer = attempt.turns[0]?.answer;
    if (!answer) return unsure(NOT_REACHED, attempt);
    if (answer !== "correct") return pass(NUMBER_CHANGES);
    sightings.push(sighting(attempt, fixedNumberText(number, games + 1)));
  }
  return faultIn(sightings) ?? unsure(NOT_REACHED);
}
