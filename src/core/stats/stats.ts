import { dayNumber } from "../daily/calendar.js";
import { dailySeed } from "../daily/puzzle.js";
import type { Entry } from "../history/format.js";
import { byTime } from "../history/order.js";
import { LIAR, TRUTHFUL, VARIANTS, type Variant } from "../variants/variant.js";
import { addToGroup, type Group, type Totals, toGroup } from "./group.js";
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

interface Streak {
  readonly current: number;
  readonly longest: number;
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

export function statsOf(entries: Iterable<Entry>, today: string): Stats {
  const accumulator: Accumulator = {
    games: 0,
    groups: new Map(),
    firstTries: new Map(),
    recent: [],
  };
  for (const entry of entries) addGame(accumulator, entry);
  return sumStats(accumulator, today);
}

function addGame(accumulator: Accumulator, entry: Entry): void {
  const game = summarise(entry);
  accumulator.games += 1;
  if (game.puzzle) {
    const puzzle = dailySeed({ date: game.puzzle, variant: game.variant });
    const other = accumulator.firstTries.get(puzzle);
    if (!other || byTime(game, other) < 0) accumulator.firstTries.set(puzzle, game);
  } else if (!game.practice) {
    addToGroup(accumulator.groups, game);
    accumulator.recent.push(game);
    // Sorting is slow, so the games that are too old for the trend are dropped in batches.
    if (accumulator.recent.length > TREND_GAMES * 8) {
      accumulator.recent = VARIANTS.flatMap((variant) => mostRecent(accumulator.recent, variant));
    }
  }
}

function sumStats(accumulator: Accumulator, today: string): Stats {
  const dailies = [...accumulator.firstTries.values()].filter(({ practice }) => !practice);
  const dailyGroups = new Map<string, Totals>();
  for (const daily of dailies) addToGroup(dailyGroups, daily);
  const totals = [...dailyGroups.values(), ...accumulator.groups.values()];
  const groups = totals.map(toGroup).sort((a, b) => b.played - a.played);
  const played = groups.reduce((sum, group) => sum + group.played, 0);
  const accuracyIn = (variant: Variant): number | null =>
    accuracy(totals.filter(({ sample }) => sample.variant === variant));
  const trendIn = (variant: Variant): Trend =>
    trend(mostRecent([...accumulator.recent, ...dailies], variant));
  return {
    played,
    won: groups.reduce((sum, group) => sum + group.won, 0),
    practice: accumulator.games - played,
    accuracy: accuracyIn(TRUTHFUL),
    trend: trendIn(TRUTHFUL),
    liarAccuracy: accuracyIn(LIAR),
    liarTrend: trendIn(LIAR),
    groups,
    streak: streak(dailies, TRUTHFUL, today),
    liarStreak: streak(dailies, LIAR, today),
  };
}

function mostRecent(games: readonly GameSummary[], variant: Variant): GameSummary[] {
  const judged = games.filter((game) => game.guesses > 0 && game.variant === variant);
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

/** Days in a row with the daily puzzle won. Not having played today's yet does not end it. */
function streak(dailies: readonly GameSummary[], variant: Variant, today: string): Streak {
  const days = dailies
    .filter((daily) => daily.variant === variant)
    .map(({ date, won }) => ({ day: dayNumber(date), won }));
  let run = 0;
  let longest = 0;
  let previous = -Infinity;
  for (const { day, won } of days.sort((a, b) => a.day - b.day)) {
    if (day > previous + 1) run = 0;
    run = won ? run + 1 : 0;
    longest = Math.max(longest, run);
    previous = day;
  }
  return { current: previous >= dayNumber(today) - 1 ? run : 0, longest };
}
