// Checks each claim of a verdict against its position, by trying every guess.

import fc from "fast-check";
import { expect, test } from "vitest";
import { totalGuesses } from "../../../src/core/coach/perfect-play.js";
import { allFitting, isCandidate } from "../../../src/core/game/candidates.js";
import { contains, numbersIn, size } from "../../../src/core/game/range.js";
import { HOW_TO_PLAY } from "../../../src/core/liar/words.js";
import { PLAIN } from "../../../src/core/numbers/format.js";
import { hintFor, verdictFor } from "../../../src/core/report/words.js";
import { applyMove, ending, startRound } from "../../../src/core/round/round.js";
import { candidatesOf, judgedTurns } from "../../../src/core/variants/board.js";
import { LIAR, TRUTHFUL } from "../../../src/core/variants/variant.js";

const WORLD = { today: "2026-01-01", randomBytes: (count) => new Uint8Array(count) };
const DEVIOUS = { kind: "devious" };
const fixed = (number, lie = 0) => ({ kind: "number", number, lie });

function roundOn(variant, max, limit, origin, guesses = []) {
  const setup = { mode: "magic", coach: true, variant, rules: { min: 1, max, limit } };
  return guesses.reduce(applyMove, startRound(setup, origin, WORLD));
}

test.each([
  [
    LIAR,
    15,
    6,
    fixed(3),
    [8, 2],
    "Mistake. A higher guess was better: 6. That one put the win at risk.",
  ],
  [LIAR, 100, 12, fixed(42, 1), [50, 75, 62, 56], "Okay. A lower guess was better: 41 to 52."],
  [
    TRUTHFUL,
    100,
    undefined,
    DEVIOUS,
    [30],
    "Mistake. A higher guess was better: 37 to 64. That one adds a turn.",
  ],
  [TRUTHFUL, 16, undefined, DEVIOUS, [1], "Best guess!"],
  [TRUTHFUL, 100, 3, fixed(10), [50, 25, 1], "Best guess!"],
  [
    TRUTHFUL,
    100,
    3,
    fixed(10),
    [50, 25, 30],
    "Wasted. A lower guess was better: 1 to 24. That one was already out.",
  ],
  [TRUTHFUL, 100, 7, fixed(2), [2], "Lucky! A higher guess was safer: 37 to 64."],
])(
  "the last guess of game %# gets the expected verdict text",
  (variant, max, limit, origin, guesses, text) => {
    expect(verdictFor(roundOn(variant, max, limit, origin, guesses), PLAIN).text).toBe(text);
  },
);

test("a guess has the same cost against the devious host, and on the last allowed turn", () => {
  const costs = (...game) => judgedTurns(roundOn(TRUTHFUL, ...game)).map(({ cost }) => cost);
  expect(costs(16, undefined, DEVIOUS, [1])).toEqual(costs(16, undefined, fixed(16), [1]));
  expect(costs(100, 3, fixed(10), [50, 25, 1])).toEqual(costs(100, 9, fixed(10), [50, 25, 1]));
});

const outcomes = (round, guess) =>
  ["lower", "higher"].map((answer) => round.variant.after(candidatesOf(round), { guess, answer }));
const worstAfter = (round, guess) =>
  Math.max(...outcomes(round, guess).map(round.variant.worstCase));

/** Scores a guess by what matters in its position. A lower score is better. */
function badness(round, guess) {
  const { turns, rules } = round.game;
  if (turns.length + 1 === rules.limit) return isCandidate(candidatesOf(round), guess) ? 0 : 1;
  if (round.variant.liar || round.origin.kind === "devious") return worstAfter(round, guess);
  return outcomes(round, guess).reduce((sum, left) => sum + totalGuesses(size(left)), 0);
}

const namedIn = (text) =>
  Array.from(text.matchAll(/(\d+)(?: to (\d+))?/g)).flatMap(([, min, max = min]) =>
    numbersIn({ min: Number(min), max: Number(max) }),
  );

test("in random games, every verdict and hint is true, and a verdict has at most 20 words", () => {
  const games = fc.record({
    variant: fc.constantFrom(TRUTHFUL, LIAR),
    max: fc.integer({ min: 1, max: 40 }),
    limit: fc.option(fc.integer({ min: 1, max: 9 }), { nil: undefined }),
    isDevious: fc.boolean(),
    lie: fc.nat(4),
    picks: fc.array(fc.nat(999), { minLength: 8, maxLength: 12 }),
  });
  const holds = ({ variant, max, limit, isDevious, lie, picks }) => {
    const [number, ...guesses] = picks.map((pick) => 1 + (pick % max));
    let round = roundOn(
      variant,
      max,
      limit,
      isDevious ? DEVIOUS : fixed(number, variant.liar ? lie : 0),
    );
    for (const guess of guesses) {
      if (ending(round)) return;
      const before = round;
      round = applyMove(before, guess);
      const { text } = verdictFor(round, PLAIN);
      const least = Math.min(...numbersIn(round.game.rules).map((each) => badness(before, each)));
      const isBest = (each) => badness(before, each) === least;
      const left = (limit ?? Infinity) - before.game.turns.length;
      const worst = variant.worstCase(candidatesOf(before));
      const claims = {
        Best: isBest(guess),
        "was better": !isBest(guess),
        Lucky: guess === number && !isBest(guess),
        lower: namedIn(text).every((each) => each < guess),
        higher: namedIn(text).every((each) => each > guess),
        "already out": !isCandidate(candidatesOf(before), guess),
        "adds a turn": 1 + worstAfter(before, guess) > worst,
        "at risk": worst <= left && worstAfter(before, guess) >= left,
      };
      const broken = Object.keys(claims).filter((words) => text.includes(words) && !claims[words]);
      const named = namedIn(`${text} ${hintFor(before, PLAIN)}`);
      expect([broken, named.filter((each) => !isBest(each))], text).toEqual([[], []]);
      expect(text.split(" ").length).toBeLessThanOrEqual(20);
    }
  };
  fc.assert(fc.property(games, holds), { numRuns: 600 });
});

/** The candidates that best balance the two sides, where a fitting number weighs three. */
function balanced(candidates) {
  const numbers = numbersIn(candidates).filter((each) => isCandidate(candidates, each));
  const weight = (some) =>
    some.reduce((sum, each) => sum + (contains(candidates.fitting, each) ? 3 : 1), 0);
  const tilts = numbers.map((_, index) =>
    Math.abs(weight(numbers.slice(0, index)) - weight(numbers.slice(index + 1))),
  );
  return numbers.filter((_, index) => tilts[index] === Math.min(...tilts));
}

test.each([
  [20, 7],
  [100, 10],
])("following the liar's strategy tip always wins on 1–%i within %i guesses", (max, limit) => {
  const longestGame = (left) => {
    const games = balanced(left).flatMap((guess) =>
      ["lower", "higher"].map((answer) => 1 + longestGame(LIAR.after(left, { guess, answer }))),
    );
    return Math.max(0, ...games);
  };
  expect(longestGame(allFitting({ min: 1, max }))).toBe(limit);
  expect(LIAR.defaultLimit({ min: 1, max })).toBe(limit);
});

test("each step of How to play points at the guess that balances both sides", () => {
  let left = candidatesOf(roundOn(LIAR, 20, 7, fixed(20)));
  for (const { turn, aim, text } of HOW_TO_PLAY) {
    if (turn) left = LIAR.after(left, turn);
    if (aim)
      expect([balanced(left), text]).toEqual([
        expect.arrayContaining([aim]),
        expect.stringContaining(`${aim}.`),
      ]);
  }
});
