// Checks each claim of a verdict against its position, by trying every guess.

import fc from "fast-check";
import { expect, test } from "vitest";
import { totalGuesses } from "../../../src/core/coach/perfect-play.js";
import { allFitting, candidateCount, isCandidate } from "../../../src/core/game/candidates.js";
import { contains, numbersIn, size } from "../../../src/core/game/range.js";
import { liarCost } from "../../../src/core/liar/review.js";
import { HOW_TO_PLAY, methodText } from "../../../src/core/liar/words.js";
import { PLAIN } from "../../../src/core/numbers/format.js";
import { reportFor } from "../../../src/core/report/report.js";
import { hintFor, isStuck, tipFor, verdictFor } from "../../../src/core/report/words.js";
import { applyMove, ending, startRound } from "../../../src/core/round/round.js";
import { candidatesOf, judgedTurns } from "../../../src/core/variants/board.js";
import { LIAR, TRUTHFUL } from "../../../src/core/variants/variant.js";
import { emptyEnvironment, roundAt } from "../../support/games.js";

const WORLD = { today: "2026-01-01", randomBytes: (count) => new Uint8Array(count) };
const DEVIOUS = { kind: "devious" };
const fixed = (number, lie = 0) => ({ kind: "number", number, lie });

function roundOn(variant, max, limit, origin, guesses = []) {
  const setup = { mode: "magic", coach: true, variant, rules: { min: 1, max, limit } };
  return guesses.reduce(applyMove, startRound(setup, origin, WORLD));
}

const MIDDLE = "Aim for the middle of what is left.";
const RULE = "A solid number counts as three dotted ones. Guess where both sides weigh the same.";

test.each([
  [TRUTHFUL, 100, undefined, fixed(20), [30], `Good. ${MIDDLE}`],
  [TRUTHFUL, 100, undefined, fixed(20), [30, 5], `So-so. ${MIDDLE}`],
  [TRUTHFUL, 1000, 10, fixed(2), [418], `Mistake. 418 put the win at risk. ${MIDDLE}`],
  [TRUTHFUL, 100, undefined, DEVIOUS, [30], `Mistake. 30 added a turn. ${MIDDLE}`],
  [TRUTHFUL, 16, undefined, DEVIOUS, [1], "Best guess!"],
  [TRUTHFUL, 100, 3, fixed(10), [50, 25, 1], "Best guess!"],
  [TRUTHFUL, 100, 3, fixed(10), [50, 25, 30], "Wasted. 30 was already out."],
  [TRUTHFUL, 100, 7, fixed(2), [2], "Lucky! That was not the safest guess."],
  [
    LIAR,
    15,
    6,
    fixed(3),
    [8, 2],
    "Mistake. 2 put the win at risk. That position needed more than the rule of thumb.",
  ],
  [LIAR, 100, 10, fixed(42), [2], "Mistake. 2 put the win at risk."],
  [LIAR, 100, 12, fixed(42, 1), [50, 75, 62, 56], `So-so. ${RULE}`],
  [
    LIAR,
    100,
    20,
    fixed(42, 1),
    [50, 50, 51, 1],
    "So-so. Count the numbers that are left, and aim for the middle one.",
  ],
])(
  "the last guess of game %# gets its verdict's text",
  (variant, max, limit, origin, guesses, text) => {
    expect(verdictFor(roundOn(variant, max, limit, origin, guesses), PLAIN).text).toBe(text);
  },
);

test("a best last guess costs nothing, and the devious host's costs are whole turns", () => {
  const costs = (...game) => judgedTurns(roundOn(TRUTHFUL, ...game)).map(({ cost }) => cost);
  expect(costs(100, 3, fixed(1), [50, 25, 1])).toEqual([0, 0, 0]);
  expect(costs(16, undefined, DEVIOUS, [1, 2, 2])).toEqual([0, 1, 1]);
});

test("a loss that gave away a sure win names that guess, though another cost more", () => {
  const lost = roundOn(TRUTHFUL, 15, 4, fixed(15), [7, 8, 8, 9]);
  expect(tipFor(lost, PLAIN)).toBe(
    "On turn 1, 7 gave away a sure win. The middle was 8. A guess in the middle rules out half. That way, 4 guesses are always enough for 1 to 15.",
  );
  expect(reportFor(lost, PLAIN).risks).toEqual(["On turn 1, 7 gave away a sure win."]);
});

