// Ranks a class's games of one round, and computes the dot plot of their lengths.

import { type JudgedTurn, totalCost } from "../coach/review.js";
import type { Range } from "../game/types.js";
import { ending, perfectRound } from "../round/round.js";
import { judgedTurns } from "../variants/board.js";
import type { ClassRound, PupilGame } from "./compare.js";

export type Order = "guesses" | "choices";

export interface Standing extends PupilGame {
  readonly turns: readonly JudgedTurn[];
  readonly isWon: boolean;
}

/** Ranks the games and perfect play: wins first, then the other games, then second tries. */
export function standings({ round, pupilGames }: ClassRound, order: Order): Standing[] {
  const all = [
    { number: 0, name: "", round: perfectRound(round), isSecondTry: false },
    ...pupilGames,
  ].map((pupilGame) => ({
    ...pupilGame,
    turns: judgedTurns(pupilGame.round),
    isWon: isWon(pupilGame),
  }));
  return all.sort((a, b) => {
    if (a.isSecondTry || b.isSecondTry) return Number(a.isSecondTry) - Number(b.isSecondTry);
    const guesses = a.turns.length - b.turns.length;
    const cost = totalCost(a.turns) - totalCost(b.turns);
    return (
      Number(b.isWon) - Number(a.isWon) || (order === "guesses" ? guesses || cost : cost || guesses)
    );
  });
}

export interface DotPlot {
  /** The numbers of guesses that have a column. The last also takes any longer games. */
  readonly columns: Range;
  /** The number of guesses in each game that was won. */
  readonly lengths: readonly number[];
  readonly notFound: number;
  readonly mean: number | undefined;
  readonly worstCase: number;
}

/** The plot is cut off here, so that one very long game cannot squeeze the others together. */
const COLUMNS_PAST_WORST_CASE = 8;
const MIN_COLUMNS = 10;

/** A game that did not find the number is given this length. */
export const NOT_FOUND = 0;

/** How many guesses each first try took. */
export function lengthsOf(pupilGames: readonly PupilGame[]): number[] {
  return pupilGames
    .filter(({ isSecondTry }) => !isSecondTry)
    .map((pupilGame) => (isWon(pupilGame) ? pupilGame.round.game.turns.length : NOT_FOUND));
}

export function dotPlot(all: readonly number[], worstCase: number): DotPlot {
  const lengths = all.filter((length) => length !== NOT_FOUND);
  const max = Math.min(Math.max(worstCase + 1, ...lengths), worstCase + COLUMNS_PAST_WORST_CASE);
  const min = Math.max(1, Math.min(max - MIN_COLUMNS, worstCase - 1, ...lengths));
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const mean = lengths.length > 0 ? total / lengths.length : undefined;
  return {
    columns: { min, max },
    lengths,
    notFound: all.length - lengths.length,
    mean,
    worstCase,
  };
}

function isWon({ round }: PupilGame): boolean {
  return ending(round) === "won";
}
