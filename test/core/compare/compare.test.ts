import fc from "fast-check";
import { expect, test } from "vitest";
import { EMPTY_LIST, withGames } from "../../../src/core/compare/list.js";
import { readText } from "../../../src/core/compare/reading.js";
import { emptyRound, roundsOf } from "../../../src/core/compare/rounds.js";
import { dotPlot, standings } from "../../../src/core/compare/standings.js";
import { dotPlotTexts, pupilGameName, unreadText } from "../../../src/core/compare/words.js";
import { PLAIN } from "../../../src/core/numbers/format.js";
import { roundFromLink } from "../../../src/core/round/link.js";
import cases from "../../fixtures/compare-lines.json";

const linkFor = (words) => ({
  mode: "magic",
  options: Object.fromEntries(new URLSearchParams(words)),
});

const listOf = (text, words = "number=43", before = EMPTY_LIST, source = undefined) =>
  readText(before, text, linkFor(words), source).list;

/** Each game as "name|guess|guess", and what is wrong with the other lines. */
function read(text, words = "number=43") {
  const { games, unread } = listOf(text, words);
  const format = PLAIN.on(emptyRound(linkFor(words)).terms.step);
  return {
    games: games.map(({ name, guesses }) =>
      [name, ...guesses.map((guess) => format.number(guess))].join("|"),
    ),
    wrong: unread.map((line) => unreadText(line, true, format)),
  };
}

const guessesIn = ({ games }) => games.map((game) => game.split("|").slice(1));

test.each(cases.read)("$typed is read as $guesses", ({ round, typed, guesses }) => {
  expect(read(typed, round).wrong).toEqual([]);
  expect(guessesIn(read(typed, round))).toEqual([guesses]);
});

test.each(cases.readOrWrong)(
  "the line $typed is either refused or read as $guesses",
  ({ round, typed, guesses }) => {
    const result = read(typed, round);
    expect(guessesIn(result)).toEqual(result.wrong.length === 1 ? [] : [guesses]);
  },
);

test.each(cases.wrong)("$typed is refused: $why", ({ round, typed }) => {
  expect(read(typed, round)).toEqual({
    games: [],
    wrong: [expect.stringMatching(/That is not a number|Put a colon|colon is between digits/)],
  });
});

test.each([
  [
    "A",
    [
      "A: 50 25 43",
      "A: 50\u00a025 43 ",
      "A: 50 25 43",
      "A:50,25,43",
      "A: 50,25,43",
      "A: 50, 25, 43",
      "A: 50; 25; 43;",
      "A,50,25,43,,",
      "A, 50, 25, 43",
      "A;50;25;43;;",
      "A\t50\t25\t43\t\t",
      "A\t50 25 43",
      "A: 50 25 43\t",
      "A: ５０ 25 43",
      "A：50，25，43",
      '"A","50","25","43"',
      "[10:01, 12/03/2025] A: 50 25 43",
      "12/03/2025, 10:02 - A: 50 25 43",
      '"2026/12/26 10:15:32 AM GMT+1","A","50 25 43"',
    ],
  ],
  ["", ["50 25 43", "\t50\t25\t43", "50,25,43", ",50,25,43", '"50","25","43"']],
  ["Mary Ann", ["Mary Ann: 50 25 43", "Mary Ann\t50\t25\t43"]],
  ["Smith, Ann", ['"Smith, Ann",50,25,43', "Smith, Ann: 50 25 43"]],
  ["Table 3", ["Table 3: 50 25 43", "Table 3\t50\t25\t43", "“Table 3”, 50, 25, 43"]],
  ["7", ["7: 50 25 43", "7:\t50\t25\t43"]],
  ["5B", ["5B: 50 25 43", '"5B"\t50\t25\t43']],
  ["李明", ["李明: 50 25 43"]],
  ["<b>x</b>", ["<b>x</b>: 50 25 43"]],
])(
  "every way of typing the name %j and the guesses 50, 25, 43 gives the same game",
  (name, lines) => {
    for (const line of lines)
      expect.soft(read(line), line).toEqual({ games: [`${name}|50|25|43`], wrong: [] });
  },
);

const EIGHTHS = "step=1/8&max=3&number=11/8";

