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

/** Such as "80% in your last game, up from 50% in the one before". */
function latestText({ accuracy, gamesPerStep }: Trend, game: string, format: Formatter): string {
  const [before, latest = 0] = [accuracy.at(-2), accuracy.at(-1)];
  const [games, earlier] =
    gamesPerStep === 1
      ? [game, "one"]
      : [format.count(gamesPerStep, game), format.count(gamesPerStep)];
  const text = `${percent(latest)} in your last ${games}`;
  if (before === undefined) return text;
  const change =
    percent(latest) === percent(before)
      ? "the same as"
      : `${latest > before ? "up" : "down"} from ${percent(before)}`;
  return `${text}, ${change} in the ${earlier} before`;
}

export function trendText({ game, trend }: Skill, format: Formatter): string {
  if (trend.accuracy.length < 2) return `Trend: shown from your second counted ${game}.`;
  return `Trend: ${latestText(trend, `counted ${game}`, format)}.`;
}

export function practiceText(stats: Stats, format: Formatter): string {
  const trends = [
    [stats.practiceTrend, "practice game"],
    [stats.liarPracticeTrend, "liar practice game"],
  ] as const;
  return [
    `${format.count(stats.practice, "practice game is", "practice games are")} saved but not counted.`,
    ...trends.flatMap(([trend, game]) =>
      trend.accuracy.length > 0 ? `Best guesses: ${latestText(trend, game, format)}.` : [],
    ),
  ].join(" ");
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
