import fc from "fast-check";
import { expect, test } from "vitest";
import { compare } from "../../../src/core/compare/compare.js";
import { guessLine } from "../../../src/core/compare/lines.js";
import { entrantName, wrongLineText } from "../../../src/core/compare/words.js";
import { readSetup } from "../../../src/core/modes/setup.js";
import { PLAIN } from "../../../src/core/numbers/write.js";
import { applyMove, ending, startRound } from "../../../src/core/round/round.js";

function roundOf(options, mode = "magic") {
  const setup = readSetup(mode, options, "2026-01-01").value;
  return startRound(setup, setup.origin, {
    today: "2026-01-01",
    randomBytes: (count) => new Uint8Array(count),
  });
}

/** The line's name and guesses, or what is wrong with it. */
function read(line, options = { number: "43" }) {
  const subject = roundOf(options);
  const { entrants, wrong } = compare(line, subject, "guesses");
  const write = PLAIN.on(subject.step);
  if (wrong[0]) return wrongLineText(wrong[0], write);
  const { name, round } = entrants.find((entrant) => entrant.line === 1);
  return `${name}|${round.game.turns.map(({ guess }) => write.number(guess)).join("|")}`;
}

test.each([
  [
    "A",
    [
      "A 50 25 43",
      "  A   50\u00a025 43 ",
      "A: 50 25 43",
      "A 50, 25, 43",
      "A,50,25,43,,",
      "A;50;25;43;;",
      "A\t50\t25\t43\t\t",
      "A\t50 25 43",
      "A ５０ 25 43",
    ],
  ],
  ["", ["50 25 43", "\t50\t25\t43", "50,25,43", ",50,25,43"]],
  ["Mary Ann", ["Mary Ann 50 25 43", "Mary Ann\t50\t25\t43"]],
  ["Smith, Ann", ['"Smith, Ann",50,25,43', "Smith, Ann 50 25 43"]],
  ["Table 3", ["Table 3: 50 25 43", "Table 3\t50\t25\t43"]],
  ["Smith Jo", ["Smith\tJo\t50\t25\t43", "7\tSmith\tJo\t50\t25\t43"]],
  ["Ann", ["25/12/2026 10:31:02\tAnn\t50 25 43", "1. Ann 50 25 43", "Ann:\t50\t25\t43"]],
  ["7", ["7: 50 25 43", "7:\t50\t25\t43"]],
  ["5B", ["5B 50 25 43", "5B\t50\t25\t43"]],
  ["李明", ["李明 50 25 43"]],
  ["<b>x</b>", ["<b>x</b> 50 25 43"]],
])("reads the game of %j as people type and paste it", (name, lines) => {
  for (const line of lines) expect(read(line), line).toBe(`${name}|50|25|43`);
});

const EIGHTHS = { step: "1/8", max: "3", number: "11/8" };

test.each([
  ["A 0,5 0,2 0,1", { step: "0.1", number: "0.1" }, "A|0.5|0.2|0.1"],
  ['A,1,"0,5"', { step: "0.1", number: "0.5" }, "A|1.0|0.5"],
  ["A -5 .5", { step: "0.5", min: "-5", number: "0.5" }, "A|-5.0|0.5"],
  ["A\t1 1/2\t1\t1 3/8", EIGHTHS, "A|1 4/8|1|1 3/8"],
  ["A 1½ 11/8", EIGHTHS, "A|1 4/8|1 3/8"],
  ["A 5,000 1,000", { max: "10000", number: "1000" }, "A|5000|1000"],
  ["A 1 3/8", EIGHTHS, '"1 3/8" is ambiguous: it could be one guess or two'],
  ["A 5000 2 500", { max: "10000", number: "1" }, '"2 500" is ambiguous'],
  ["A 0.5 0.55", { step: "0.1", number: "0.1" }, "0.55 is between 0.5 and 0.6."],
  ["A 50 2S 43", undefined, 'Line 1, "A": The guess "2S": That is not a number.'],
  ["A\t50\t2S\t43", undefined, 'The guess "2S"'],
  ["A 50 250", undefined, '"250" is out of range'],
  ["A 43 50", undefined, "The game ended after 1 guess, so 50 cannot follow."],
  ["Absent", undefined, "It has no guesses."],
  [`A ${"1 ".repeat(600)}`, undefined, "too long"],
])("%j is read, or marked with its cause", (line, options, expected) => {
  expect(read(line, options)).toContain(expected);
});

test("games are sorted by guesses or by choices, with perfect play among them", () => {
  const text = "Lucky 43\n\nSlow 50 25 30 35 43\nOops 0\nQuit 50\nWild 90 43";
  const names = (order) =>
    compare(text, roundOf({ number: "43", max: "127" }), order).entrants.map(entrantName);
  expect(names("guesses")).toEqual(["Lucky", "Wild", "Slow", "Perfect play", "Quit"]);
  expect(names("choices")).toEqual(["Perfect play", "Lucky", "Wild", "Slow", "Quit"]);
  expect(compare(text, roundOf({ number: "43" }), "guesses").wrong).toMatchObject([
    { line: 4, name: "Oops" },
  ]);
});

test("the line that a pupil copies reads back as the same game, against any host", () => {
  const subjects = [
    roundOf({ number: "43" }),
    roundOf({ max: "1000000", min: "-1000", seed: "a" }),
    roundOf({ devious: "" }),
    roundOf(EIGHTHS),
    roundOf({ step: "0.5", min: "-2", max: "2000", seed: "a" }),
    roundOf({ seed: "friday" }, "liar"),
  ];
  const anyGame = fc.constantFrom(...subjects).chain((subject) => {
    const { min, max } = subject.game.rules;
    const guess = fc.oneof(fc.integer({ min, max }), fc.integer({ min, max: Math.min(max, 999) }));
    return fc.tuple(fc.constant(subject), fc.array(guess, { minLength: 1, maxLength: 8 }));
  });
  fc.assert(
    fc.property(anyGame, ([subject, guesses]) => {
      const played = guesses.reduce(
        (round, guess) => (ending(round) ? round : applyMove(round, guess)),
        subject,
      );
      const { entrants } = compare(`Ann ${guessLine(played)}`, subject, "guesses");
      expect(entrants.find(({ name }) => name === "Ann")?.round.game).toEqual(played.game);
    }),
  );
});