test.each([
  ["A: 0,5 0,2 0,1", "step=0.1&number=0.1", "A|0.5|0.2|0.1"],
  ["A: 0,5", "step=0.1&number=0.1", "A|0.5"],
  ['A,1,"0,5"', "step=0.1&number=0.5", "A|1.0|0.5"],
  ['"0,5",1', "step=0.1&number=1", "|0.5|1.0"],
  ["A: -5 .5", "step=0.5&min=-5&number=0.5", "A|-5.0|0.5"],
  ["A\t1 3/8", EIGHTHS, "A|1 3/8"],
  ["A: 1 3/8;", EIGHTHS, "A|1 3/8"],
  ["A: 1½ 11/8", EIGHTHS, "A|1 4/8|1 3/8"],
  ["A: 5,000 1,000", "max=10000&number=1000", "A|5000|1000"],
  ["A: 1 3/8", EIGHTHS, '"1 3/8" could be one guess or two'],
  ["A: 5000 2 500", "max=10000&number=1", '"2 500" could be one guess or two'],
  ["A: 1,043", undefined, '"1,043" could be one guess or two'],
  ["1. 0.5", "step=0.1&number=0.5", "one guess or two"],
  ["A: 0.5 0.55", "step=0.1&number=0.1", "0.55 is between 0.5 and 0.6."],
  ["A: 50 2S 43", undefined, 'Line 1, "A": The guess "2S": That is not a number.'],
  ["A\t5O\t25\t43", undefined, 'The guess "5O"'],
  ["A,,25,43", undefined, "One of its guesses is empty."],
  ["A;50;;43", undefined, "One of its guesses is empty."],
  ["A\t50\t\t43", undefined, "One of its guesses is empty."],
  ["A,x,25,43", undefined, 'The guess "x"'],
  ["A\t5O\nB\t43", undefined, 'Line 1, "A": The guess "5O"'],
  ["A: 50 lower, 43 correct\nB: 43", undefined, 'Line 1, "A": The guess'],
  ['"A"50,25,43', undefined, "quotation mark"],
  ['"A: 50 25 43\nB: 43', undefined, "B|43"],
  ["Table 3 50 25 43", undefined, "Put a colon after the name"],
  ["Table 3,50,25,43", undefined, "Put a colon after the name"],
  ["A 50 25 43", undefined, "Put a colon after the name"],
  ["Table 4:60 30 43", undefined, "Its colon is between digits"],
  ["Ann: 150, ok\nBo: 43", undefined, 'Line 1, "Ann": The guess "150"'],
  ["A:", undefined, "It has no guesses."],
  ["A: 50 250", undefined, '"250" is out of range'],
  ["A: 43 50", undefined, "The game ended after 1 guess, so 50 cannot follow."],
  ["Absent", undefined, "Put a colon"],
  ["Name\t1\t2\t3\nA\t3", "number=3", "as a header row does"],
  ["A\t43\nName\t1\t2\t3", undefined, "as a header row does"],
  [`A ${"1 ".repeat(600)}`, undefined, "too long"],
])("the line %j, in the round %s, gives %j", (line, words, expected) => {
  expect(Object.values(read(line, words)).flat().join()).toContain(expected);
});

const anyGame = fc
  .constantFrom(
    "devious",
    "min=-1000&max=1000000&devious",
    "step=1/8&max=3&devious",
    "step=0.5&min=-20&max=20&devious",
  )
  .chain((words) => {
    const start = roundFromLink(linkFor(words));
    const { min, max } = start.game.rules;
    return fc
      .array(fc.oneof(fc.integer({ min, max }), fc.integer({ min, max: Math.min(max, 999) })), {
        minLength: 1,
        maxLength: 4,
      })
      .map((guesses) => ({ words, guesses: guesses.map(PLAIN.on(start.step).number) }));
  });

/** Ways to write a game, as [start, separator, end]. */
const UNAMBIGUOUS_FORMATS = [
  ["Ann\t", "\t"],
  ["\t", "\t"],
  ["Table 3\t", "\t"],
  ["Ann;", ";", ";"],
  ["Table 3: ", "; ", ";"],
  ['"Lane, Ada","', '","', '"'],
];
const FORMATS = [
  ...UNAMBIGUOUS_FORMATS,
  ["Ann: ", " "],
  ["", " "],
  ["Ann: ", ", "],
  ["Ann,", ","],
  ["Ann\t", " "],
  ["Ann: ", ","],
];
const written = ([start, between, end = ""], guesses) => start + guesses.join(between) + end;

test("random guesses, joined by any accepted separator, are read back unchanged or refused", () => {
  fc.assert(
    fc.property(anyGame, fc.constantFrom(...FORMATS), ({ words, guesses }, way) => {
      const result = read(written(way, guesses), words);
      const isUnclear =
        !UNAMBIGUOUS_FORMATS.includes(way) && words !== "devious" && result.wrong.length === 1;
      // Skip a cell such as "1 3/8", which is always read as one number and not as two guesses.
      fc.pre(
        !(way[0] === "Ann\t" && way[1] === " " && /^-?\d+ \d+(\/8)?$/.test(guesses.join(" "))),
      );
      expect(guessesIn(result)).toEqual(isUnclear ? [] : [guesses]);
    }),
    { numRuns: 1000 },
  );
});

test("a line with a stray word or time gives the same guesses, or is refused", () => {
  const stray = fc.constantFrom("then", "high", "10:37", "9:05 pm", "26/12/2026", "3O");
  fc.assert(
    fc.property(
      anyGame,
      fc.constantFrom(...FORMATS),
      stray,
      fc.nat(4),
      ({ words, guesses }, way, word, index) => {
        const result = read(written(way, guesses.toSpliced(index, 0, word)), words);
        expect(guessesIn(result)).toEqual(result.wrong.length === 1 ? [] : [guesses]);
      },
    ),
    { numRuns: 1000 },
  );
});

