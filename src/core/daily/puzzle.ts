import { numberFromSeed } from "../game/seed.js";
import type { Range, Rules } from "../game/types.js";
import type { Variant } from "../variants/variant.js";

/** A daily puzzle. Each date has one for each variant. */
export interface Puzzle {
  readonly date: string;
  readonly variant: Variant;
}

/** The seed of a puzzle's number. It is unique, so it also serves as the puzzle's key. */
export function dailySeed({ date, variant }: Puzzle): string {
  return `${variant.daily.seed}/${date}`;
}

/** A date's puzzle is the same for everyone, for ever, so these draws must never change. */
export function dailyRules(puzzle: Puzzle): Rules {
  const { limits, reach, minShare } = puzzle.variant.daily;
  const draw = (what: string, range: Range): number =>
    numberFromSeed(`${dailySeed(puzzle)}/${what}`, range);
  const limit = draw("limit", limits);
  // The range is nearly as large as the limit can search, so careless guesses are costly.
  const most = reach(limit);
  const count = draw("size", { min: Math.ceil(most * minShare), max: most });
  const min = draw("min", { min: 1, max: 999 });
  return { min, max: min + count - 1, limit, canGiveUp: true };
}
