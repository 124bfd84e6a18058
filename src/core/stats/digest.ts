import { bestBand } from "../coach/perfect-play.js";
import { narrow } from "../game/game.js";
import { contains } from "../game/range.js";
import type { Game, Range, Rules } from "../game/vocabulary.js";
import type { Entry } from "../history/format.js";
import type { Step } from "../numbers/step.js";
import { practiceReason } from "../round/practice.js";

/** What the stats need to know of one saved game. */
export interface Digest {
  readonly id: string;
  readonly time: string;
  readonly date: string;
  readonly puzzle: string | undefined;
  readonly rules: Rules;
  readonly liar: boolean;
  readonly step: Step | undefined;
  /** A daily can also be practice by not being the first try, which one game cannot tell. */
  readonly practice: boolean;
  readonly won: boolean;
  readonly guesses: number;
  /** Accuracy is about halving, so a game with a lie has none. */
  readonly bestGuesses: number;
}

export function digest({ saved, round }: Entry): Digest {
  const { id, time, date, puzzle, rules } = saved;
  const { liar, step, game } = round;
  return {
    id,
    time,
    date,
    puzzle,
    rules,
    liar,
    step,
    practice: practiceReason(round) !== undefined,
    won: saved.ended === "won",
    guesses: game.turns.length,
    bestGuesses: liar ? 0 : countBestGuesses(game),
  };
}

function countBestGuesses({ rules, turns }: Game): number {
  let possible: Range = { min: rules.min, max: rules.max };
  let count = 0;
  for (const turn of turns) {
    if (contains(bestBand(possible), turn.guess)) count += 1;
    possible = narrow(possible, turn);
  }
  return count;
}

/** The share of guesses that were in the best band: our measure of skill. */
export function accuracy(parts: readonly Pick<Digest, "guesses" | "bestGuesses">[]): number | null {
  const guesses = parts.reduce((sum, part) => sum + part.guesses, 0);
  return guesses === 0 ? null : parts.reduce((sum, part) => sum + part.bestGuesses, 0) / guesses;
}
