// Uses simulated games, since the real ones in games.test.ts are too slow to cover every wording.

import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { assignmentFrom } from "../../../src/course/assignments/assignment.js";
import { findingsJson } from "../../../src/course/check/report.js";
import { runChecks } from "../../../src/course/check/run.js";
import { fakeStarter } from "../../support/fake-game.js";
import { fakeClock } from "../../support/hosted-game.js";

const ENGLISH = { higher: "Too low", lower: "Too high", correct: "Correct" };
const anyOf = fc.constantFrom;

const styles = fc.noShrink(
  fc.noBias(
    fc.record({
      opening: anyOf(
        "",
        "I am thinking of a number from 1 to {max}.\n",
        "*** Guess! ***\nYou have {limit} tries.\n",
        "I say higher or lower, too low or too high.\nIf you are correct, you guessed my number.\n",
      ),
      prompt: anyOf(
        "",
        "Guess: ",
        "Enter a guess\n",
        "Guess #{next}: ",
        "Attempt {next}/{limit}\nYour guess (1-{max})? ",
        "[{low}-{high}] > ",
      ),
      miss: anyOf(
        "{hint}\n",
        "{guess}: {hint}!\n",
        "Not correct. {hint}.\n",
        "That is not correct.\n{hint}.\n",
        "So far:\n{list}",
        "{hint}. You have {spare} left.\n",
        "{hint}. It is from {low} to {high}.\n",
      ),
      win: anyOf(
        "{hint}!\nThat took {made} guesses.\n",
        "{hint}! It was {number}, and you took {made}.\n",
        "{hint}, in {made} of {limit} tries.\n",
        "Well done.\n{hint}! Guesses: {made}\n",
      ),
      loss: anyOf(
        "The correct answer was {number}.\n",
        "Out of guesses.\nIt was {number}.\n",
        "You used all {limit} tries. My number: {number}\n",
      ),
      complaint: anyOf("", "That is no guess.\n", "Enter a new number from 1 to {max}.\n"),
      afterwards: anyOf("ends", "ends", "asks", "restarts"),
      hintsAtLastMiss: fc.boolean(),
      refusesRepeats: fc.boolean(),
      canBeForced: anyOf(true, true, true, false),
      seedsFromClock: anyOf(false, false, true),
      words: anyOf(
        ENGLISH,
        { higher: "Higher", lower: "Lower", correct: "You guessed my number" },
        { higher: "Yours is lower than mine", lower: "Mine is lower than yours", correct: "Yes" },
        { higher: "太小了", lower: "太大了", correct: "猜对了" },
        { higher: "+", lower: "-", correct: "=" },
      ),
      questions: anyOf(
        [],
        [],
        [["Name? ", /^[A-Z]/]],
        [
          ["Ready? ", /^y$/],
          ["1) Easy\n2) Hard\n> ", /^1$/],
        ],
      ),
      seed: fc.nat(),
    }),
  ),
);

const ALL = ["hints", "random", "range", "limit", "reveal", "bad-input", "count", "errors"];
const only = (wanted) => ({ skip: ALL.filter((id) => id !== wanted) });
const COURSES = {
  "1–1000 in 10": { max: 1000, limit: 10, requirements: ALL },
  "1–100": { max: 100, requirements: ["hints", "random", "range", "count", "errors"] },
  "1–100 in 7": { max: 100, limit: 7, requirements: ALL },
  "1–100 in 5": { max: 100, limit: 5, requirements: ALL },
  "1–20 in 5": { max: 20, limit: 5, requirements: ALL },
  "1–10 in 10": { max: 10, limit: 10, requirements: ALL },
  "1–10 in 3": { max: 10, limit: 3, requirements: ALL },
};

const PLAIN_STYLE = {
  opening: "Find my number.\n",
  prompt: "Guess: ",
  miss: "{hint}\n",
  win: "{hint}!\nThat took {made} guesses.\n",
  loss: "The correct answer was {number}.\n",
  complaint: "",
  afterwards: "ends",
  words: ENGLISH,
  canBeForced: true,
  seed: 1,
};

async function check(style, given = {}, course = "1–100 in 7") {
  const clock = fakeClock();
  const assignment = assignmentFrom(
    { min: 1, ...COURSES[course], locationOf: () => "" },
    given,
    given,
  );
  const start = vi.fn(fakeStarter({ ...PLAIN_STYLE, ...style, rules: assignment.rules }, clock));
  const { verdicts, session } = await runChecks({
    assignment,
    command: ["game"],
    start,
    clock,
    timeoutMs: 5000,
    jobs: 2,
  });
  const withResult = (wanted) =>
    verdicts
      .filter(({ result }) => result === wanted)
      .map(({ id }) => id)
      .join(" ");
  const starts = start.mock.calls.length;
  start.mockClear();
  return {
    ...findingsJson(verdicts, session),
    fail: withResult("fail"),
    unknown: withResult("unknown"),
    starts,
  };
}

