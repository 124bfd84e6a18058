// Ranks a class's games of one round, and computes the dot plot of their lengths.

import { countBest, type JudgedTurn, totalCost } from "../coach/review.js";
import type { Range } from "../game/types.js";
import { perfectRound } from "../round/round.js";
import { judgedTurns, startBoard, worstCaseOf } from "../variants/board.js";
import { type ClassRound, lengthOf, NOT_FOUND, type PupilGame } from "./rounds.js";

export interface Standing extends PupilGame {
  readonly turns: readonly JudgedTurn[];
}

/** For each order, the figures to sort by. The first that differs decides, and lower comes first. */
const ORDERS = {
  guesses: ({ length, turns }: Standing) => [length, totalCost(turns)],
  // One guess shows nothing of how a pupil chooses. In longer games a poor guess cancels a best one.
  choices: ({ turns }: Standing) => [
    Number(turns.length < 2),
    turns.length - 2 * countBest(turns),
    totalCost(turns),
  ],
};

/** Ranks all but the tapped games: wins first, then the others, then those that do not count. */
export function standings(
  { link, start, games: all }: ClassRound,
  order: keyof typeof ORDERS,
): Standing[] {
  const games = all.filter(({ guesses }) => guesses);
  // Perfect play gives the round's number away, so it joins only games that do so too.
  const isGivenAway = games.some(({ isFromPaper, length }) => !isFromPaper && length !== NOT_FOUND);
  const round = start && isGivenAway && perfectRound(start);
  const perfect = round ? [{ number: 0, name: "", link, round, length: lengthOf(round) }] : [];
  const rank = (game: Standing): number[] => [
    Number(order === "choices" && game.number > 0),
    Number(game.uncounted !== undefined),
    Number(game.length === NOT_FOUND),
    ...ORDERS[order](game),
  ];
  return [...perfect, ...games]
    .map((game) => ({ ...game, turns: game.round ? judgedTurns(game.round) : [] }))
    .sort((a, b) => firstDifference(rank(a), rank(b)));
}

function firstDifference(a: readonly number[], b: readonly number[]): number {
  return a.map((figure, index) => figure - (b[index] ?? 0)).find(Boolean) ?? 0;
}

export interface DotPlot {
  /** The number of guesses in each game that counts, and was won. */
  readonly lengths: readonly number[];
  readonly notFound: number;
  readonly secondTries: number;
  readonly mean: number | undefined;
  readonly worstCase: number;
}

export function dotPlot({ games, terms }: ClassRound): DotPlot {
  const all = games.filter(({ uncounted }) => !uncounted).map(({ length }) => length);
  const lengths = all.filter((length) => length !== NOT_FOUND);
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const mean = lengths.length > 0 ? total / lengths.length : undefined;
  const worstCase = worstCaseOf(startBoard(terms));
  const secondTries = games.filter(({ uncounted }) => uncounted === "second-try").length;
  return { lengths, notFound: all.length - lengths.length, secondTries, mean, worstCase };
}

/** The plot is cut off here, so that one very long game cannot squeeze the others together. */
const COLUMNS_PAST_WORST_CASE = 8;
const MIN_COLUMNS = 10;

/** The numbers of guesses that have a column. The last also takes any longer games. */
export function columnsFor(lengths: readonly number[], worstCase: number): Range {
  const max = Math.min(
    Math.max(MIN_COLUMNS, worstCase + 1, ...lengths),
    worstCase + COLUMNS_PAST_WORST_CASE,
  );
  return { min: Math.max(1, Math.min(max - MIN_COLUMNS, worstCase - 1, ...lengths)), max };
}
