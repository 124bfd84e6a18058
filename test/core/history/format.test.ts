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
  ["damaged", [{ game: "liar" }, { v: 2, lie: -1 }, { v: 1.5 }]],
  [
    "impossible",
    [
      { v: 2, game: "liar" },
      { v: 2, lie: 0 },
      { v: 2, game: "liar", lie: 0 },
    ],
  ],
  [
    "impossible",
    [{ v: 2, game: "liar", lie: 0, rules: { min: 1, max: 1001, limit: 9, canGiveUp: true } }],
  ],
  [
    "damaged",
    [
      { v: 2, step: "0.3" },
      { v: 2, step: 0.1 },
    ],
  ],
  ["impossible", [{ v: 2, step: "0.1", game: "secret" }]],
  [
    "newer",
    [
      { v: 3, guesses: "anything" },
      { v: 2, game: "chess" },
    ],
  ],
  ["impossible", [{ number: 101 }, { guesses: [0, 25] }, { guesses: [25, 25] }, { guesses: [50] }]],
  ["impossible", [{ ended: "lost" }, { ended: "gave-up" }, { puzzle: "2026-01-01" }]],
  ["impossible", [{ rules: { min: 1, max: 100, limit: 1, canGiveUp: true } }]],
])("a saved game is refused as %s after each of the changes %j", (cause, changes) => {
  for (const change of changes) expect(read(savedGame(change))).toMatchObject({ cause });
});

test("the error for a damaged line names its first wrong field", () => {
  expect(read(savedGame({ rules: { min: 1 }, ended: "?" }))).toMatchObject({ field: "rules" });
  expect(read(savedGame({ coached: undefined }))).toMatchObject({ field: "coached" });
});

test("a lie field in a format 1 line is ignored", () => {
  expect(read(savedGame({ lie: 1 })).value.round.game.turns[0].answer).toBe("lower");
});

test("a saved game that ended in giving up is refused unless canGiveUp is true", () => {
  const gaveUp = (canGiveUp) =>
    savedGame({ rules: { min: 1, max: 100, canGiveUp }, guesses: [50], ended: "gave-up" });
  expect(read(gaveUp(true)).ok).toBe(true);
  expect(read(gaveUp(false))).toMatchObject({ cause: "impossible" });
});
