import { expect, test } from "vitest";
import {
  candidates,
  makeGuess,
  numberFromSeed,
  parseGuess,
  perfectPlay,
  review,
  startGame,
} from "../../src/core/index.js";
import { played } from "../support/games.js";

const RANGE = { min: 1, max: 100 };
const withTurns = (...turns) => ({ ...startGame(RANGE), turns });

test.each([
  ["a negative limit", () => perfectPlay({ ...RANGE, limit: -1 })],
  ["a limit of 2.5", () => perfectPlay({ ...RANGE, limit: 2.5 })],
  ["a limit of NaN", () => perfectPlay({ ...RANGE, limit: Number.NaN })],
  ["perfect play on no range", () => perfectPlay()],
  ["a game with no rules", () => startGame()],
  ["a draw from no range", () => numberFromSeed("friday")],
  ['a host that answers "too high"', () => makeGuess(startGame(RANGE), 50, () => "too high")],
  ["a host that answers nothing", () => makeGuess(startGame(RANGE), 50, () => {})],
  ["candidates after such an answer", () => candidates(withTurns({ guess: 5, answer: "low" }))],
  ["a review of a number outside the range", () => review(played(RANGE, 200, [100, 50]))],
  ["a review with no range", () => review({ rules: {}, turns: [] })],
  ["parsing with no range", () => parseGuess("5")],
  ["parsing with a range that has no ends", () => parseGuess("5", {})],
  ["parsing with an empty range", () => parseGuess("5", { min: 9, max: 1 })],
  ["parsing a value that is not a string", () => parseGuess(5, RANGE)],
])("%s is a RangeError", (_, call) => {
  expect(call).toThrow(RangeError);
});

test("perfectPlay accepts a limit of 0, Infinity or null, and parseGuess an infinite range", () => {
  const chances = [0, 5, 20_000, Infinity, null].map(
    (limit) => perfectPlay({ ...RANGE, limit }).winChance,
  );
  expect(chances).toEqual([0, 0.31, 1, 1, 1]);
  expect(parseGuess("5", { min: 1, max: Infinity })).toEqual({ ok: true, value: 5 });
});

test('parseGuess("4 2") returns only ok, the cause "not-a-number" and a message', () => {
  expect(parseGuess("4 2", RANGE)).toEqual({
    ok: false,
    cause: "not-a-number",
    message:
      "That is not a number. Big numbers go in groups of three digits. Type a whole number from 1 to 100.",
  });
});
