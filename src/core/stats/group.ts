// The stats of the games with one range and limit, or of all the dailies of one kind.

import { byTime } from "../history/order.js";
import { stepText } from "../numbers/format.js";
import type { Step } from "../numbers/step.js";
import type { Variant } from "../variants/variant.js";
import type { GameSummary } from "./summary.js";

/** A field that does not apply to the group is null. */
export interface Group {
  readonly daily: boolean;
  readonly variant: Variant;
  /** If there is a step, `min` and `max` count whole steps. */
  readonly step: Step | undefined;
  readonly min: number | null;
  readonly max: number | null;
  readonly limit: number | null;
  readonly played: number;
  readonly won: number;
  readonly best: { readonly guesses: number; readonly date: string } | null;
  /** Won games by their number of guesses, fewest first. */
  readonly histogram: readonly { readonly guesses: number; readonly games: number }[];
  /** Null if there is a limit, since a mean that leaves out lost games would flatter bad play. */
  readonly meanGuesses: number | null;
  readonly par: number | null;
  readonly winRate: number | null;
  readonly perfectWinRate: number | null;
}

export interface Totals {
  /** Any one of the games, for the rules that they share. */
  readonly sample: GameSummary;
  readonly winsByGuesses: Map<number, number>;
  played: number;
  guesses: number;
  bestGuesses: number;
  bestGame?: GameSummary;
}

export function addToGroup(groups: Map<string, Totals>, game: GameSummary): void {
  const { min, max, limit } = game.rules;
  const terms = game.puzzle
    ? "daily"
    : `${min} ${max} ${limit} ${game.step && stepText(game.step)}`;
  const key = `${game.variant.mode} ${terms}`;
  let totals = groups.get(key);
  if (!totals) {
    totals = { sample: game, winsByGuesses: new Map(), played: 0, guesses: 0, bestGuesses: 0 };
    groups.set(key, totals);
  }
  totals.played += 1;
  totals.guesses += game.guesses;
  totals.bestGuesses += game.bestGuesses;
  if (!game.won) return;
  const { winsByGuesses, bestGame } = totals;
  winsByGuesses.set(game.guesses, (winsByGuesses.get(game.guesses) ?? 0) + 1);
  if (!bestGame || (game.guesses - bestGame.guesses || byTime(game, bestGame)) < 0) {
    totals.bestGame = game;
  }
}

export function toGroup({ sample, played, winsByGuesses, bestGame }: Totals): Group {
  const { rules, variant, step } = sample;
  const { limit } = rules;
  const daily = sample.puzzle !== undefined;
  const histogram = Array.from(winsByGuesses, ([guesses, games]) => ({ guesses, games }));
  const won = histogram.reduce((sum, row) => sum + row.games, 0);
  const guessesToWin = histogram.reduce((sum, row) => sum + row.guesses * row.games, 0);
  return {
    daily,
    variant,
    step,
    min: daily ? null : rules.min,
    max: daily ? null : rules.max,
    limit: daily ? null : (limit ?? null),
    played,
    won,
    best: bestGame ? { guesses: bestGame.guesses, date: bestGame.date } : null,
    histogram: histogram.sort((a, b) => a.guesses - b.guesses),
    meanGuesses: limit || won === 0 ? null : guessesToWin / won,
    par: limit ? null : variant.par(rules),
    winRate: limit ? won / played : null,
    perfectWinRate: limit ? variant.winChance(rules, limit) : null,
  };
}

/** The histogram with empty rows filled in, unless that would give more than 20 rows. */
export function histogramRows({ histogram }: Group): Group["histogram"] {
  const first = histogram[0]?.guesses ?? 1;
  const length = (histogram.at(-1)?.guesses ?? 0) - first + 1;
  if (length > 20) return histogram;
  return Array.from({ length }, (_, index) => {
    const guesses = first + index;
    return histogram.find((row) => row.guesses === guesses) ?? { guesses, games: 0 };
  });
}
