import fc from "fast-check";
import { expect, test } from "vitest";
import { totalCost } from "../../../src/core/coach/review.js";
import { dailyRules, dailySeed } from "../../../src/core/daily/puzzle.js";
import { allFitting } from "../../../src/core/game/candidates.js";
import { status } from "../../../src/core/game/game.js";
import { numbersIn, sortedNonEmpty } from "../../../src/core/game/range.js";
import { numberFromSeed } from "../../../src/core/game/seed.js";
import { lieTurn } from "../../../src/core/liar/candidates.js";
import { deviousLiar, lieFromSeed, lyingHost } from "../../../src/core/liar/hosts.js";
import { liarBestBand, liarReach, liarWorstCase } from "../../../src/core/liar/solver.js";
import {
  candidatesOf,
  judgedTurns,
  withGuesses,
  worstCaseOf,
} from "../../../src/core/variants/board.js";
import { LIAR } from "../../../src/core/variants/variant.js";
import cases from "../../fixtures/liar.json";
import { boardAfter } from "../../support/games.js";

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

const play = (...given) => boardAfter(LIAR, ...given);
const listed = ({ fitting, needLie }) => ({
  fitting: numbersIn(fitting),
  needLie: needLie.flatMap(numbersIn),
});

// A brute-force search. A position lists how many lies each candidate has to spare. A guess is a
// candidate's index, or a half such as 1.5 for the gap between two candidates.
const searched = new Map([["", 0]]);
const after = (spare, guess, side) =>
  spare.flatMap((lies, index) => {
    if (index === guess) return [];
    if (Math.sign(index - guess) === side) return [lies];
    return lies > 0 ? [0] : [];
  });
function worstAfter(spare, guess) {
  const outcomes = [after(spare, guess, 1), after(spare, guess, -1)];
  if (outcomes.some((outcome) => outcome.join() === spare.join())) return Infinity;
  return 1 + Math.max(...outcomes.map(search));
}
function search(spare) {
  const key = spare.join();
  if (!searched.has(key)) {
    const guesses = upTo(spare.length * 2 + 1).map((step) => step / 2 - 1);
    searched.set(key, Math.min(...guesses.map((guess) => worstAfter(spare, guess))));
  }
  return searched.get(key);
}

test("the solver matches a brute-force search on all positions of up to 24 candidates", () => {
  for (const count of upTo(24)) {
    for (let left = 0; left <= count; left++) {
      for (let fitting = 0; left + fitting <= count; fitting++) {
        const indexes = [...Array(count).keys()];
        const fits = (index) => index >= left && index < left + fitting;
        const spare = indexes.map((index) => Number(fits(index)));
        const candidates = {
          fitting: { min: left, max: left + fitting - 1 },
          needLie: sortedNonEmpty([
            { min: 0, max: left - 1 },
            { min: left + fitting, max: count - 1 },
          ]),
        };
        expect(liarWorstCase(candidates)).toBe(search(spare));
        expect(numbersIn(liarBestBand(candidates))).toEqual(
          indexes.filter((guess) => worstAfter(spare, guess) === search(spare)),
        );
      }
    }
  }
});

test.each(Object.entries(cases.reach))("%s guesses can search %d numbers", (guesses, count) => {
  expect(liarReach(Number(guesses))).toBe(count);
});

const anyGame = fc.integer({ min: 1, max: 40 }).chain((max) =>
  fc.record({
    rules: fc.constant({ min: 1, max }),
    number: fc.integer({ min: 1, max }),
    lie: fc.nat(8),
    guesses: fc.array(fc.integer({ min: 1, max }), { maxLength: 10 }),
  }),
);

test("the candidates are the numbers, not yet guessed, that contradict at most one answer", () => {
  fc.assert(
    fc.property(anyGame, ({ rules, number, lie, guesses }) => {
      const board = play(
        rules,
        lyingHost(number, lie),
        guesses.filter((guess) => guess !== number),
      );
      const { game } = board;
      const open = upTo(rules.max).filter(
        (each) => !game.turns.some(({ guess }) => guess === each),
      );
      const contradicted = (each) =>
        game.turns.filter(({ guess, answer }) => each > guess !== (answer === "higher")).length;
      expect(listed(candidatesOf(board))).toEqual({
        fitting: open.filter((each) => contradicted(each) === 0),
        needLie: open.filter((each) => contradicted(each) === 1),
      });
      expect(lieTurn(game, number)).toBe(lie <= game.turns.length ? lie : 0);
    }),
  );
});

