import fc from "fast-check";
import { expect, test } from "vitest";
import { readPaperGame } from "../../../src/core/compare/paper.js";
import { emptyRound } from "../../../src/core/compare/rounds.js";
import { lineProblemText } from "../../../src/core/compare/words.js";
import { PLAIN } from "../../../src/core/numbers/format.js";
import { roundFromLink } from "../../../src/core/round/link.js";

const linkFor = (words) => ({
  mode: "magic",
  options: Object.fromEntries(new URLSearchParams(words)),
});

/** The game as "name|guess|guess", or else what is wrong with the line. */
function read(line, words = "") {
  const { terms } = emptyRound(linkFor(words));
  const [game, format] = [readPaperGame(line, terms), PLAIN.on(terms.step)];
  if (!game.ok) return { wrong: lineProblemText(game, format) };
  return { game: [game.value.name, ...game.value.guesses.map(format.number)].join("|") };
}

test.each([
  [
    "A",
    [
      "A: 50 25 43",
      "A: 50\u00a025 43 ",
      " A : 50  25 43\r",
      "A:50,25,43",
      "A: 50, 25, 43.",
      "A: 50; 25; 43;",
      "A:\t50\t25\t43\t",
      "A: ５０ 25 43",
      "A：50，25，43",
      "A：50、25、43",
    ],
  ],
  ["", ["50 25 43", "\t50\t25\t43", "50,25,43", "50, 25, 43"]],
  ["Smith, Ann", ["Smith, Ann: 50 25 43"]],
  ["Table 3", ["Table 3: 50 25 43"]],
  ["7", ["7: 50 25 43", "7:\t50\t25\t43"]],
  ["李明", ["李明: 50 25 43"]],
  ["<b>x</b>", ["<b>x</b>: 50 25 43"]],
])(
  "every way of typing the name %j and the guesses 50, 25, 43 gives the same game",
  (name, lines) => {
    for (const line of lines) expect.soft(read(line), line).toEqual({ game: `${name}|50|25|43` });
  },
);

const EIGHTHS = "step=1/8&max=3";

test.each([
  ["A: 0,5 0,2 0,1", "step=0.1", "A|0.5|0.2|0.1"],
  ["A: 0,5", "step=0.1", "A|0.5"],
  ["A: -5 .5", "step=0.5&min=-5", "A|-5.0|0.5"],
  ["A: 1 3/8;", EIGHTHS, "A|1 3/8"],
  ["A: 1½ 11/8", EIGHTHS, "A|1 4/8|1 3/8"],
  ["A: 5,000 1,000", "max=10000", "A|5000|1000"],
])("the line %j, with the rules %s, is the game %s", (line, words, game) => {
  expect(read(line, words)).toEqual({ game });
});

test.each([
  ["A: 1 3/8", EIGHTHS, '"1 3/8" could be one guess or two'],
  ["A: 5000 2 500", "max=10000", '"2 500" could be one guess or two'],
  ["A: 1,043", "", '"1,043" could be one guess or two'],
  ["1. 0.5", "step=0.1", "one guess or two"],
  ["A: 0.5 0.55", "step=0.1", "0.55 is between 0.5 and 0.6."],
  ["A: 50 2S 43", "", 'The guess "2S": That is not a number.'],
  ["50 2S 43", "", 'The guess "2S": That is not a number.'],
  ["A: 50;;43", "", "One of its guesses is empty."],
  ["A: 50 lower, 43 correct", "", "That is not a number."],
  ["A: 50 250", "", '"250" is out of range'],
  ["A: 43 50 43", "", "the game would have ended at the first 43."],
  ["A: 1 2 3", "limit=2", "more than the 2 guesses that this game allows"],
  ["A:", "", "It has no guesses."],
  ["A 50 25 43", "", "needs a colon"],
  ["A\t50\t25\t43", "", "needs a colon"],
  ["Table 3,50,25,43", "", "needs a colon"],
  ["Year 7", "", "needs a colon"],
  ["Table 4:60 30 43", "", "Its colon is between digits"],
  ["Di 10:37", "", "Its colon is between digits"],
  ['"'.repeat(60_000), "", "It is too long."],
])("a line that is no game is refused with its cause (%#)", (line, words, cause) => {
  expect(read(line, words).wrong).toContain(cause);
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
      .uniqueArray(
        fc.oneof(fc.integer({ min, max }), fc.integer({ min, max: Math.min(max, 999) })),
        {
          minLength: 1,
          maxLength: 4,
        },
      )
      .map((guesses) => ({ words, guesses: guesses.map(PLAIN.on(start.step).number) }));
  });

/** Ways to write a game, as [start, separator, end]. Semicolons are never unclear. */
const SEMICOLONS = ["Table 3: ", "; ", ";"];
const FORMATS = [
  SEMICOLONS,
  ["Ann: ", " "],
  ["", " "],
  ["Ann: ", ", "],
  ["Ann:", "\t"],
  ["Ann: ", ","],
];
const written = ([start, between, end = ""], guesses) => start + guesses.join(between) + end;
const guessesIn = ({ game }) => game?.split("|").slice(1);

test("random guesses, joined by any accepted separator, are read back unchanged or refused", () => {
  fc.assert(
    fc.property(anyGame, fc.constantFrom(...FORMATS), ({ words, guesses }, way) => {
      const result = read(written(way, guesses), words);
      const isUnclear = way !== SEMICOLONS && words !== "devious" && result.wrong;
      expect(guessesIn(result)).toEqual(isUnclear ? undefined : guesses);
    }),
    { numRuns: 1000 },
  );
});

test("a line with a stray word or time is refused", () => {
  const stray = fc.constantFrom("then", "high", "10:37", "9:05 pm", "26/12/2026", "3O");
  fc.assert(
    fc.property(
      anyGame,
      fc.constantFrom(...FORMATS),
      stray,
      fc.nat(4),
      ({ words, guesses }, way, word, index) => {
        expect(read(written(way, guesses.toSpliced(index, 0, word)), words).game).toBeUndefined();
      },
    ),
    { numRuns: 1000 },
  );
});
