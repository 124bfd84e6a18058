import fc from "fast-check";
import { expect, test } from "vitest";
import { reviewScales, ticks } from "../../../src/core/coach/number-line.js";
import { perfectPlay } from "../../../src/core/coach/perfect-play.js";
import { costliest, review } from "../../../src/core/coach/review.js";
import { oddsText, summaryText } from "../../../src/core/coach/words.js";
import { candidates } from "../../../src/core/game/game.js";
import { contains, size } from "../../../src/core/game/range.js";
import { PLAIN } from "../../../src/core/numbers/format.js";
import { judgedTurns, viewOf } from "../../../src/core/variants/board.js";
import { anyGame, anyRange, boardOf, played } from "../../support/games.js";

const everyGame = (check) =>
  fc.assert(
    fc.property(anyGame, ({ range, number, guesses }) => check(played(range, number, guesses))),
  );

test("guesses + par remaining = par + cost - luck", () => {
  everyGame((game) => {
    const { guessCount, parRemaining, par, cost, luck, turns } = review(game);
    expect(guessCount + parRemaining).toBeCloseTo(par + cost - luck, 9);
    expect(judgedTurns(boardOf(game))).toMatchObject(turns.map(({ luck, ...judged }) => judged));
  });
});

const reviewLastTurn = (game) => review(game).turns.at(-1);

test("the rounded figures in any game's summary add up to its guesses", () => {
  everyGame((game) => {
    const text = summaryText(review(game), PLAIN).replace(/(almost )?nothing/g, "0");
    const shown = (before) => Number(new RegExp(`${before}(\\d+(\\.\\d+)?)`).exec(text)?.[1] ?? 0);
    const sum =
      shown("takes ") + shown("choices added ") + shown("Luck added ") - shown("saved you ");
    expect(sum).toBeCloseTo(shown("made ") + shown("about "), 9);
  });
});

test("one step outside the band is never best, even where it costs a trillionth", () => {
  const range = { min: -1e12, max: 1e12 };
  const { min, max } = perfectPlay(range).best;
  const verdicts = [min - 1, min, max, max + 1].map(
    (guess) => reviewLastTurn(played(range, 0, [guess])).verdict,
  );
  expect(verdicts).toEqual(["good", "best", "best", "good"]);
});

test("giving away a certain win is a mistake, but only when the win was certain", () => {
  const first = (limit, guess) => reviewLastTurn(played({ min: 1, max: 1000, limit }, 1, [guess]));
  expect(first(10, 488)).toMatchObject({ verdict: "mistake", gaveAwayWin: true });
  expect(first(10, 489)).toMatchObject({ verdict: "best", gaveAwayWin: false });
  expect(first(11, 450)).toMatchObject({ verdict: "good", gaveAwayWin: false });
  expect(first(9, 450)).toMatchObject({ verdict: "good", gaveAwayWin: false });
});

test("a limit gets a warning only if it is too small for a sure win", () => {
  expect(oddsText({ min: 1, max: 100, limit: 7 }, 7, false, PLAIN)).toBeUndefined();
  expect(oddsText({ min: 1, max: 100, limit: 6 }, 7, false, PLAIN)).toContain("some luck");
  expect(oddsText({ min: 1, max: 100, limit: 6 }, 7, true, PLAIN)).toContain("Nobody can win");
});

test("the zoomed line holds the candidates, large enough to see, and stays in the range", () => {
  everyGame((game) => {
    const [view, possible] = [viewOf(boardOf(game)), candidates(game)];
    expect(contains(view, possible.min) && contains(view, possible.max)).toBe(true);
    expect(contains(game.rules, view.min) && contains(game.rules, view.max)).toBe(true);
    if (game.turns.at(-1)?.answer === "correct") return;
    expect(size(view)).toBeLessThanOrEqual(Math.max(10, size(possible) * 4));
  });
});

test("ticks are round numbers in view", () => {
  expect(ticks({ min: 1, max: 100 }, 5)).toEqual([20, 40, 60, 80, 100]);
  fc.assert(
    fc.property(anyRange, (view) => {
      expect(ticks(view, 8).length).toBeLessThanOrEqual(8);
      expect(ticks(view, 8).every((tick) => contains(view, tick))).toBe(true);
    }),
  );
});

test.each([
  [21, 6, 2 / 21, "good"],
  [10, 3, 0.1, "inaccurate"],
  [6, 1, 3 / 6, "mistake"],
  [29, 4, 14 / 29, "inaccurate"],
])(
  "on 1 to %d, %d costs %d and is %s: a threshold belongs to the worse verdict",
  (max, guess, cost, verdict) => {
    expect(reviewLastTurn(played({ min: 1, max }, max, [guess]))).toMatchObject({ cost, verdict });
  },
);

test("the costliest turn is the earlier of two that tie, and none if nothing cost anything", () => {
  const turns = [0.1, 0.5, 0, 0.5].map((cost) => ({ cost }));
  expect(costliest(turns)).toBe(turns[1]);
  expect(costliest([{ cost: 0 }])).toBeUndefined();
});

test("a review's bar zooms in once it is under a 25th of its scale, but never on 1 to 100", () => {
  const bars = (...sizes) => sizes.map((max) => ({ min: 1, max }));
  const scales = (max, ...sizes) => reviewScales({ min: 1, max }, bars(...sizes)).map(size);
  expect(scales(1000, 1000, 40, 39, 1)).toEqual([1000, 1000, 78, 78]);
  expect(scales(100, 100, 1)).toEqual([100, 100]);
});