test("of two guesses that put the win at risk, only the later is said to have lost it", () => {
  expect(reportFor(roundOn(TRUTHFUL, 15, 4, fixed(6), [7, 1, 2, 3]), PLAIN).risks).toEqual([
    "On turn 1, 7 put the win at risk.",
    "On turn 2, 1 gave away a sure win.",
  ]);
});

test("a lucky hit is not said to have put the win at risk", () => {
  expect(reportFor(roundOn(TRUTHFUL, 15, 4, fixed(1), [1]), PLAIN).risks).toEqual([]);
});

const outcomes = (round, guess) =>
  ["lower", "higher"].map((answer) => round.variant.after(candidatesOf(round), { guess, answer }));
const worstAfter = (round, guess) =>
  Math.max(...outcomes(round, guess).map(round.variant.worstCase));

/** Scores a guess by what matters in its position. A lower score is better. */
function badness(round, guess) {
  const { turns, rules } = round.game;
  if (turns.length + 1 === rules.limit) return isCandidate(candidatesOf(round), guess) ? 0 : 1;
  if (round.variant.liar || round.origin.kind === "devious") return worstAfter(round, guess);
  return outcomes(round, guess).reduce((sum, left) => sum + totalGuesses(size(left)), 0);
}

const namedIn = (text) =>
  Array.from(text.matchAll(/(\d+)(?: to (\d+))?/g)).flatMap(([, min, max = min]) =>
    numbersIn({ min: Number(min), max: Number(max) }),
  );

const anyMoves = fc.record({
  variant: fc.constantFrom(TRUTHFUL, LIAR),
  max: fc.integer({ min: 1, max: 40 }),
  limit: fc.option(fc.integer({ min: 1, max: 9 }), { nil: undefined }),
  isDevious: fc.boolean(),
  lie: fc.nat(4),
  picks: fc.array(fc.nat(999), { minLength: 8, maxLength: 12 }),
});

/** Calls `check` with the round before and after each guess of many random games. */
function everyMove(check) {
  const play = ({ variant, max, limit, isDevious, lie, picks }) => {
    const [number, ...guesses] = picks.map((pick) => 1 + (pick % max));
    const origin = isDevious ? DEVIOUS : fixed(number, variant.liar ? lie : 0);
    let round = roundOn(variant, max, limit, origin);
    for (const guess of guesses) {
      if (ending(round)) return;
      const before = round;
      round = applyMove(before, guess);
      check(before, guess, round);
    }
  };
  fc.assert(fc.property(anyMoves, play), { numRuns: 600 });
}

const isBest = (round, guess) =>
  numbersIn(round.game.rules).every((other) => badness(round, guess) <= badness(round, other));

test("no verdict names a direction or another number, or has more than 20 words", () => {
  everyMove((_, guess, round) => {
    const { text } = verdictFor(round, PLAIN);
    expect(text).not.toMatch(/high|low|big|small|large|above|below|\bup\b|down|less/i);
    expect(namedIn(text).filter((number) => number !== guess)).toEqual([]);
    expect(text.split(" ").length).toBeLessThanOrEqual(20);
  });
});

test("every claim of a verdict is true, and a hint names only best guesses that are left", () => {
  everyMove((before, guess, round) => {
    const { text } = verdictFor(round, PLAIN);
    const { turns, rules } = round.game;
    const left = (rules.limit ?? Infinity) - before.game.turns.length;
    const worst = round.variant.worstCase(candidatesOf(before));
    const claims = {
      Lucky: turns.at(-1).answer === "correct",
      "already out": !isCandidate(candidatesOf(before), guess),
      "added a turn": 1 + round.variant.worstCase(candidatesOf(round)) > worst,
      "at risk": worst <= left && worstAfter(before, guess) >= left,
    };
    const broken = Object.keys(claims).filter((words) => text.includes(words) && !claims[words]);
    expect(broken, text).toEqual([]);
    expect(text === "Best guess!", text).toBe(isBest(before, guess));
    const isFair = (each) => isBest(before, each) && isCandidate(candidatesOf(before), each);
    // "The middle of 1 to 100" names what is left, and no guess.
    const hint = hintFor(before, PLAIN).replace(/middle of .*? is/, "");
    expect(namedIn(hint).filter((each) => !isFair(each))).toEqual([]);
  });
});

test("doing what a verdict says makes the next guess a best guess", () => {
  everyMove((_before, _guess, round) => {
    const { text } = verdictFor(round, PLAIN);
    if (!/middle|weigh/.test(text) || ending(round)) return;
    for (const next of balanced(candidatesOf(round))) expect(isBest(round, next), text).toBe(true);
  });
});

