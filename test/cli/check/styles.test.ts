// Real games, in check.test.ts, are too slow to meet every mix of wordings and numbers. Pretend ones do.

import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readAssignment } from "../../../src/cli/check/assignment.js";
import { newChecker } from "../../../src/cli/check/checker.js";
import { findingsJson } from "../../../src/cli/check/report.js";
import { runChecks } from "../../../src/cli/check/run.js";
import { newFolder } from "../../support/command.js";
import { launcherOf } from "../../support/pretend-game.js";

vi.mock("node:timers/promises", () => ({
  setTimeout: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
}));
// A pretend game has no process to end.
vi.mock("../../../src/cli/programs/processes.js", async (original) => ({
  ...(await original()),
  watch: () => {},
  endWithChildren: () => {},
}));
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const scratch = newFolder();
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
        "That is not correct.\n…\n{hint}.\n",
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
      seedsFromClock: anyOf(false, false, true),
      pause: anyOf(0, 0, 700),
      lag: anyOf(0, 5, 60),
      seed: fc.nat(),
    }),
  ),
);

const COURSES = {
  classic: ["classic", {}, { skip: ["texts"] }],
  secret: ["secret", {}, {}],
  "secret with a limit": ["secret", { limit: "7" }, { also: ["reveal", "bad-input"] }],
  "a short course": ["secret", { max: "20", limit: "5" }, { also: ["reveal", "bad-input"] }],
  "a tiny course": ["secret", { max: "10", limit: "3" }, { also: ["reveal", "bad-input"] }],
  "a hard course": ["secret", { limit: "5" }, { also: ["reveal"] }],
};

async function check(course, style, fault) {
  vi.clearAllTimers();
  vi.setSystemTime(0);
  const assignment = readAssignment(...COURSES[course]);
  const { rules, phrases } = assignment;
  const launch = launcherOf({ ...style, rules, words: phrases, fault });
  const means = { launch, assignment, command: ["game"], scratch, timeoutMs: 5000, jobs: 2 };
  let findings = null;
  runChecks(newChecker(means)).then((all) => {
    findings = all;
  });
  while (!findings) await vi.advanceTimersByTimeAsync(1000);
  const withResult = (wanted) =>
    findings
      .filter(({ result }) => result === wanted)
      .map(({ id }) => id)
      .join(" ");
  return {
    fail: withResult("fail"),
    unknown: withResult("unknown"),
    report: JSON.parse(findingsJson(findings)).report,
  };
}

const PLAIN_STYLE = {
  opening: "",
  prompt: "Guess: ",
  miss: "{hint}\n",
  win: "{hint}!\nThat took {made} guesses.\n",
  loss: "The correct answer was {number}.\n",
  complaint: "",
  afterwards: "ends",
  pause: 0,
  lag: 0,
  seed: 1,
};

test.each(Object.keys(COURSES))("a correct game passes, in any style: %s", async (course) => {
  const passes = async (style) => {
    const { fail, unknown, report } = await check(course, style);
    expect([fail, unknown], report).toEqual(["", ""]);
  };
  await fc.assert(fc.asyncProperty(styles, passes), { numRuns: 8 });
});

test.each([
  ["has 8, one past its limit, as the number of a loss", { numbers: [94, 15, 8, 79, 8] }],
  ["lists its earlier answers on each turn", { miss: "{list}", lag: 5 }],
  ["lists them slowly, with no prompt", { miss: "{list}", prompt: "", lag: 60 }],
  [
    "lists them, and is won by luck in its first games",
    { miss: "{list}", prompt: "", lag: 60, numbers: [1, 1, 1, 57, 30, 91, 44, 68, 23, 85, 12] },
  ],
  [
    "says not correct, and is won by luck in its first games",
    { miss: "Not correct. {hint}.\n", numbers: [1, 100, 57, 30, 91, 44, 68, 23, 85, 12] },
  ],
  ["pauses between not correct and its hint", { miss: "Not correct.\n…\n{hint}\n" }],
  ["has a score in its win", { win: "{hint}, in {made}! You get 50 points.\n" }],
  [
    "says not correct, and has 1 as its first number",
    { miss: "Not correct. {hint}.\n", numbers: [1, 57, 30, 91, 44] },
  ],
  [
    "starts over unannounced, with a number from the clock",
    { afterwards: "restarts", seedsFromClock: true },
  ],
])("a correct game passes that %s", async (_, habits) => {
  const { fail, unknown, report } = await check("secret with a limit", {
    ...PLAIN_STYLE,
    ...habits,
  });
  expect([fail, unknown], report).toEqual(["", ""]);
});

test.each([
  ["swapped", "hints", {}],
  ["as-text", "hints", { numbers: [95, 93] }],
  ["fixed", "random", { numbers: [100], lag: 60 }],
  ["fixed", "random", { afterwards: "restarts" }],
  ["one-short", "limit", {}],
  ["one-more", "limit", {}],
  ["goes-on", "limit", {}],
  ["last-cannot-win", "limit", { loss: "It was {number}.\n" }],
  ["no-reveal", "reveal", { loss: "You used all {limit} tries: {number}\n" }],
  ["counts-bad", "bad-input", { loss: "It was {number}.\n" }],
  ["miscounts", "count", {}],
])("a game with the fault %s fails %s alone: %j", async (fault, id, habits) => {
  const { fail, report } = await check("secret with a limit", { ...PLAIN_STYLE, ...habits }, fault);
  expect(fail, report).toBe(id);
});

test("the numbers in a hint do not pass for the reveal", async () => {
  const habits = {
    miss: "{hint}. From {low} to {high}.\n",
    hintsAtLastMiss: true,
    loss: "Game over.\n",
  };
  const { report } = await check("secret with a limit", { ...PLAIN_STYLE, ...habits });
  expect(report).toContain("reveal: unknown. No loss clearly named the number.");
});

test("a loss that names the last guess is told that the number is another", async () => {
  const { report } = await check("secret with a limit", {
    ...PLAIN_STYLE,
    loss: "It was {guess}.\n",
  });
  expect(report).toMatch(/reveal: fail\. .* other than (\d+), the last guess.*It was \1\./s);
});

test("the numbers in a traceback do not pass for the count", async () => {
  const win = 'Traceback (most recent call last):\n  File "game", line {made}\n{hint}!\n';
  const { report } = await check("secret", { ...PLAIN_STYLE, win });
  expect(report).toContain("count: unknown. This can be checked once errors passes.");
});

test("a pause before the reveal that outlasts the timeout is no further guess", async () => {
  const loss = `${"…\n".repeat(20)}The correct answer was {number}.\n`;
  const { fail, report } = await check("secret with a limit", {
    ...PLAIN_STYLE,
    hintsAtLastMiss: true,
    loss,
  });
  expect(fail, report).toBe("");
});

test("a game that repeats its instructions in each reply is not waited for", async () => {
  const opening = "I say too low or too high.\n";
  const { fail, unknown } = await check("secret", {
    ...PLAIN_STYLE,
    opening,
    miss: `${opening}{hint}\n`,
  });
  // The clock is the pretend one, and a single wait for the timeout would be five seconds of it.
  expect([fail, unknown, Date.now() < 5000]).toEqual(["", "", true]);
});
