import { dailySeed } from "../daily/puzzle.js";
import type { Entry } from "../history/format.js";
import { byTime } from "../history/order.js";
import { onDay, practiceReason } from "../round/practice.js";
import type { Round } from "../round/round.js";
import { LIAR, TRUTHFUL, VARIANTS, type Variant } from "../variants/variant.js";
import { addToGroup, type Group, type Totals, toGroup } from "./group.js";
import { type Streak, streakOf } from "./streak.js";
import { accuracy, type GameSummary, summarise } from "./summary.js";

export interface Stats {
  readonly played: number;
  readonly won: number;
  readonly practice: number;
  readonly accuracy: number | null;
  readonly trend: Trend;
  /** The liar's game takes a different skill, so it has its own accuracy and trend. */
  readonly liarAccuracy: number | null;
  readonly liarTrend: Trend;
  /** The same for practice, which is shown beside the games that count. */
  readonly practiceTrend: Trend;
  readonly liarPracticeTrend: Trend;
  /** The most played come first. */
  readonly groups: readonly Group[];
  readonly streak: Streak;
  readonly liarStreak: Streak;
}

/** The accuracy of the latest games, averaged in equal batches called steps, oldest first. */
export interface Trend {
  readonly gamesPerStep: number;
  readonly accuracy: readonly number[];
}

/** Running totals. Games come one at a time and in any order, so a long history is never held. */
interface Accumulator {
  games: number;
  readonly groups: Map<string, Totals>;
  /** The earliest try at each daily. These are counted last, as an earlier try may turn up. */
  readonly firstTries: Map<string, GameSummary>;
  recent: GameSummary[];
}

const MAX_TREND_BATCHES = 8;
const MAX_TREND_BATCH_SIZE = 10;
const TREND_GAMES = MAX_TREND_BATCHES * MAX_TREND_BATCH_SIZE;

/** `unfinished` are the dailies that can still be finished, which do not break a streak. */
export function statsOf(
  entries: Iterable<Entry>,
  today: string,
  unfinished: readonly Round[] = [],
): Stats {
  const accumulator: Accumulator = {
    games: 0,
    groups: new Map(),
    firstTries: new Map(),
    recent: [],
  };
  for (const entry of entries) addGame(accumulator, entry);
  return sumStats(accumulator, today, unfinished);
}

function addGame(accumulator: Accumulator, entry: Entry): void {
  const game = summarise(entry);
  accumulator.games += 1;
  if (game.puzzle) {
    const puzzle = dailySeed({ date: game.puzzle, variant: game.variant });
    const other = accumulator.firstTries.get(puzzle);
    if (!other || byTime(game, other) < 0) accumulator.firstTries.set(puzzle, game);
  } else {
    if (!game.practice) addToGroup(accumulator.groups, game);
    accumulator.recent.push(game);
    // Sorting is slow, so the games that are too old for the trend are dropped in batches.
    if (accumulator.recent.length > TREND_GAMES * 8) {
      accumulator.recent = VARIANTS.flatMap((variant) =>
        [false, true].flatMap((isPractice) => mostRecent(accumulator.recent, variant, isPractice)),
      );
    }
  }
}

function sumStats(accumulator: Accumulator, today: string, unfinished: readonly Round[]): Stats {
  const dailies = [...accumulator.firstTries.values()].filter(({ practice }) => !practice);
  const dailyGroups = new Map<string, Totals>();
  for (const daily of dailies) addToGroup(dailyGroups, daily);
  const totals = [...dailyGroups.values(), ...accumulator.groups.values()];
  const groups = totals.map(toGroup).sort((a, b) => b.played - a.played);
  const played = groups.reduce((sum, group) => sum + group.played, 0);
  const accuracyIn = (variant: Variant): number | null =>
    accuracy(totals.filter(({ sample }) => sample.variant === variant));
  const trendIn = (variant: Variant, isPractice = false): Trend =>
    trend(mostRecent([...accumulator.recent, ...dailies], variant, isPractice));
  const pending = unfinished.filter(
    (round) =>
      !practiceReason(onDay(round, today)) && !accumulator.firstTries.has(dailySeed(round)),
  );
  const streakIn = (variant: Variant): Streak =>
    streakOf(
      [...dailies, ...pending].filter((daily) => daily.variant === variant),
      today,
    );
  return {
    played,
    won: groups.reduce((sum, group) => sum + group.won, 0),
    practice: accumulator.games - played,
    accuracy: accuracyIn(TRUTHFUL),
    trend: trendIn(TRUTHFUL),
    liarAccuracy: accuracyIn(LIAR),
    liarTrend: trendIn(LIAR),
    practiceTrend: trendIn(TRUTHFUL, true),
    liarPracticeTrend: trendIn(LIAR, true),
    groups,
    streak: streakIn(TRUTHFUL),
    liarStreak: streakIn(LIAR),
  };
}

function mostRecent(
  games: readonly GameSummary[],
  variant: Variant,
  isPractice: boolean,
): GameSummary[] {
  const judged = games.filter(
    (game) => game.guesses > 0 && game.variant === variant && game.practice === isPractice,
  );
  return judged.sort(byTime).slice(-TREND_GAMES);
}

/** A short history gets small batches, so that even two games show a trend. */
function trend(games: readonly GameSummary[]): Trend {
  const gamesPerStep = Math.max(1, Math.min(MAX_TREND_BATCH_SIZE, Math.floor(games.length / 4)));
  const length = Math.min(MAX_TREND_BATCHES, Math.floor(games.length / gamesPerStep));
  const steps = Array.from({ length }, (_, step) => {
    const start = games.length - (length - step) * gamesPerStep;
    return accuracy(games.slice(start, start + gamesPerStep)) ?? 0;
  });
  return { gamesPerStep, accuracy: steps };
}