test.each(Object.keys(COURSES))(
  "no correct game on %s fails, however it words its messages, and nine in ten wholly pass",
  async (course) => {
    const cases = fc
      .sample(styles, { numRuns: 60, seed: course.length + COURSES[course].max })
      .filter((style) => !(course === "1–10 in 10" && style.refusesRepeats));
    const undecided = [];
    for (const style of cases) {
      const also = style.afterwards === "asks" ? ["again"] : [];
      const { fail, unknown, report } = await check(style, { also }, course);
      expect(fail, JSON.stringify(style) + report).toBe("");
      const isEnglish = /^[A-Z]/.test(style.words.higher);
      if (unknown !== (isEnglish ? "" : "hints")) undecided.push(report);
    }
    expect(undecided.length, undecided[0]).toBeLessThanOrEqual(cases.length / 10);
  },
  240_000,
);

test('a game with 5 numbers, 5 guesses and no repeats allowed leaves "limit" unknown', async () => {
  const given = { max: "5", limit: "5", ...only("limit") };
  expect(await check({ refusesRepeats: true }, given)).toMatchObject({
    fail: "",
    unknown: "limit",
  });
});

test.each([
  ["is won by luck in its first games", { numbers: [1, 100, 1, 100, 2, 99], afterwards: "asks" }],
  ["has a score in its win", { win: "{hint}, in {made}! You get 50 points.\n" }],
  [
    "wins and loses in one reply on the last guess",
    { win: "{hint} in {made}\nGame over\n", loss: "{number}\nGame over\n" },
  ],
  [
    "repeats its instructions",
    { opening: "I say: Too low, Too high\n", miss: "I say: Too low, Too high\n{hint}\n" },
  ],
  [
    "starts over unasked, with a number from the clock",
    { afterwards: "restarts", seedsFromClock: true },
  ],
])("a correct game that %s passes", async (_, style) => {
  const { fail, unknown, report } = await check(style);
  expect([fail, unknown], report).toEqual(["", ""]);
});

test.each([
  [{ fault: "swapped" }, "hints", "the wrong way round"],
  [{ fault: "as-text" }, "hints", /is too low and|the same answer/],
  [{ fault: "redraws" }, "hints", "true of one number"],
  [{ miss: "No.\n", questions: [["Name? ", /./]] }, "hints", "1 and 100 get the same answer"],
  [{ fault: "fixed" }, "random", "in 5 games, over a second apart"],
  [{ fault: "fixed", afterwards: "restarts" }, "random", "in 5 games"],
  [{ drawsFrom: { min: 1, max: 200 } }, "range", "higher than 100"],
  [
    { drawsFrom: { min: 1, max: 10 }, seedsFromClock: true, canBeForced: false },
    "range",
    "always in",
  ],
  [{ drawsFrom: { min: 1, max: 99 } }, "range", "draws give 1 and 99"],
  [{ drawsFrom: { min: 2, max: 100 } }, "range", "draws give 2 and 100"],
  [{ fault: "one-short" }, "limit", "over after 6"],
  [{ fault: "one-short", afterwards: "asks", hintsAtLastMiss: true }, "limit", "over after 6"],
  [{ fault: "one-short", afterwards: "restarts" }, "limit", "over after 6"],
  [{ fault: "one-more" }, "limit", "took another"],
  [{ fault: "goes-on" }, "limit", "took another"],
  [{ fault: "last-cannot-win" }, "limit", "Guess 7 should be able to win"],
  [{ loss: "You used all {limit} tries.\n" }, "reveal", "should name the number"],
  [{ loss: "It was {guess}.\n" }, "reveal", /other than (\d+), the last guess.*It was \1\./s],
  [{ fault: "counts-bad" }, "bad-input", "over after only 5 real guesses"],
  [{ fault: "quits" }, "bad-input", "but it ended"],
  [{ fault: "miscounts" }, "count", "should say that it took"],
  [{ win: "{hint}!\n", afterwards: "asks" }, "count", "should say that it took"],
  [
    { win: 'Traceback (most recent call last):\n  File "game", line {made}\n' },
    "errors",
    "crashed",
  ],
])("a game with the bug %j fails only the requirement %s", async (style, id, message) => {
  const { fail, report } = await check(style);
  expect(fail, report).toBe(id);
  expect(report).toMatch(message);
});