test("standings rank games by fewest guesses or by best choices, where one guess tops nothing", () => {
  const text = "Lucky: 43\n\nSlow: 50 25 30 35 43\nOops: 0\nQuit: 50\nWild: 90 43";
  const { games, unread } = listOf(text, "number=43&max=127");
  const [round] = roundsOf(games);
  const names = (order) => standings(round, order).map((game) => pupilGameName(game, true));
  expect(names("guesses")).toEqual(["Lucky", "Wild", "Slow", "Perfect play", "Quit"]);
  expect(names("choices")).toEqual(["Perfect play", "Wild", "Slow", "Lucky", "Quit"]);
  expect(unread).toMatchObject([{ line: 4, problem: { name: "Oops" } }]);
  expect(dotPlot(round)).toEqual({ lengths: [1, 5, 2], notFound: 1, mean: 8 / 3, worstCase: 7 });
});

test.each([
  [[7, 8, 9], "2 of 3 needed more than 7.", "3 of 3 found it, in 8 guesses on average."],
  [
    [1, 0],
    "1 of 2 needed more than 7, or did not find it.",
    "1 of 2 found it, in 1 guess on average.",
  ],
])("a plot of games with the lengths %j is headed with the count above 7", (lengths, ...texts) => {
  const taps = lengths.map((length) => ({ name: "", link: linkFor(""), length }));
  const [round] = roundsOf(withGames(EMPTY_LIST, taps).games);
  expect(dotPlotTexts(dotPlot(round), PLAIN)).toEqual(texts);
});

test("a game keeps the round that it was read against", () => {
  const list = listOf("Bo: 50 20", "seed=school", listOf("Ann: 50 59", "seed=friday"));
  expect(roundsOf(list.games).map((round) => dotPlot(round).lengths)).toEqual([[2], [2]]);
});

test("pasting a sheet again adds only its new rows, also where rows are equal and have no name", () => {
  const first = listOf("50 43\n50 43\nOops: 0");
  const second = listOf("50 43\n50 43\nOops: 0\n50 43\n43", undefined, first);
  expect(second.games.map(({ guesses }) => guesses.length)).toEqual([2, 2, 2, 1]);
  expect(second.unread).toHaveLength(1);
});

test("a pupil's row that has grown replaces the shorter one", () => {
  const { games } = listOf("Bo: 50 25 43", undefined, listOf("Bo: 50 25"));
  expect(games).toMatchObject([{ guesses: [50, 25, 43] }]);
});

test("an earlier round's lines are neither added to a later round nor offered for it", () => {
  const first = listOf("Ann: 50 59", "seed=friday");
  expect(readText(first, "Ann: 50 59", linkFor("seed=school"))).toMatchObject({
    list: first,
    repeats: 1,
    doubtful: [],
  });
});

test("a line with no name that is typed twice is two games", () => {
  const typed = (list) => listOf("50 43", undefined, list, { isPasted: false });
  expect(typed(typed(EMPTY_LIST)).games).toHaveLength(2);
});

test("a line that came before its round had a number can be read once it has one", () => {
  const waiting = listOf("Ann: 50 43", "");
  expect(waiting.unread).toMatchObject([{ problem: { cause: "no-round" } }]);
  expect(listOf("Ann: 50 43", undefined, waiting)).toMatchObject({
    games: { length: 1 },
    unread: [],
  });
});

test("a later game under the same name is a second try, and never displaces the first", () => {
  const [round] = roundsOf(listOf("Ann: 50 25 43\nBo: 1 2 3 43\nann: 43\n43\n43").games);
  expect(dotPlot(round).lengths).toEqual([3, 4, 1, 1]);
  expect(standings(round, "guesses").at(-1)).toMatchObject({ name: "ann", isSecondTry: true });
});

test("a header row and repeated rows give no games", () => {
  const sheet = (games) =>
    `Name\tGuess 1\n${Array.from({ length: games }, (_, pupil) => `P${pupil}\t43\n`).join("")}`;
  expect(read(sheet(1000)).games).toHaveLength(1000);
  expect(read(sheet(600).repeat(2))).toMatchObject({ games: { length: 600 }, wrong: [] });
});

test("a line of 60,000 quotation marks is refused as too long", () => {
  expect(read('"'.repeat(60_000)).wrong).toEqual(["Line 1: It is too long."]);
});

test("with names hidden, the errors for invalid lines show no name or typed text", () => {
  const text = 'Zoe 50 43\nBo: Zoe 43\n"Zoe\tZoe\n50\tZoe\nZoe: 1,043\nZoe:\nZoe: 43 50';
  const messages = listOf(text).unread.map((line) => unreadText(line, false, PLAIN));
  expect(messages).toHaveLength(7);
  expect(messages.join()).not.toMatch(/Zoe|Bo|043/);
});
