import { expect, test } from "vitest";
import { readLine } from "../../../src/core/history/format.js";
import { PLAIN } from "../../../src/core/numbers/format.js";
import { statsOf as sumUp } from "../../../src/core/stats/stats.js";
import { groupFacts, practiceText, skillsIn, trendText } from "../../../src/core/stats/words.js";
import { LIAR, TRUTHFUL } from "../../../src/core/variants/variant.js";
import { savedDaily, savedGame } from "../../support/games.js";

const read = (game) => readLine(JSON.stringify(game));

const statsOf = (games, today = "2026-03-10") =>
  sumUp(
    games.map((game) => read(game).value),
    today,
  );

test("games with no limit get a mean and par, and games with a limit get a win rate", () => {
  const rules = { min: 1, max: 100, limit: 2, canGiveUp: true };
  const { groups, accuracy } = statsOf([
    savedGame(),
    savedGame({ guesses: [1, 2, 3, 25] }),
    savedGame({ guesses: [50], ended: "gave-up" }),
    savedGame({ rules }),
    savedGame({ rules, guesses: [1, 2], ended: "lost" }),
  ]);
  // The last allowed guess is best if it is a candidate, as 2 is.
  expect(accuracy).toBe(6 / 11);
  expect(groups).toMatchObject([
    { played: 3, won: 2, best: { guesses: 2 }, meanGuesses: 3, par: 5.8, winRate: null },
    { played: 2, won: 1, meanGuesses: null, par: null, winRate: 0.5, perfectWinRate: 0.03 },
  ]);
  expect(groups[0].histogram).toEqual([
    { guesses: 2, games: 1 },
    { guesses: 4, games: 1 },
  ]);
});

test("par on 1 to 1000 is shown as 8.99", () => {
  const [group] = statsOf([savedGame({ rules: { min: 1, max: 1000, canGiveUp: true } })]).groups;
  expect(groupFacts(group, PLAIN)).toContain("Guesses to win, on average: 2. Perfect play: 8.99.");
});

test("seeded, set, two-player, devious, coached and late games count only as practice", () => {
  const hosts = ["seed", "number", "two-player", "devious"].map((host) => savedGame({ host }));
  const late = savedDaily("2026-03-01", { date: "2026-03-02" });
  expect(statsOf([...hosts, savedGame({ coached: true }), late])).toMatchObject({
    played: 0,
    practice: 6,
  });
});

test("of two tries at a daily the earlier counts, in whichever order they are read", () => {
  const tries = [
    savedDaily("2026-03-10", { guesses: [], ended: "gave-up" }),
    savedDaily("2026-03-10"),
  ];
  expect(statsOf(tries)).toMatchObject({ played: 1, won: 0, practice: 1 });
  expect(statsOf(tries.toReversed())).toEqual(statsOf(tries));
});

test("a daily that was played a day early does not count on its own day", () => {
  const tries = [savedDaily("2026-03-10", { date: "2026-03-09" }), savedDaily("2026-03-10")];
  expect(statsOf(tries).played).toBe(0);
});

test("a streak counts days won in a row, and ends with a loss or a missed day", () => {
  const won = ["02-27", "02-28", "03-01", "03-08", "03-09"].map((day) => savedDaily(`2026-${day}`));
  const lostToday = savedDaily("2026-03-10", { guesses: [], ended: "gave-up" });
  expect(statsOf(won).streak).toEqual({ current: 2, longest: 3 });
  expect(statsOf(won, "2026-03-11").streak).toEqual({ current: 0, longest: 3 });
  expect(statsOf([...won, lostToday]).streak).toEqual({ current: 0, longest: 3 });
  expect(statsOf(won).groups).toMatchObject([{ daily: true, played: 5, perfectWinRate: 1 }]);
});

test("missing a single day starts the streak again", () => {
  const won = ["03-07", "03-08", "03-10"].map((day) => savedDaily(`2026-${day}`));
  expect(statsOf(won).streak).toEqual({ current: 1, longest: 2 });
});

test("the trend of 1,000 games uses the latest 80, in whichever order they are read", () => {
  const games = Array.from({ length: 1000 }, (_, index) =>
    savedGame(index < 985 ? { guesses: [25] } : {}),
  );
  const trend = { gamesPerStep: 10, accuracy: [0, 0, 0, 0, 0, 0, 10 / 15, 1] };
  expect(statsOf(games).trend).toEqual(trend);
  expect(statsOf(games.toReversed()).trend).toEqual(trend);
});

test("the earliest of equally short wins is the best game, in any reading order", () => {
  const games = ["01", "02", "03"].map((day) => savedGame({ date: `2026-01-${day}` }));
  const longerButEarlier = savedGame({ guesses: [1, 2, 25], time: "2020-01-01T00:00:00.000Z" });
  for (const order of [games, games.toReversed()]) {
    expect(statsOf([longerButEarlier, ...order]).groups[0].best).toEqual({
      guesses: 2,
      date: "2026-01-01",
    });
  }
});

test("liar games have their own groups and streak, and stay out of accuracy and its trend", () => {
  const rules = { min: 1, max: 100, limit: 10, canGiveUp: true };
  const halving = [savedGame({ rules }), savedGame({ rules })];
  const liar = { v: 2, lie: 0, rules, number: 25, guesses: [1, 25] };
  const stats = statsOf([
    ...halving,
    savedGame({ ...liar, game: "liar" }),
    savedGame({ ...liar, game: "liar", rules: { ...rules, limit: 9 } }),
    savedDaily("2026-03-09", liar),
    savedDaily("2026-03-10", liar),
  ]);
  const { accuracy, trend } = statsOf(halving);
  expect(stats).toMatchObject({
    played: 6,
    accuracy,
    trend,
    streak: { current: 0 },
    liarStreak: { current: 2 },
  });
  expect(stats.groups).toMatchObject([
    { daily: true, variant: LIAR, played: 2 },
    { variant: TRUTHFUL, limit: 10, played: 2 },
    { variant: LIAR, limit: 10, perfectWinRate: 1 },
    { variant: LIAR, limit: 9, perfectWinRate: null },
  ]);
});

test('liar games get a separate accuracy and trend, labelled "liar game"', () => {
  const rules = { min: 1, max: 100, limit: 10, canGiveUp: true };
  const liar = (guesses) => savedGame({ v: 2, game: "liar", lie: 0, rules, guesses });
  const plain = Array.from({ length: 1000 }, () => savedGame());
  const [first, last] = [liar([50, 25]), liar([50, 50, 99, 25])];
  const stats = statsOf([first, ...plain, last]);
  expect(stats).toMatchObject({
    accuracy: 1,
    liarAccuracy: 4 / 6,
    liarTrend: { accuracy: [1, 0.5] },
  });
  expect(skillsIn(stats).map((skill) => trendText(skill, PLAIN))).toEqual([
    "Trend: 100% in your last 10 counted plain games, the same as in the 10 before.",
    "Trend: 50% in your last counted liar game, down from 100% in the one before.",
  ]);
});

test("practice has a trend of its own, beside that of the games that count", () => {
  const poor = { guesses: [1, 25] };
  const games = [
    savedGame(poor),
    savedGame({ ...poor, coached: true }),
    savedGame({ coached: true }),
  ];
  const stats = statsOf(games);
  expect([stats.trend.accuracy, practiceText(stats, PLAIN)]).toEqual([
    [0],
    "2 practice games are saved but not counted. Best guesses: 100% in your last practice game, up from 0% in the one before.",
  ]);
});
