import { expect, test } from "vitest";
import { EASY_WORDS, lessonRound, suggestWord } from "../../../src/core/compare/lesson.js";
import { withGames } from "../../../src/core/compare/list.js";
import { roundsOf } from "../../../src/core/compare/rounds.js";
import { dotPlot, standings } from "../../../src/core/compare/standings.js";
import { plotSummary, pupilGameName, roundNames } from "../../../src/core/compare/words.js";
import { PLAIN } from "../../../src/core/numbers/format.js";
import { roundFromLink } from "../../../src/core/round/link.js";

const linkFor = (words, mode = "magic") => ({
  mode,
  options: Object.fromEntries(new URLSearchParams(words)),
});

function roundWith(words, games, more) {
  const link = linkFor(words);
  const added = games.map(([name, ...guesses]) => ({ name, link, guesses, ...more }));
  return roundsOf(withGames([], added))[0];
}

test("standings rank games by fewest guesses or by best choices, where one guess tops nothing", () => {
  const round = roundWith("number=43&max=127", [
    ["Lucky", 43],
    ["Slow", 50, 25, 30, 35, 43],
    ["Quit", 50],
    ["Wild", 90, 43],
  ]);
  const names = (order) => standings(round, order).map((game) => pupilGameName(game, true));
  expect(names("guesses")).toEqual(["Lucky", "Wild", "Slow", "Perfect play", "Quit"]);
  expect(names("choices")).toEqual(["Perfect play", "Wild", "Slow", "Lucky", "Quit"]);
  expect(dotPlot(round)).toMatchObject({
    lengths: [1, 5, 2],
    notFound: 1,
    mean: 8 / 3,
    worstCase: 7,
  });
});

test.each([
  [[], "No games yet.", "No games yet."],
  [[7, 8, 9], "3 of 3 found it, in 8 guesses on average.", "2 of 3 took more than 7 guesses."],
  [
    [1, 0],
    "1 of 2 found it, in 1 guess on average.",
    "1 of 2 took more than 7 guesses, or did not find it.",
  ],
])("a plot of the lengths %j speaks of 7 only with its line", (lengths, ...texts) => {
  const games = lengths.map((length) => ({ length }));
  const plot = dotPlot({ ...roundWith("seed=a", [["", 1]]), games });
  expect([false, true].map((showsLine) => plotSummary(plot, showsLine, PLAIN))).toEqual(texts);
});

test("a game from paper is played against its last guess, and gives no number away", () => {
  const round = roundWith(
    "seed=friday",
    [
      ["Sam", 50, 59, 70],
      ["Sam", 50, 20],
    ],
    { isFromPaper: true },
  );
  const games = standings(round, "guesses");
  expect(games.map(({ round }) => round.game.turns.map(({ answer }) => answer))).toEqual([
    ["lower", "correct"],
    ["higher", "higher", "correct"],
  ]);
  expect(dotPlot(round).lengths).toEqual([3, 2]);
});

test("a paper game against the liar is counted, and its answers are not made up", () => {
  const round = roundWith("seed=a&liar", [["Sam", 50, 59, 70]], { isFromPaper: true });
  expect(round.games).toMatchObject([{ length: 3, round: undefined }]);
});

test("a tapped game is plotted, and has no standing", () => {
  const [round] = roundsOf(withGames([], [{ name: "", link: linkFor("seed=a"), length: 4 }]));
  expect([dotPlot(round).lengths, standings(round, "guesses")]).toEqual([[4], []]);
});

test("two set numbers get different titles, which tell neither number", () => {
  const rounds = ["number=37", "seed=a", "number=58"].map((words) => roundWith(words, [["", 1]]));
  expect(roundNames(rounds, PLAIN)).toEqual([
    "Magic: 1 to 100, a set number (A)",
    'Magic: 1 to 100, word "a", round 1',
    "Magic: 1 to 100, a set number (B)",
  ]);
});

function halvingLength(link) {
  const { origin, game } = roundFromLink(link);
  let { min, max } = game.rules;
  for (let length = 1; ; length++) {
    const guess = Math.floor((min + max) / 2);
    if (guess === origin.number) return length;
    if (guess < origin.number) min = guess + 1;
    else max = guess - 1;
  }
}

test.each([
  ["", 7],
  ["max=10", 4],
  ["max=1000", 10],
  ["max=1024", 11],
  ["min=-20&max=20", 6],
])("with the rules %j, both rounds of any suggested word take halving nearly %i", (words, most) => {
  const setup = linkFor(words);
  const suggested = new Set(EASY_WORDS.map((_, start) => suggestWord(setup, start)));
  const lengths = [...suggested].flatMap((word) =>
    [1, 2].map((round) => halvingLength(lessonRound(setup, word, round))),
  );
  expect(Math.min(...lengths)).toBeGreaterThanOrEqual(most - 1);
  expect(suggested.size).toBeGreaterThan(10);
});
