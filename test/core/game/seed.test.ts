import fc from "fast-check";
import { expect, test } from "vitest";
import { contains } from "../../../src/core/game/range.js";
import { numberFromSeed, toReadableId } from "../../../src/core/game/seed.js";
import { anyRange } from "../../support/games.js";

// Shared seeds depend on these results. If a case fails, fix the code and not the numbers.
test.each([
  ["friday", 1, 100, 59],
  ["friday", 1, 1000, 553],
  ["friday/2", 1, 100, 88],
  ["friday", -20, 20, -18],
  ["friday", -1000000000000, 1000000000000, -881612898231],
  ["grösse 🎲", 1, 10000, 2525],
])("the seed %s on %d to %d gives %d", (seed, min, max, number) => {
  expect(numberFromSeed(seed, { min, max })).toBe(number);
});

test.each([
  ["friday", "  FriDay\t"],
  ["Straße", "STRASSE"],
  ["οδοσ", "ΟΔΟΣ"],
  ["caf\u00e9", "cafe\u0301"],
])("the seeds %s and %s give the same number", (one, other) => {
  const range = { min: 1, max: 1e12 };
  expect(numberFromSeed(one, range)).toBe(numberFromSeed(other, range));
});

test("any seed and range give a number inside that range", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), anyRange, (seed, range) => {
      expect(contains(range, numberFromSeed(seed, range))).toBe(true);
    }),
  );
});

test.each([10, 2e12])("20,000 seeds spread evenly over a range of %d numbers", (count) => {
  const range = { min: -count / 2, max: count / 2 - 1 };
  const tenths = Array(10).fill(0);
  for (let seed = 0; seed < 20_000; seed++) {
    tenths[Math.floor(((numberFromSeed(`${seed}`, range) - range.min) * 10) / count)] += 1;
  }
  const chiSquared = tenths.reduce((sum, seen) => sum + (seen - 2000) ** 2 / 2000, 0);
  // A fair draw exceeds this value in one run out of a thousand.
  expect(chiSquared).toBeLessThan(27.9);
});

test("the 256 byte values map evenly onto the 32 characters of a readable id", () => {
  const text = toReadableId(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  expect(new Set(text).size).toBe(32);
  for (const character of new Set(text)) expect(text.split(character)).toHaveLength(9);
});