test.each([
  [{ afterwards: "ends" }, "should offer another round"],
  [{ fault: "old-number" }, "should have a new number"],
  [{ fault: "old-count" }, "should count its guesses from the start"],
  [{ fault: "ignores-no" }, "saying no should end the game"],
])('a game with the bug %j fails only the requirement "again"', async (style, message) => {
  for (const course of ["1–100", "1–100 in 7"]) {
    const { fail, report } = await check(
      { afterwards: "asks", ...style },
      { also: ["again"] },
      course,
    );
    expect(fail, report).toBe("again");
    expect(report).toContain(message);
  }
});

test('a game whose win has other numbers but no guess count still passes "again"', async () => {
  const style = { afterwards: "asks", win: "{hint}! One point for 2 of us, or 3.\n" };
  expect(await check(style, { also: ["again"], skip: ["count"] }, "1–10 in 3")).toMatchObject({
    fail: "",
    unknown: "",
  });
});

test("hints in other words are unknown until --higher and --lower confirm them", async () => {
  const words = { higher: "Más alto", lower: "Más bajo", correct: "Bingo" };
  const given = { higher: "más alto", lower: "más bajo" };
  const { fail, unknown, report } = await check({ words });
  expect([fail, unknown]).toEqual(["", "hints"]);
  expect(report).toMatch(/too low gets "Más alto".*--higher 'Más alto' --lower 'Más bajo'/s);
  expect(await check({ words }, given)).toMatchObject({ fail: "", unknown: "" });
  expect(await check({ words, fault: "swapped" }, given)).toMatchObject({
    fail: "hints",
    unknown: "",
  });
});

test.each([
  ["Guess higher", "Guess lower", "fail"],
  ["My number is bigger", "My number is smaller", "fail"],
  ["Try a larger number", "Try a smaller number", "fail"],
  ["Your guess is lower", "Your guess is higher", "fail"],
  ["{guess} is less than the number", "{guess} is greater than the number", "fail"],
  ["It's higher than that", "It's lower than that", "fail"],
  ["Too low, try something high", "Too high, try something low", "fail"],
  ["The secret is greater than {guess}", "The secret is less than {guess}", "fail"],
  ["You were below the number", "You were above the number", "fail"],
  ["Not high enough", "Not low enough", "fail"],
  ["Higher", "Lower", "unknown"],
  ["Low", "High", "unknown"],
  ["The number is higher", "The number is lower", "unknown"],
])("the hints %j and %j pass, and when swapped they are a %s", async (higher, lower, result) => {
  const words = { higher, lower, correct: "Bingo" };
  expect(await check({ words }, only("hints"))).toMatchObject({ fail: "", unknown: "" });
  expect(await check({ words, fault: "swapped" }, only("hints"))).toMatchObject({
    [result]: "hints",
  });
});

test.each(["My number (1-100) is {}", "Your target is {}"])(
  "hints like %j are asked about, whichever way round they are",
  async (form) => {
    const [higher, lower] = ["higher", "lower"].map((word) => form.replace("{}", word));
    for (const fault of [undefined, "swapped"])
      expect(
        await check({ words: { higher, lower, correct: "Yes" }, fault }, only("hints")),
      ).toMatchObject({ fail: "", unknown: "hints" });
  },
);

test("a game with an error in every round gets few games, even where draws cannot be forced", async () => {
  const style = { opening: "game: line 2: clr: command not found\n", canBeForced: false };
  const { fail, starts } = await check(style, {}, "1–100");
  expect(fail).toBe("errors");
  expect(starts).toBeLessThan(150);
});

test.each([{ end: "flood" }, { end: "timeout" }, { end: "signal", signal: "XFSZ" }])(
  "a game whose every guess ends in %j is started only a few times",
  async (stuck) => {
    const { fail, starts } = await check({ stuck });
    expect(fail).toBe("errors");
    expect(starts).toBeLessThan(6);
  },
);

test("every unknown has a transcript, and a game that took guesses is offered no --first or --timeout", async () => {
  for (const style of [
    { fault: "fixed" },
    { miss: "From {low} to {high}.\n" },
    { words: { higher: "+", lower: "-", correct: "=" } },
  ]) {
    const { requirements, report } = await check(style);
    const unknowns = requirements.filter(({ result }) => result === "unknown");
    expect(unknowns.map(({ transcript }) => transcript)).toEqual(
      Array(unknowns.length || 1).fill(expect.stringContaining("typed: ")),
    );
    expect(report).not.toMatch(/--first|--timeout/);
  }
});

test("behind a menu, a wrong limit in a game with no hints is unknown, and names --first", async () => {
  const style = {
    questions: [["1) Easy\n2) Hard\n> ", /^[12]$/]],
    miss: "No.\n",
    fault: "one-more",
  };
  const { fail, report } = await check(style, {}, "1–20 in 5");
  expect(fail).toBe("hints");
  expect(report).toMatch(/limit: unknown\. The check chose an answer.*--first/s);
});

