// What the stats say, in the terminal and on the page.

import { figure, percent, stepText, type Writer } from "../numbers/write.js";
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

export function trendText({ game, trend }: Skill, write: Writer): string {
  const [before, latest] = trend.accuracy.slice(-2);
  if (before === undefined || latest === undefined) return `Trend: shown from your second ${game}.`;
  const games = trend.gamesPerStep === 1 ? game : write.count(trend.gamesPerStep, game);
  let change = `${latest > before ? "up" : "down"} from ${percent(before)} in`;
  if (percent(latest) === percent(before)) change = "the same as in";
  return `Trend: ${percent(latest)} in your last ${games}, ${change} the ${games} before.`;
}

export function practiceText({ practice }: Stats, write: Writer): string {
  return `${write.count(practice, "practice game is", "practice games are")} saved but not counted.`;
}

export function groupTitle({ min, max, limit, variant, step }: Group, write: Writer): string {
  if (min === null || max === null) return variant.words.titles.dailies;
  const range = write.on(step).range({ min, max });
  const terms = `${step ? `${range} in steps of ${stepText(step)}` : range}, ${limit === null ? "no limit" : write.guesses(limit)}`;
  return variant.words.groupTitle(terms);
}

export function groupFacts(group: Group, write: Writer): string[] {
  const { played, won, best, meanGuesses, par, winRate, perfectWinRate } = group;
  const facts = [`${write.count(played)} played, ${write.count(won)} won.`];
  if (best) facts.push(`Best game: ${write.guesses(best.guesses)}, on ${best.date}.`);
  if (meanGuesses !== null && par !== null) {
    facts.push(`Guesses to win, on average: ${figure(meanGuesses)}. Perfect play: ${figure(par)}.`);
  }
  if (winRate !== null) {
    const perfect = perfectWinRate === null ? "" : ` Perfect play: ${percent(perfectWinRate)}.`;
    facts.push(`Win rate: ${percent(winRate)}.${perfect}`);
  }
  return facts;
}
