import { numberFromSeed } from "../game/seed.js";
import type { Range, Rules } from "../game/vocabulary.js";
import type { Variant } from "../variants/variant.js";

/** Each date has one of each variant. */
export interface Puzzle {
  readonly date: string;
  readonly variant: Variant;
}

/** It also tells one puzzle from another. */
export function dailySeed({ date, variant }: Puzzle): string {
  return `${variant.daily.seed}/${date}`;
}

/** A date's puzzle is the same for everyone, for ever, so these draws must never change. */
export function dailyRules(puzzle: Puzzle): Rules {
  const { limits, reach, leastShare } = puzzle.variant.daily;
  const draw = (what: string, range: Range): number =>
    numberFromSeed(`${dailySeed(puzzle)}/${what}`, range);
  const limit = draw("limit", limits);
  // Close to the most that the limit can search, which leaves little room for a careless guess.
  const most = reach(limit);
  const count = draw("size", { min: Math.ceil(most * leastShare), max: most });
  const min = draw("min", { min: 1, max: 999 });
  return { min, max: min + count - 1, limit, canGiveUp: true };
}