test("a game that is too slow at first passes in the retry, with its longer waits", async () => {
  expect(await check({ replyMs: 8000 })).toMatchObject({ fail: "", unknown: "" });
  expect(await check({ replyMs: 16_000 })).toMatchObject({ fail: "errors", errors: 1 });
});

test.each([true, false])(
  "a draw from 0 fails range, whether draws can be forced (%s) or not",
  async (canBeForced) => {
    for (const seed of [1, 2, 3]) {
      const style = { drawsFrom: { min: 0, max: 100 }, canBeForced, seed };
      expect((await check(style, {}, "1–100")).fail).toBe("range");
    }
  },
);

test('a valid guess that is refused fails "bad-input", or else "errors"', async () => {
  const style = { refuses: /0/, complaint: "That is no guess.\n" };
  expect((await check(style)).fail).toBe("bad-input");
  expect((await check(style, {}, "1–100")).fail).toBe("errors");
});

test("with no limit, bad input is judged by the count that the win states", async () => {
  const given = { also: ["bad-input"] };
  const { fail, report } = await check({ fault: "counts-bad" }, given, "1–100");
  expect(fail, report).toBe("bad-input");
  expect(report).toContain("should not count as a guess");
  for (const style of fc.sample(styles, { numRuns: 20, seed: 1 })) {
    const { fail, unknown, report } = await check(style, given, "1–100");
    expect([fail, unknown.includes("bad-input")], report).toEqual(["", false]);
  }
});

test("an error on bad input is not given as the reason why another result is unknown", async () => {
  const style = {
    fault: "fixed",
    complaint: 'Traceback (most recent call last):\n  File "game"\n',
  };
  const { report } = await check(style);
  expect(report).toContain("errors: fail.");
  expect(report).toContain("range: unknown. This can be checked once random passes.");
});

test('a number that is always the middle of a small range fails "random"', async () => {
  const style = { fault: "fixed", drawsFrom: { min: 5, max: 5 } };
  expect((await check(style, { max: "10" }, "1–100")).fail).toBe("random");
});

test('a number out of range in only one game gives "unknown", with that transcript', async () => {
  const { fail, unknown, report } = await check({ numbers: [0] });
  expect([fail, unknown]).toEqual(["", "range"]);
  expect(report).toMatch(/range: unknown\. This showed once.*typed: 1\n {2}\| Too high/s);
});

test("a game that asks for a password is unknown, and passes with --first", async () => {
  const style = { questions: [["Password: ", /^open$/]] };
  const { fail, unknown, report } = await check(style);
  expect([fail, unknown]).toEqual(["", ALL.join(" ")]);
  expect(report).toMatch(/\| Password:.*--first/s);
  expect(await check(style, { first: ["open"] })).toMatchObject({ fail: "", unknown: "" });
});

test('a game whose last guess cannot win fails "limit", but not "reveal"', async () => {
  expect((await check({ fault: "last-cannot-win" }, {}, "1–10 in 10")).fail).toBe("limit");
});

test("a game that asks whether to go on after each miss passes", async () => {
  expect(await check({ asksToGoOn: true })).toMatchObject({ fail: "", unknown: "" });
});

test('a game whose number is 1 in its first 6 to 25 runs still passes "hints"', async () => {
  const words = { higher: "Plus", lower: "Moins", correct: "Bravo" };
  for (let games = 6; games < 26; games++) {
    const style = { words, afterwards: "asks", fault: "ignores-no", numbers: Array(games).fill(1) };
    expect(
      await check(style, { ...only("hints"), ...words }),
      `${games} lucky games`,
    ).toMatchObject({
      fail: "",
      unknown: "",
    });
  }
});

test('a game that prints its guess count only after "Play again?" passes "count"', async () => {
  const style = { win: "{hint}!\n", afterwards: "asks", farewell: "{made} guesses.\n" };
  expect(await check(style, {}, "1–100")).toMatchObject({ fail: "", unknown: "" });
});

test("a game whose only hint is the remaining range fails no requirement", async () => {
  const { fail } = await check({ miss: "From {low} to {high}.\n" });
  expect(fail).toBe("");
});

test('a loss that shows the remaining range, but not the number, leaves "reveal" unknown', async () => {
  const style = {
    miss: "{hint}. From {low} to {high}.\n",
    hintsAtLastMiss: true,
    loss: "Game over.\n",
  };
  expect((await check(style, only("reveal"), "1–20 in 5")).unknown).toBe("reveal");
});
