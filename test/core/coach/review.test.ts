import fc from "fast-check";
import { expect, test } from "vitest";
import { reviewScales, ticks } from "../../../src/core/coach/number-line.js";
import { perfectPlay } from "../../../src/core/coach/perfect-play.js";
import { costliest, review } from "../../../src/core/coach/review.js";
import { oddsText } from "../../../src/core/coach/words.js";
import { candidates } from "../../../src/core/game/game.js";
import { contains, size } from "../../../src/core/game/range.js";
import { PLAIN } from "../../../src/core/numbers/format.js";
import { reportFor } from "../../../src/core/report/report.js";
import { judgedTurns, viewOf } from "../../../src/core/variants/board.js";
import { anyGame, anyRange, boardOf, played } from "../../support/games.js";

const everyGame = (check) =>
  fc.assert(
    fc.property(anyGame, ({ range, number, guesses }) => check(played(range, number, guesses))),
  );

test("in any game's review, guessCount + parRemaining equals par + cost - luck", () => {
  everyGame((game) => {
    const { guessCount, parRemaining, par, cost, luck, turns } = review(game);
    expect(guessCount + parRemaining).toBeCloseTo(par + cost - luck, 9);
    expect(judgedTurns(boardOf(game))).toMatchObject(turns.map(({ luck, ...judged }) => judged));
  });
});

const reportOf = (game) =>
  reportFor({ ...boardOf(game), origin: { kind: "number", number: candidates(game).min } }, PLAIN);
const reviewLastTurn = (game) => review(game).turns.at(-1);

test("in any summary's text, the rounded par, cost and luck add up to the guesses made", () => {
  everyGame((game) => {
    const text = reportOf(game).summary.replace(/(almost )?nothing/g, "0");
    const shown = (before) => Number(new RegExp(`${before}(\\d+(\\.\\d+)?)`).exec(text)?.[1] ?? 0);
    const sum =
      shown("takes ") + shown("choices added ") + shown("Luck added ") - shown("saved you ");
    expect(sum).toBeCloseTo(shown("made ") + shown("about "), 9);
  });
});

test("the luck that a review's rows saved or added is the luck of its summary", () => {
  const saved = (text) => {
    const [, way, amount = 0] = /(saved|added)(?: you)? ([\d.]+)\.?$/.exec(text) ?? [];
    return Number.parseFloat(amount) * (way === "added" ? -1 : 1);
  };
  fc.assert(
    fc.property(anyGame, fc.integer({ min: 1, max: 15 }), ({ range, number, guesses }, limit) => {
      const { rows, summary } = reportOf(played({ ...range, limit }, number, guesses));
      const total = rows.reduce((sum, { figures }) => sum + saved(new Map(figures).get("Luck")), 0);
      // Each figure is rounded, the summary's to as little as one decimal place.
      expect(Math.abs(total - saved(summary))).toBeLessThan(0.13);
    }),
  );
});

test('on the widest range, a guess just outside the best guesses is "good", not "best"', () => {
  const range = { min: -1e12, max: 1e12 };
  const { min, max } = perfectPlay(range).best;
  const verdicts = [min - 1, min, max, max + 1].map(
    (guess) => reviewLastTurn(played(range, 0, [guess])).verdict,
  );
  expect(verdicts).toEqual(["good", "best", "best", "good"]);
});

test("on 1 to 1000, 488 is a mistake with a limit of 10, but 450 is good with 9 or 11", () => {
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

test("the zoomed view contains the candidates, and is at most 4 times their size or 10", () => {
  everyGame((game) => {
    const [view, possible] = [viewOf(boardOf(game)), candidates(game)];
    expect(contains(view, possible.min) && contains(view, possible.max)).toBe(true);
    expect(contains(game.rules, view.min) && contains(game.rules, view.max)).toBe(true);
    if (game.turns.at(-1)?.answer === "correct") return;
    expect(size(view)).toBeLessThanOrEqual(Math.max(10, size(possible) * 4));
  });
});

test("the ticks for 1 to 100 are multiples of 20, and ticks never leave the view", () => {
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
])("on 1 to %d, the guess %d costs %d and gets the verdict %s", (max, guess, cost, verdict) => {
  expect(reviewLastTurn(played({ min: 1, max }, max, [guess]))).toMatchObject({ cost, verdict });
});

test("the costliest turn is the earlier of two that tie, and none if nothing cost anything", () => {
  const turns = [0.1, 0.5, 0, 0.5].map((cost) => ({ cost }));
  expect(costliest(turns)).toBe(turns[1]);
  expect(costliest([{ cost: 0 }])).toBeUndefined();
});

test("a review zooms in when a bar is under 1/25 of its scale, but never on 1 to 1000", () => {
  const bars = (...sizes) => sizes.map((max) => ({ min: 1, max }));
  const scales = (max, ...sizes) => reviewScales({ min: 1, max }, bars(...sizes)).map(size);
  expect(scales(2000, 2000, 80, 79, 1)).toEqual([2000, 2000, 158, 158]);
  expect(scales(1000, 1000, 1)).toEqual([1000, 1000]);
});
