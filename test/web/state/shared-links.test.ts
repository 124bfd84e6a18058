import fc from "fast-check";
import { expect, test } from "vitest";
import { chosenLine } from "../../../src/core/modes/options.js";
import { isLoopback } from "../../../src/core/text/address.js";
import { hideNumber, revealNumber } from "../../../src/web/state/hidden-number.js";
import { challengeLink, readLink, toHash, toSharedHash } from "../../../src/web/state/link.js";
import { roundAt } from "../../support/games.js";

const shared = (hash) => toSharedHash(readLink(hash).value, "2026-01-01");

test.each([
  ["#game=magic&difficulty=standard&min=1&max=100", "#game=magic"],
  ["#seed=Friday.", "#seed=Friday%2E"],
  ["#seed=a/", "#seed=a%2F"],
  ["#seed=a_&coach", "#seed=a_&coach"],
  ["#seed=friday&round=4", "#seed=friday&round=4"],
  ["#difficulty=easy&max=10&seed=friday", "#max=10&seed=friday"],
  ["#difficulty=hard&coach", "#difficulty=hard&coach"],
  ["#game=classic&min=1&max=1,000&limit=10", "#game=classic"],
  ["#game=liar&max=50&limit=9", "#game=liar&max=50"],
  ["#step=1%2F8&min=0&max=1", "#step=1/8"],
  ["#game=reverse&min=1&max=20&liar", "#game=reverse&max=20&liar"],
  ["#game=daily&date=2026-01-01", "#game=daily&date=2026-01-01"],
])("%s is shared as %j", (hash, short) => {
  expect(shared(hash)).toBe(short);
});

// Shared links contain these codes. If a case fails, fix the program and not the expected code.
test.each([
  ["#number=+037", "#code=gaqyce", "37"],
  ["#step=1/8&min=-2&number=-1.5", "#step=1/8&min=-2&code=nrfqxqy", "-1 4/8"],
])("%s is shared as %s, which reads back as %s", (hash, coded, number) => {
  expect(shared(hash)).toBe(coded);
  expect(readLink(coded).value.options.number).toBe(number);
});

test("hideNumber gives only letters, and revealNumber decodes them unless they are truncated", () => {
  fc.assert(
    fc.property(fc.integer({ min: -1e12, max: 1e12 }), (number) => {
      expect(hideNumber(`${number}`)).toMatch(/^[a-z]{6,}$/);
      expect(revealNumber(hideNumber(`${number}`).slice(0, -1))).toBeUndefined();
      expect(revealNumber(hideNumber(`${number}`))).toBe(`${number}`);
    }),
  );
  expect(["", "g", "37", "nrfqx"].map(revealNumber)).toEqual(Array(4).fill(undefined));
});

test("isLoopback accepts localhost, 127.x.x.x and ::1, but not localhost.example", () => {
  const own = ["localhost", "game.localhost", "127.0.0.1", "127.8.0.1", "[::1]", "::1", "0.0.0.0"];
  expect([...own, "127.example", "localhost.example", "school.example"].filter(isLoopback)).toEqual(
    own,
  );
});

test("a link with both line and no-line follows the last one", () => {
  expect(chosenLine(readLink("#line&no-line&line").value.options)).toBe(true);
});

test.each([
  "#game=classic&min=5&max=50&limit=3&seed=a",
  "#game=liar&step=1/8&min=0&max=3&limit=20&seed=a",
])("a challenge link from %s has the same range, limit and seed", (hash) => {
  expect(toHash(challengeLink(roundAt(hash)))).toBe(hash);
});

test.each([
  ["#seed=friday?utm_source=news", { seed: "friday" }],
  ["#seed=friday?utm_source=news&utm_medium=mail&coach", { seed: "friday", coach: "" }],
  ["#seed=friday&amp;max=9&amp;amp;fbclid=x-1&gclid=2", { seed: "friday", max: "9" }],
  ["#seed=why?", { seed: "why?" }],
  ["#seed=why?gclid", { seed: "why?gclid" }],
])("the link %s, without trackers and HTML escapes, has the options %j", (hash, options) => {
  expect(readLink(hash).value.options).toEqual(options);
});

test("a link with any seed ends in a letter or a digit, and gives that seed back", () => {
  const pieces = fc.constantFrom("a", " ", ".", "*", "-", "_", "/", ")", "&amp;", "?utm_x=1", "é");
  fc.assert(
    fc.property(fc.array(pieces, { minLength: 1 }), (parts) => {
      const seed = `a${parts.join("")}`;
      const hash = toSharedHash({ mode: "magic", options: { seed } }, "2026-01-01");
      expect(hash).toMatch(/[a-z\d]$/i);
      expect(readLink(hash).value.options.seed).toBe(seed);
    }),
  );
});

test.each(["#round=2", "#seed=a&round=0", "#seed=a&round=x"])(
  "the link %s is refused for its round",
  (hash) => {
    expect(readLink(hash).cause).toBe("round");
  },
);
