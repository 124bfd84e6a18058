import { dayNumber } from "../daily/calendar.js";
import { dailySeed } from "../daily/puzzle.js";
import type { Entry } from "../history/format.js";
import { byTime } from "../history/order.js";
import type { Variant } from "../variants/variant.js";
import { LIAR, TRUTHFUL, VARIANTS } from "../variants/variant.js";
import { accuracy, type Digest, digest } from "./digest.js";
import { addToGroup, type Group, type Totals, toGroup } from "./group.js";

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

/** Accuracy over the latest games, in equal steps, oldest first. */
export interface Trend {
  readonly gamesPerStep: number;
  readonly accuracy: readonly number[];
}

interface Streak {
  readonly current: number;
  readonly longest: number;
}

/** Running totals. Games come one at a time and in any order, so a long history is never held. */
interface Ledger {
  games: number;
  readonly groups: Map<string, Totals>;
  /** The earliest try at each daily. These are counted last, as an earlier try may turn up. */
  readonly firstTries: Map<string, Digest>;
  recent: Digest[];
}

const TREND_STEPS = 8;
const MOST_GAMES_PER_STEP = 10;
const TREND_GAMES = TREND_STEPS * MOST_GAMES_PER_STEP;

export function statsOf(entries: Iterable<Entry>, today: string): Stats {
  const ledger: Ledger = { games: 0, groups: new Map(), firstTries: new Map(), recent: [] };
  for (const entry of entries) enter(ledger, entry);
  return sumStats(ledger, today);
}

function enter(ledger: Ledger, entry: Entry): void {
  const game = digest(entry);
  ledger.games += 1;
  if (game.puzzle) {
    const puzzle = dailySeed({ date: game.puzzle, variant: game.variant });
    const other = ledger.firstTries.get(puzzle);
    if (!other || byTime(game, other) < 0) ledger.firstTries.set(puzzle, game);
  } else if (!game.practice) {
    addToGroup(ledger.groups, game);
    ledger.recent.push(game);
    if (ledger.recent.length > TREND_GAMES * 8) {
      ledger.recent = VARIANTS.flatMap((variant) => mostRecent(ledger.recent, variant));
    }
  }
}

function sumStats(ledger: Ledger, today: string): Stats {
  const dailies = [...ledger.firstTries.values()].filter(({ practice }) => !practice);
  const dailyGroups = new Map<string, Totals>();
  for (const daily of dailies) addToGroup(dailyGroups, daily);
  const totals = [...dailyGroups.values(), ...ledger.groups.values()];
  const groups = totals.map(toGroup).sort((a, b) => b.played - a.played);
  const played = groups.reduce((sum, group) => sum + group.played, 0);
  const accuracyIn = (variant: Variant): number | null =>
    accuracy(totals.filter(({ sample }) => sample.variant === variant));
  const trendIn = (variant: Variant): Trend =>
    trend(mostRecent([...ledger.recent, ...dailies], variant));
  return {
    played,
    won: groups.reduce((sum, group) => sum + group.won, 0),
    practice: ledger.games - played,
    accuracy: accuracyIn(TRUTHFUL),
    trend: trendIn(TRUTHFUL),
    liarAccuracy: accuracyIn(LIAR),
    liarTrend: trendIn(LIAR),
    groups,
    streak: streak(dailies, TRUTHFUL, today),
    liarStreak: streak(dailies, LIAR, today),
  };
}

function mostRecent(games: readonly Digest[], variant: Variant): Digest[] {
  const judged = games.filter((game) => game.guesses > 0 && game.variant === variant);
  return judged.sort(byTime).slice(-TREND_GAMES);
}

/** Steps start at one game and grow with the history, so a trend shows from the second game. */
function trend(games: readonly Digest[]): Trend {
  const gamesPerStep = Math.max(1, Math.min(MOST_GAMES_PER_STEP, Math.floor(games.length / 4)));
  const length = Math.min(TREND_STEPS, Math.floor(games.length / gamesPerStep));
  const steps = Array.from({ length }, (_, step) => {
    const start = games.length - (length - step) * gamesPerStep;
    return accuracy(games.slice(start, start + gamesPerStep)) ?? 0;
  });
  return { gamesPerStep, accuracy: steps };
}

/** Days in a row with the daily puzzle won. Not having played today's yet does not end it. */
function streak(dailies: readonly Digest[], variant: Variant, today: string): Streak {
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
