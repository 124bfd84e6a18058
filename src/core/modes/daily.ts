import { reach } from "../coach/perfect-play.js";
import { numberFromSeed } from "../game/seed.js";
import type { Rules } from "../game/vocabulary.js";

export function dailySeed(date: string): string {
  return `daily/${date}`;
}

/** A date's puzzle is the same for everyone, for ever, so these draws must never change. */
export function dailyRules(date: string): Rules {
  const draw = (what: string, min: number, max: number): number =>
    numberFromSeed(`${dailySeed(date)}/${what}`, { min, max });
  const limit = draw("limit", 6, 10);
  // Close to the most that the limit can search, which leaves little room for a careless guess.
  const count = draw("size", Math.ceil(reach(limit) * 0.75), reach(limit));
  const min = draw("min", 1, 999);
  return { min, max: min + count - 1, limit, canGiveUp: true };
}
