import { expect, test } from "vitest";
import { readLine } from "../../../src/core/history/format.js";
import { savedGame } from "../../support/games.js";

const read = (game) => readLine(JSON.stringify(game));

test.each([
  [
    "damaged",
    [{ v: "1" }, { id: "" }, { time: "soon" }, { date: "2026-02-30" }, { game: "chess" }],
  ],
  [
    "damaged",
    [{ rules: null }, { rules: 7 }, { guesses: ["50"] }, { number: 2.5 }, { coached: 0 }],
  ],
  ["newer", [{ v: 2, guesses: "anything" }]],
  ["impossible", [{ number: 101 }, { guesses: [0, 25] }, { guesses: [25, 25] }, { guesses: [50] }]],
  ["impossible", [{ ended: "lost" }, { ended: "gave-up" }, { puzzle: "2026-01-01" }]],
  ["impossible", [{ rules: { min: 1, max: 100, limit: 1, canGiveUp: true } }]],
])("a line is %s with %j", (cause, changes) => {
  for (const change of changes) expect(read(savedGame(change))).toMatchObject({ cause });
});

test("a damaged line names its first wrong field", () => {
  expect(read(savedGame({ rules: { min: 1 }, ended: "?" }))).toMatchObject({ field: "rules" });
  expect(read(savedGame({ coached: undefined }))).toMatchObject({ field: "coached" });
});
