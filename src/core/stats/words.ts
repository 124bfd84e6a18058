// What the stats say, in the terminal and on the page.

import { type Formatter, figure, percent, stepText } from "../numbers/format.js";
import type { Group } from "./group.js";
import type { Stats, Trend } from "./stats.js";

/** An accuracy and its trend, with labels that say which variant they describe. */
export interface Skill {
  readonly title: string;
  readonly game: string;
  readonly accuracy: number;
  readonly trend: Trend;
}

export function skillsIn({ accuracy, trend, liarAccuracy, liarTrend }: Stats): Skill[] {
  const game = liarAccuracy === null ? "game" : "plain game";
  return [
    ...(accuracy === null ? [] : [{ title: "Accuracy", game, accuracy, trend }]),
    ...(liarAccuracy === null
      ? []
      : [{ title: "Liar accuracy", game: "liar game", accuracy: liarAccuracy, trend: liarTrend }]),
  ];
}

export function accuracyText({ title, accuracy }: Skill): string {
  return `${title}: ${percent(accuracy)}, the share of your guesses that were best.`;
}

export function trendText({ game, trend }: Skill, format: Formatter): string {
  const [before, latest] = trend.accuracy.slice(-2);
  if (before === undefined || latest === undefined) return `Trend: shown from your second ${game}.`;
  const games = trend.gamesPerStep === 1 ? game : format.count(trend.gamesPerStep, game);
  let change = `${latest > before ? "up" : "down"} from ${percent(before)} in`;
  if (percent(latest) === percent(before)) change = "the same as in";
  return `Trend: ${percent(latest)} in your last ${games}, ${change} the ${games} before.`;
}

export function practiceText({ practice }: Stats, format: Formatter): string {
  return `${format.count(practice, "practice game is", "practice games are")} saved but not counted.`;
}

export function groupTitle({ min, max, limit, variant, step }: Group, format: Formatter): string {
  if (min === null || max === null) return variant.words.titles.dailies;
  const range = format.on(step).range({ min, max });
  const terms = `${step ? `${range} in steps of ${stepText(step)}` : range}, ${limit === null ? "no limit" : format.guesses(limit)}`;
  return variant.words.groupTitle(terms);
}

export function groupFacts(group: Group, format: Formatter): string[] {
  const { played, won, best, meanGuesses, par, winRate, perfectWinRate } = group;
  const facts = [`${format.count(played)} played, ${format.count(won)} won.`];
  if (best) facts.push(`Best game: ${format.guesses(best.guesses)}, on ${best.date}.`);
  if (meanGuesses !== null && par !== null) {
    facts.push(`Guesses to win, on average: ${figure(meanGuesses)}. Perfect play: ${figure(par)}.`);
  }
  if (winRate !== null) {
    const perfect = perfectWinRate === null ? "" : ` Perfect play: ${percent(perfectWinRate)}.`;
    facts.push(`Win rate: ${percent(winRate)}.${perfect}`);
  }
  return facts;
}
