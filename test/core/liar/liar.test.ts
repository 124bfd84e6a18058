import fc from "fast-check";
import { expect, test } from "vitest";
import { dailyRules, dailySeed } from "../../../src/core/daily/puzzle.js";
import { makeGuess, startGame, status } from "../../../src/core/game/game.js";
import { numberFromSeed } from "../../../src/core/game/seed.js";
import { afterTurn, inOrder, liarCandidates, lieTurn } from "../../../src/core/liar/candidates.js";
import { deviousLiar, lieFromSeed, lyingHost } from "../../../src/core/liar/hosts.js";
import { reviewLiar } from "../../../src/core/liar/review.js";
import {
  bestGuesses,
  liarReach,
  liarWorstCase,
  positionOf,
} from "../../../src/core/liar/solver.js";
import { perfectGuess } from "../../../src/core/variants/board.js";
import cases from "../../fixtures/liar.json";

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** Plays the given guesses, and then perfectly if `finishes`. */
function play(rules, host, guesses, finishes = false) {
  let game = startGame(rules);
  const move = (guess) => (game = makeGuess(game, guess, () => host(game, guess)));
  for (const guess of guesses) if (status(game) === "playing") move(guess);
  while (finishes && status(game) === "playing") move(perfectGuess({ game, liar: true }));
  return game;
}

// A plain search. A position is the lies that each candidate has to spare, in order, and a guess
// is on a candidate or, at a half, in a gap between two.
const searched = new Map([["", 0]]);
const after = (spare, guess, side) =>
  spare.flatMap((lies, place) => {
    if (place === guess) return [];
    if (Math.sign(place - guess) === side) return [lies];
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

test("the solver matches a search over every guess, on all positions of up to 24 candidates", () => {
  for (const count of upTo(24)) {
    for (let left = 0; left <= count; left++) {
      for (let fitting = 0; left + fitting <= count; fitting++) {
        const places = [...Array(count).keys()];
        const fits = (place) => place >= left && place < left + fitting;
        const spare = places.map((place) => Number(fits(place)));
        const candidates = {
          fitting: places.filter(fits),
          needLie: places.filter((place) => !fits(place)),
        };
        expect(liarWorstCase(positionOf(candidates))).toBe(search(spare));
        expect(bestGuesses(candidates)).toEqual(
          places.filter((guess) => worstAfter(spare, guess) === search(spare)),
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
      const game = play(
        rules,
        lyingHost(number, lie),
        guesses.filter((guess) => guess !== number),
      );
      const open = upTo(rules.max).filter(
        (each) => !game.turns.some(({ guess }) => guess === each),
      );
      const contradicted = (each) =>
        game.turns.filter(({ guess, answer }) => each > guess !== (answer === "higher")).length;
      expect(liarCandidates(game)).toEqual({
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
      (lie) => play({ min: 1, max: 100 }, lyingHost(number, lie), [], true).turns.length,
    ),
  );
  expect(Math.max(...lengths)).toBe(10);
});

test("the devious liar adds every cost, keeps a candidate, and is never beaten early", () => {
  fc.assert(
    fc.property(anyGame, ({ rules, guesses }) => {
      const game = play(rules, deviousLiar, guesses, true);
      const cost = reviewLiar(game).reduce((sum, turn) => sum + turn.cost, 0);
      expect(game.turns.length).toBe(liarWorstCase([0, rules.max, 0]) + cost);
      expect(inOrder(liarCandidates(game))).toEqual([game.turns.at(-1).guess]);
    }),
  );
});

test("every guess is judged by its cost, a repeated one too", () => {
  const verdicts = (rules, guesses) =>
    reviewLiar(play(rules, lyingHost(rules.max, 0), guesses))
      .map(({ verdict }) => verdict)
      .join(" ");
  expect(verdicts({ min: 1, max: 100 }, [50, 50, 20])).toBe("best inaccurate wasted");
  expect(verdicts({ min: 1, max: 100 }, [10, 60, 60])).toBe("inaccurate best best");
  expect(verdicts({ min: 1, max: 100, limit: 10 }, [28])).toBe("mistake");
  expect(verdicts({ min: 1, max: 100, limit: 11 }, [28])).toBe("inaccurate");
  expect(verdicts({ min: 1, max: 100, limit: 9 }, [28])).toBe("inaccurate");
});

test("a hit is admitted on the turn of the lie", () => {
  expect(status(play({ min: 1, max: 9 }, lyingHost(5, 1), [5]))).toBe("won");
  const hit = afterTurn({ fitting: [4, 5], needLie: [6] }, { guess: 6, answer: "correct" });
  expect(inOrder(hit)).toEqual([6]);
});

// These are promises. If one fails, mend the code and not the number.
test("a seed gives its lie for ever", () => {
  expect(["friday", " FRIDAY ", "friday/2", "monday"].map(lieFromSeed)).toEqual([1, 1, 2, 1]);
});

test.each([
  ["2024-02-29", 123, 164, 8, 139, 6],
  ["2026-12-25", 628, 700, 9, 686, 6],
  ["2040-01-01", 375, 448, 9, 415, 4],
])(
  "the liar's %s is %d to %d in %d guesses, with the number %d and the lie at %d",
  (date, min, max, limit, number, lie) => {
    const puzzle = { date, liar: true };
    expect(dailyRules(puzzle)).toMatchObject({ min, max, limit });
    expect([
      numberFromSeed(dailySeed(puzzle), { min, max }),
      lieFromSeed(dailySeed(puzzle)),
    ]).toEqual([number, lie]);
  },
);

test("a daily liar's limit is its worst case, from 8 to 10", () => {
  const days = upTo(200).map((year) => dailyRules({ date: `${2000 + year}-01-01`, liar: true }));
  for (const { min, max, limit } of days) expect(liarWorstCase([0, max - min + 1, 0])).toBe(limit);
  expect(new Set(days.map(({ limit }) => limit))).toEqual(new Set([8, 9, 10]));
});

test("until it is told, the lie has one chance in four on each turn", () => {
  const lies = upTo(8000).map((seed) => lieFromSeed(`${seed}`));
  for (const turn of upTo(5)) {
    const untold = lies.filter((lie) => lie >= turn);
    expect(untold.filter((lie) => lie === turn).length / untold.length).toBeCloseTo(0.25, 1);
  }
});
