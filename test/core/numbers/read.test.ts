import fc from "fast-check";
import { expect, test } from "vitest";
import { parseGuess } from "../../../src/core/index.js";
import { readDifficulty } from "../../../src/core/modes/difficulty.js";
import { readInteger } from "../../../src/core/numbers/read.js";
import { isQuit } from "../../../src/core/text/typed.js";

const RANGE = { min: 1, max: 10_000 };

test.each([
  [42, ["42", " 42 ", "42\r", "\ufeff42", "042", "+42", "４２", "٤٢", "४२", "𝟜𝟚", "\u200f42"]],
  [8, ["08", `${"0".repeat(999)}8`, `${"𝟘".repeat(999)}8`]],
  [1000, ["1,000", "1 000", "1_000", "1'000", "1\u202f000", "١٬٠٠٠"]],
  [10_000, ["10,000"]],
  [1_000_000, ["1,000,000", "1.000.000"]],
  [100_000, ["1,00,000", "१,००,०००"]],
  [1_234_567, ["12,34,567"]],
  [-123_456_789, ["-12,34,56,789"]],
  [-5, ["-5", "−5", "－５", "–5", "‑5", "—5"]],
  [0, ["-0"]],
])("every listed spelling of %d is read as that number", (value, spellings) => {
  for (const typed of spellings) expect(readInteger(typed), typed).toEqual({ ok: true, value });
});

test.each([
  ["empty", ["", "   "]],
  [
    "not-a-number",
    [
      "abc",
      "42abc",
      "1e2",
      "0x10",
      "4 2",
      "\x1b[2J",
      "1,000 000",
      "--5",
      "4²",
      "1,00,00",
      "123,45,678",
      "1,000,00,000",
      "-",
    ],
  ],
  ["not-whole", ["4.5", "4,5", "0,500", "1,00", "42.0", ".5", "1/2", "1,000.5"]],
  ["ambiguous", ["1.000", "2.500"]],
  ["out-of-range", ["0", "-5", "10001", "99999999999999999999", "9".repeat(1000)]],
  ["too-long", [`${"0".repeat(1000)}8`, `8${" ".repeat(1000)}`]],
])("bad input is refused with the cause %s", (cause, texts) => {
  for (const typed of texts) expect(parseGuess(typed, RANGE), typed).toMatchObject({ cause });
});

test("reads every number in the digits of every numbering system", () => {
  const systems = Intl.supportedValuesOf("numberingSystem").filter((name) => name !== "hanidec");
  const anyNumber = fc.integer({ min: 0, max: 1e12 });
  fc.assert(
    fc.property(anyNumber, fc.constantFrom(...systems), (value, numberingSystem) => {
      const typed = value.toLocaleString("en", { numberingSystem });
      expect(readInteger(typed)).toEqual({ ok: true, value });
    }),
  );
});

test("any accepted text gives a number with the same digits and sign as were typed", () => {
  const typing = fc.string({ unit: fc.constantFrom(..."00112359,. _-+e"), maxLength: 9 });
  fc.assert(
    fc.property(typing, (typed) => {
      const parsed = readInteger(typed);
      fc.pre(parsed.ok);
      const digits = Number(typed.replace(/\D/g, ""));
      expect(parsed.value).toBe(typed.includes("-") ? 0 - digits : digits);
      expect(typed.trim()).not.toMatch(/e|\d[,. _](\d|\d{4,})(\D|$)|\d[,. _]\d\d(?![\d,])/);
    }),
  );
});

test("the error message for input with control characters is plain ASCII", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (typed) => {
      expect(parseGuess(`\x07${typed}`, RANGE).message).toMatch(/^[ -~]+$/);
    }),
  );
});

test('" QUIT " means quit, but "q" followed by 1,000 spaces does not', () => {
  expect(isQuit(" QUIT ")).toBe(true);
  expect(isQuit(`q${" ".repeat(1000)}`)).toBe(false);
});

test("a difficulty is read from its menu number, its name or an unambiguous prefix", () => {
  const names = ["1", "４", "HARD", " s ", "ea", "Ex", "e", "75", "0", "", "easyy"].map(
    (typed) => readDifficulty(typed)?.name ?? "?",
  );
  expect(names.join(" ")).toBe("easy expert hard standard easy expert ? ? ? ? ?");
});
