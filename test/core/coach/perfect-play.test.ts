import { expect, test } from "vitest";
import { perfectPlay, winChance } from "../../../src/core/coach/perfect-play.js";
import { review } from "../../../src/core/coach/review.js";
import cases from "../../fixtures/perfect-play.json";
import { played } from "../../support/games.js";

const LARGEST = 300;
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

// An exhaustive search: try every first guess, and then play the best way on each side.
const total = [0];
const worst = [0];
const wins = [Array(11).fill(0)];
const totalAfter = (count, guess) => count + total[guess - 1] + total[count - guess];
for (const count of upTo(LARGEST)) {
  const over = (score) => upTo(count).map((guess) => score(guess - 1, count - guess));
  total[count] = Math.min(...upTo(count).map((guess) => totalAfter(count, guess)));
  worst[count] = 1 + Math.min(...over((below, above) => Math.max(worst[below], worst[above])));
  const winsWith = (left) =>
    1 + Math.max(...over((below, above) => wins[below][left - 1] + wins[above][left - 1]));
  wins[count] = [0, ...upTo(10).map(winsWith)];
}

test("the formulas match an exhaustive search for every size up to 300", () => {
  for (const count of upTo(LARGEST)) {
    const best = upTo(count).filter((guess) => totalAfter(count, guess) === total[count]);
    const formulas = perfectPlay({ min: 1, max: count });
    expect(formulas).toMatchObject({ totalGuesses: total[count], worstCase: worst[count] });
    expect(upTo(formulas.best.max).slice(formulas.best.min - 1)).toEqual(best);
    for (const left of upTo(10)) expect(winChance(count, left)).toBe(wins[count][left] / count);
  }
});

test("the cost and verdict of every first guess match the exhaustive search", () => {
  for (const count of upTo(LARGEST)) {
    const judged = upTo(count).map(
      (guess) => review(played({ min: 1, max: count }, 1, [guess])).turns[0],
    );
    const costs = upTo(count).map((guess) => (totalAfter(count, guess) - total[count]) / count);
    const verdicts = costs.map((cost) => {
      if (cost === 0) return "best";
      return cost < 0.1 ? "good" : cost < 0.5 ? "inaccurate" : "mistake";
    });
    expect(judged.map(({ cost }) => cost)).toEqual(costs);
    expect(judged.map(({ verdict }) => verdict)).toEqual(verdicts);
  }
});

test.each(cases.sizes)(
  "$candidates candidates have the fixture's total, worst case and best guesses",
  ({ candidates, totalGuesses, worstCase, best }) => {
    const band = { min: best[0], max: best[1] };
    expect(perfectPlay({ min: 1, max: candidates })).toMatchObject({
      totalGuesses,
      worstCase,
      best: band,
    });
  },
);

test("the formulas stay exact past 32 bits", () => {
  for (const count of [2 ** 31, 2 ** 32 - 1, 2 ** 32, 2 ** 40 - 1, 2 ** 40, 2e12 + 1]) {
    const bits = BigInt(count.toString(2).length);
    const formulas = perfectPlay({ min: -1e12, max: count - 1e12 - 1 });
    expect(formulas.worstCase).toBe(Number(bits));
    expect(BigInt(formulas.totalGuesses)).toBe((BigInt(count) + 1n) * bits - 2n ** bits + 1n);
  }
});

test("on 5 to 5 with a limit, the best guesses are { min: 5, max: 5 }, with no other field", () => {
  expect(perfectPlay({ min: 5, max: 5, limit: 3 }).best).toEqual({ min: 5, max: 5 });
});
