import { bestBand } from "../coach/perfect-play.js";
import { narrow } from "../game/game.js";
import { contains } from "../game/range.js";
import type { Range, Rules } from "../game/vocabulary.js";
import type { Entry } from "../history/format.js";
import { practiceReason } from "../modes/practice.js";

/** What the stats need to know of one saved game. */
export interface Digest {
  readonly id: string;
  readonly time: string;
  readonly date: string;
  readonly puzzle: string | undefined;
  readonly rules: Rules;
  /** A daily can also be practice by not being the first try, which one game cannot tell. */
  readonly practice: boolean;
  readonly won: boolean;
  readonly guesses: number;
  readonly bestGuesses: number;
}

export function digest({ saved, round }: Entry): Digest {
  const { id, time, date, puzzle, rules } = saved;
  const { turns } = round.game;
  let possible: Range = { min: rules.min, max: rules.max };
  let bestGuesses = 0;
  for (const turn of turns) {
    if (contains(bestBand(possible), turn.guess)) bestGuesses += 1;
    possible = narrow(possible, turn);
  }
  const practice = practiceReason(round) !== undefined;
  const won = saved.ended === "won";
  return { id, time, date, puzzle, rules, practice, won, guesses: turns.length, bestGuesses };
}

/** The share of guesses that were in the best band: our measure of skill. */
export function accuracy(parts: readonly Pick<Digest, "guesses" | "bestGuesses">[]): number | null {
  const guesses = parts.reduce((sum, part) => sum + part.guesses, 0);
  return guesses === 0 ? null : parts.reduce((sum, part) => sum + part.bestGuesses, 0) / guesses;
}