test("advice is given only where there is a next guess with a choice to make", () => {
  everyMove((_before, _guess, round) => {
    const { turns, rules } = round.game;
    const hasChoice =
      !ending(round) && turns.length + 1 !== rules.limit && candidateCount(candidatesOf(round)) > 2;
    if (!hasChoice) expect(verdictFor(round, PLAIN).text).not.toMatch(/middle|weigh|hint/);
  });
});

test("the hint comes unasked after two poor guesses in a row, and names the middle", () => {
  const after = (...guesses) => roundOn(TRUTHFUL, 100, undefined, fixed(90), guesses);
  expect([after(51, 52), after(51, 52, 53), after(51, 52, 53, 77)].map(isStuck)).toEqual([
    false,
    true,
    false,
  ]);
  expect(hintFor(after(51, 52, 53), PLAIN, true)).toBe(
    "Hint: the middle of 54 to 100 is 77. Anything green is close enough.",
  );
  expect(hintFor(after(89, 91), PLAIN)).toBe("Hint: only 90 is left.");
});

test("the tip promises a number of guesses only where the limit allows it, and never against the liar", () => {
  const tip = (variant, limit) => tipFor(roundOn(variant, 100, limit, fixed(2), [1, 2]), PLAIN);
  expect(
    [tip(TRUTHFUL, 7), tip(TRUTHFUL, 6), tip(LIAR, 10)].map((text) => text.includes("enough")),
  ).toEqual([true, false, false]);
});

test("a review shows a cost for exactly those guesses that were not best", () => {
  everyMove((before, guess, round) => {
    const { rows, summary } = reportFor(round, PLAIN);
    const cost = new Map(rows.at(-1).figures).get("Cost");
    expect(Number(cost) === 0, cost).toBe(isBest(before, guess));
    const isFlawless = rows.every(({ turn }) => turn.verdict === "best");
    expect(summary.includes("choices added nothing"), summary).toBe(isFlawless);
  });
});

/** The candidates that best balance the two sides, where a fitting number weighs three. */
function balanced(candidates) {
  const numbers = numbersIn(candidates).filter((each) => isCandidate(candidates, each));
  const weight = (some) =>
    some.reduce((sum, each) => sum + (contains(candidates.fitting, each) ? 3 : 1), 0);
  const tilts = numbers.map((_, index) =>
    Math.abs(weight(numbers.slice(0, index)) - weight(numbers.slice(index + 1))),
  );
  return numbers.filter((_, index) => tilts[index] === Math.min(...tilts));
}

test.each([
  [20, 7],
  [100, 10],
])("following the liar's strategy tip always wins on 1–%i within %i guesses", (max, limit) => {
  const longestGame = (left) => {
    const games = balanced(left).flatMap((guess) =>
      ["lower", "higher"].map((answer) => 1 + longestGame(LIAR.after(left, { guess, answer }))),
    );
    return Math.max(0, ...games);
  };
  expect(longestGame(allFitting({ min: 1, max }))).toBe(limit);
  expect(LIAR.defaultLimit({ min: 1, max })).toBe(limit);
});

test("on a year of daily ranges, the liar's rule is quoted only where it gives a best guess", () => {
  const seen = new Set();
  for (let day = 1; day <= 365; day++) {
    const date = new Date(Date.UTC(2026, 0, day)).toISOString().slice(0, 10);
    let round = roundAt(`#game=daily&liar&date=${date}`, emptyEnvironment(date));
    while (!ending(round)) {
      const left = candidatesOf(round);
      const works = balanced(left).every((guess) => liarCost(left, guess) === 0);
      const said = methodText(left);
      seen.add(said);
      expect(said === RULE).toBe(works && size(left.fitting) > 0);
      expect(said.includes("more than the rule")).toBe(!works);
      round = applyMove(round, balanced(left)[0]);
    }
    expect(tipFor(round, PLAIN)).not.toContain(RULE);
  }
  expect(seen.size).toBe(3);
});

test("each step of How to play points at the guess that balances both sides", () => {
  let left = candidatesOf(roundOn(LIAR, 20, 7, fixed(20)));
  for (const { turn, aim, text } of HOW_TO_PLAY) {
    if (turn) left = LIAR.after(left, turn);
    if (aim)
      expect([balanced(left), text]).toEqual([
        expect.arrayContaining([aim]),
        expect.stringContaining(`${aim}.`),
      ]);
  }
});