test("perfect play finds every number of 1 to 100 within ten guesses, wherever the lie is", () => {
  const lengths = upTo(100).flatMap((number) =>
    [0, ...upTo(10)].map(
      (lie) => play({ min: 1, max: 100 }, lyingHost(number, lie), [], true).game.turns.length,
    ),
  );
  expect(Math.max(...lengths)).toBe(10);
});

test("a game against the devious liar lasts the worst case plus the cost of its guesses", () => {
  fc.assert(
    fc.property(anyGame, ({ rules, guesses }) => {
      const board = play(rules, deviousLiar, guesses, true);
      const { turns } = board.game;
      expect(turns.length).toBe(worstCaseOf(board) + totalCost(judgedTurns(board)));
      expect(candidatesOf(board)).toMatchObject({
        min: turns.at(-1).guess,
        max: turns.at(-1).guess,
      });
    }),
  );
});

test("against the liar, a repeat can be best, and losing a sure win is a mistake", () => {
  const verdicts = (rules, guesses) =>
    judgedTurns(play(rules, lyingHost(rules.max, 0), guesses))
      .map(({ verdict }) => verdict)
      .join(" ");
  expect(verdicts({ min: 1, max: 100 }, [50, 50, 20])).toBe("best inaccurate wasted");
  expect(verdicts({ min: 1, max: 100 }, [10, 60, 60])).toBe("inaccurate best best");
  expect(verdicts({ min: 1, max: 100, limit: 10 }, [28])).toBe("mistake");
  expect(verdicts({ min: 1, max: 100, limit: 11 }, [28])).toBe("inaccurate");
  expect(verdicts({ min: 1, max: 100, limit: 9 }, [28])).toBe("inaccurate");
});

test("a right guess wins, even on the turn when the host was going to lie", () => {
  expect(status(play({ min: 1, max: 9 }, lyingHost(5, 1), [5]).game)).toBe("won");
  const hit = candidatesOf(play({ min: 1, max: 9 }, lyingHost(6, 1), [4, 6]));
  expect(listed(hit)).toEqual({ fitting: [], needLie: [6] });
});

// Shared seeds depend on these results. If a case fails, fix the code and not the numbers.
test("known seeds always put the lie on the same turn", () => {
  expect(["friday", " FRIDAY ", "friday/2", "monday"].map(lieFromSeed)).toEqual([1, 1, 2, 1]);
});

test.each([
  ["2024-02-29", 123, 164, 8, 139, 6],
  ["2026-12-25", 628, 700, 9, 686, 6],
  ["2040-01-01", 375, 448, 9, 415, 4],
])(
  "the liar puzzle of %s is %d to %d in %d guesses, with the number %d and the lie on turn %d",
  (date, min, max, limit, number, lie) => {
    const puzzle = { date, variant: LIAR };
    expect(dailyRules(puzzle)).toMatchObject({ min, max, limit });
    expect([
      numberFromSeed(dailySeed(puzzle), { min, max }),
      lieFromSeed(dailySeed(puzzle)),
    ]).toEqual([number, lie]);
  },
);

test("a daily liar's limit is its worst case, from 8 to 10", () => {
  const days = upTo(200).map((year) => dailyRules({ date: `${2000 + year}-01-01`, variant: LIAR }));
  for (const { min, max, limit } of days)
    expect(liarWorstCase(allFitting({ min, max }))).toBe(limit);
  expect(new Set(days.map(({ limit }) => limit))).toEqual(new Set([8, 9, 10]));
});

test("over 8,000 seeds, a lie not yet told falls on each turn one time in four", () => {
  const lies = upTo(8000).map((seed) => lieFromSeed(`${seed}`));
  for (const turn of upTo(5)) {
    const untold = lies.filter((lie) => lie >= turn);
    expect(untold.filter((lie) => lie === turn).length / untold.length).toBeCloseTo(0.25, 1);
  }
});

test("when both answers are equally hard, the devious liar says higher", () => {
  expect(deviousLiar(5, allFitting({ min: 1, max: 9 }), 1)).toBe("higher");
});

test("when both answers have the same worst case, the devious liar keeps more candidates", () => {
  const answer = (first, second) =>
    withGuesses(
      play({ min: 1, max: 100 }, () => first, [50]),
      deviousLiar,
      [second],
    ).game.turns[1].answer;
  expect([answer("higher", 75), answer("lower", 25)]).toEqual(["lower", "higher"]);
});
