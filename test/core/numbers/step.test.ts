import fc from "fast-check";
import { expect, test } from "vitest";
import { ticks } from "../../../src/core/coach/number-line.js";
import { readTerms } from "../../../src/core/modes/setup.js";
import { GROUPED, PLAIN, stepText } from "../../../src/core/numbers/format.js";
import { readNumber } from "../../../src/core/numbers/read.js";
import { readStep } from "../../../src/core/numbers/step.js";
import { refusalText } from "../../../src/core/numbers/words.js";

/** The number as it is shown, or the refusal. `line` is the step, and then the ends if any. */
function shown(line, typed) {
  const [size, max, min] = line.split(" ");
  const { rules, step } = readTerms({ rules: {} }, { step: size, min, max }).value;
  const number = readNumber(typed, rules, step);
  return number.ok ? PLAIN.on(step).number(number.value) : refusalText(number, PLAIN);
}

test.each([
  ["0.1", "0.3", ["0.3", ".3", "0,3", ",3", "0.30", "3/10", " +0.3 ", "０．３", "٠٫٣"]],
  ["0.1", "0.5", ["1/2", "½", "1 / 2", "1⁄2", "¹⁄₂"]],
  ["0.1", "1.0", ["1", "1.", "1.000", "1,000", "7/7"]],
  ["0.1", "0.0", ["0", "-0", "0/3"]],
  ["0.01", "0.57", ["0.57", "57/100"]],
  ["0.01", "0.50", [".5"]],
  ["0.001 2", "1.125", ["1.125", "1,125", "1⅛"]],
  ["0.5 5 -5", "-0.5", ["-0.5", "−,5", "-1/2", "-½"]],
  ["0.5 2000 2", "1500.0", ["1,500", "1 500", "1,500.0", "1 500,0"]],
  ["0.25 200000", "100000.25", ["1,00,000.25", "100,000 1/4"]],
  ["1/8", "6/8", ["3/4", "0.75", "¾"]],
  ["1/8", "3/8", ["0.375"]],
  ["1/8 3", "1 3/8", ["1 3/8", "11/8", "1⅜", "1 ⅜", "1+3/8", "1.375"]],
  ["1/8 3 -3", "-1 4/8", ["-1 1/2", "-1½", "-1.5"]],
  ["1/3 2", "2", ["6/3"]],
])(
  "with the step and range %s, every listed spelling of %s is accepted",
  (line, number, spellings) => {
    for (const typed of spellings) expect(shown(line, typed), typed).toBe(number);
  },
);

test.each([
  ["0.1", "0.55", "0.55 is between 0.5 and 0.6."],
  ["0.1", "0.30000000000000000001", "is between 0.3 and 0.4."],
  ["0.1 1 -1", "-0.55", "-0.55 is between -0.6 and -0.5."],
  ["1/8", "1/3", "1/3 is between 2/8 and 3/8."],
  ["1/3", "0.33", "0.33 is between 0 and 1/3."],
  ["0.1", "5", "That is out of range. Type a number from 0.0 to 1.0, in steps of 0.1."],
  ["0.1", "1.05", "out of range"],
  ["0.1", "9".repeat(999), "out of range"],
  ["0.5 2000", "1,500", "could mean 1.5 or 1500.0."],
  ["0.1", "", "empty"],
  ...["1/0", ".", "/", "1/2/3", "1 000/8", "1 9/8", "1.000.000", "1e-1", "0.5.", "4²"].map(
    (typed) => ["1/8 9", typed, "not a number"],
  ),
])("with the step and range %s, %j is refused", (line, typed, words) => {
  expect(shown(line, typed)).toContain(words);
});

test("a step is accepted only if it divides 1 into 2 to 1,000 equal parts", () => {
  const steps = [".25", "0,1", "0.10", "0.001", "1/3", "2/16", "⅛", "1/1000"].map((typed) =>
    stepText(readStep(typed)),
  );
  expect(steps).toEqual(["0.25", "0.1", "0.10", "0.001", "1/3", "1/8", "1/8", "1/1000"]);
  expect(
    ["1", "0", "-0.1", "0.3", "2/3", "1/1001", "0.0001", "2", "", "x"].filter(readStep),
  ).toEqual([]);
});

const anyStep = fc
  .oneof(
    fc.integer({ min: 2, max: 1000 }).map((parts) => `1/${parts}`),
    fc.constantFrom(
      "0.5",
      "0.25",
      "0.2",
      "0.125",
      "0.1",
      "0.05",
      "0.01",
      "0.008",
      "0.001",
      "0.001953125",
    ),
  )
  .map(readStep);

test("with any step, formatting a number and parsing it gives the same number", () => {
  const widest = { min: -1e12, max: 1e12 };
  const anyNumber = fc.oneof(fc.integer(widest), fc.integer({ min: -3000, max: 3000 }));
  fc.assert(
    fc.property(anyStep, anyNumber, fc.constantFrom(PLAIN, GROUPED), (step, value, format) => {
      expect(readNumber(format.on(step).number(value), widest, step)).toEqual({ ok: true, value });
    }),
    { numRuns: 3000 },
  );
});

test("on a line of fractions, ticks fall on whole numbers and halves before smaller parts", () => {
  expect(ticks({ min: 0, max: 24 }, 4, 8)).toEqual([0, 8, 16, 24]);
  expect(ticks({ min: 0, max: 24 }, 7, 8)).toEqual([0, 4, 8, 12, 16, 20, 24]);
  expect(ticks({ min: 0, max: 100 }, 6, 100)).toEqual([0, 25, 50, 75, 100]);
  expect(ticks({ min: 0, max: 300 }, 6, 3)).toEqual([0, 60, 120, 180, 240, 300]);
});

test.each([
  ["-1 2/3", -5],
  ["–1 2/3", -5],
  ["-1+2/3", -1],
  ["−2 + 1/3", -5],
  ["1+2/3", 5],
])("on thirds, %s is %d steps from 0", (typed, steps) => {
  expect(readNumber(typed, { min: -9, max: 9 }, { parts: 3 }).value).toBe(steps);
});
