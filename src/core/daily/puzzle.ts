import { reach } from "../coach/perfect-play.js";
import { numberFromSeed } from "../game/seed.js";
import type { Rules } from "../game/vocabulary.js";
import { liarReach } from "../liar/solver.js";

/** Each date has two: the first, and the liar's. */
export interface Puzzle {
  readonly date: string;
  readonly liar: boolean;
}

/** It also tells one puzzle from another. */
export function dailySeed({ date, liar }: Puzzle): string {
  return liar ? `daily-liar/${date}` : `daily/${date}`;
}

/** A date's puzzle is the same for everyone, for ever, so these draws must never change. */
export function dailyRules(puzzle: Puzzle): Rules {
  const draw = (what: string, min: number, max: number): number =>
    numberFromSeed(`${dailySeed(puzzle)}/${what}`, { min, max });
  const limit = draw("limit", puzzle.liar ? 8 : 6, 10);
  // Close to the most that the limit can search, which leaves little room for a careless guess.
  const most = puzzle.liar ? liarReach(limit) : reach(limit);
  const count = draw("size", Math.ceil(most * (puzzle.liar ? 0.9 : 0.75)), most);
  const min = draw("min", 1, 999);
  return { min, max: min + count - 1, limit, canGiveUp: true };
}
