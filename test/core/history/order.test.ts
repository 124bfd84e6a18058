import { expect, test } from "vitest";
import { byTime, firstTry } from "../../../src/core/history/order.js";
import { TRUTHFUL, VARIANTS } from "../../../src/core/variants/variant.js";

const game = (id, time, puzzle) => ({ id, time, puzzle });

test("games are sorted by time, and then by id", () => {
  const ordered = [game("z", "08:00"), game("a", "09:00"), game("b", "09:00"), game("c", "09:00")];
  expect(ordered.toReversed().sort(byTime)).toEqual(ordered);
  expect(ordered.toSorted(byTime)).toEqual(ordered);
});

test("firstTry returns the puzzle's earliest game, in any order of the history", () => {
  const first = game("b", "09:00", "friday");
  const others = [
    game("a", "10:00", "friday"),
    game("c", "09:00", "friday"),
    game("d", "08:00", "monday"),
  ];
  for (const index of [0, 1, 2, 3]) {
    const entries = others
      .toSpliced(index, 0, first)
      .map((saved) => ({ saved, round: { variant: TRUTHFUL } }));
    expect(firstTry(entries, { date: "friday", variant: TRUTHFUL }).saved).toBe(first);
  }
});

test("firstTry tells a date's plain puzzle from its liar puzzle", () => {
  const entries = VARIANTS.map((variant, index) => ({
    saved: game("a", `0${index}:00`, "friday"),
    round: { variant },
  }));
  expect(VARIANTS.map((variant) => firstTry(entries, { date: "friday", variant }))).toEqual(
    entries,
  );
});
