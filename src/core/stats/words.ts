// What the stats say, in the terminal and on the page.

import { guessCount, percent, plural, rangeText, rounded } from "../text/text.js";
import type { Group } from "./group.js";
import type { Stats } from "./stats.js";

export const ACCURACY_MEANING = "the share of your guesses that were in the best band";

export function trendText({ gamesPerStep, accuracy }: Stats["trend"]): string {
  const [before, latest] = accuracy.slice(-2);
  if (before === undefined || latest === undefined) return "Trend: shown from your second game.";
  const games = gamesPerStep === 1 ? "game" : `${gamesPerStep} games`;
  let change = `${latest > before ? "up" : "down"} from ${percent(before)} in`;
  if (percent(latest) === percent(before)) change = "the same as in";
  return `Trend: ${percent(latest)} in your last ${games}, ${change} the ${games} before.`;
}

export function practiceText({ practice }: Stats): string {
  return `${plural(practice, "practice game")} ${practice === 1 ? "is" : "are"} saved but not counted.`;
}

export function groupTitle({ min, max, limit }: Group): string {
  if (min === null || max === null) return "Daily puzzles";
  return `${rangeText({ min, max })}, ${limit === null ? "no limit" : guessCount(limit)}`;
}

export function groupFacts(group: Group): string[] {
  const { played, won, best, meanGuesses, par, winRate, perfectWinRate } = group;
  const facts = [`${played} played, ${won} won.`];
  if (best) facts.push(`Best game: ${guessCount(best.guesses)}, on ${best.date}.`);
  if (meanGuesses !== null && par !== null) {
    facts.push(`Mean guesses to win: ${rounded(meanGuesses, 2)}. Par: ${rounded(par, 2)}.`);
  }
  if (winRate !== null && perfectWinRate !== null) {
    facts.push(`Win rate: ${percent(winRate)}. Perfect play: ${percent(perfectWinRate)}.`);
  }
  return facts;
}

/** The histogram with its gaps filled in, unless one very long game would make it endless. */
export function histogramRows({ histogram }: Group): Group["histogram"] {
  const first = histogram[0]?.guesses ?? 1;
  const length = (histogram.at(-1)?.guesses ?? 0) - first + 1;
  if (length > 20) return histogram;
  return Array.from({ length }, (_, index) => {
    const guesses = first + index;
    return histogram.find((row) => row.guesses === guesses) ?? { guesses, games: 0 };
  });
}
