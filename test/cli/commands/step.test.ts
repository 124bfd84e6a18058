import { expect, test } from "vitest";
import { numberFromSeed } from "../../../src/core/game/seed.js";
import { guess, lines, newPlayer } from "../../support/command.js";

test("--step 0.1 skips the menu, and a value between steps costs no guess", () => {
  expect(guess("--step 0.1 --number 0.3", lines("1/2", "0.25", "0", ",3", "y", "q")).out).toMatch(
    new RegExp(
      "^Find the magic number between 0.0 and 1.0.\nThe numbers go in steps of 0.1.\nType q to give up.\n" +
        "Your guess: Too high.\nYour guess: 0.25 is between 0.2 and 0.3.\nYour guess: Too low.\n" +
        "Your guess: You found the magic number in 3 turns!\n.*\nFind the magic.*was \\d\\.\\d\\.\n",
      "s",
    ),
  );
});

test("with --step 1/8, the hint, the number line and the review are all in eighths", () => {
  const { out } = guess("--step 1/8 --max 3 --number 11/8 --coach", lines("?", "1.5", "1 3/8"));
  expect(out).toContain("0 to 3 is 1 4/8. Any guess from 1 1/8 to 1 7/8 is close enough.");
  expect(out).toMatch(/ 0 █+ 1 3\/8 .* 12 left/);
  expect(out).toMatch(/\n25 █+ guess 1 4\/8, too high: best\n.*enough for 25 numbers\./s);
});

test("with --step 0.01, a seed gives its number for 0 to 100, divided by 100", () => {
  const steps = numberFromSeed("friday", { min: 0, max: 100 });
  expect(guess("--step 0.01 --seed friday").out).toContain(`was ${(steps / 100).toFixed(2)}.`);
});

test("the error for a secret 0.55 in steps of 0.1 mentions neither 0.5 nor 0.6", () => {
  expect(guess("--step 0.1 --two-player", lines("0.55")).out).not.toMatch(/0\.[56]/);
});

test("reverse --step 1/8 guesses 4/8 and then 6/8", () => {
  expect(guess("reverse --step 1/8", lines("h", "c")).out).toMatch(
    /Is it 4\/8\?.*Is it 6\/8\?.*Your number is 6\/8\./s,
  );
});

test("review --json gives values as numbers, and takes negative fractions", () => {
  expect(
    JSON.parse(guess("review --json --step 0.01 --min -1 --number 0.57 -1/2 -.25 0,57").out),
  ).toMatchObject({
    min: -1,
    max: 1,
    step: 0.01,
    parts: 100,
    number: 0.57,
    turns: [
      { guess: -0.5, candidates: [-1, 1] },
      { guess: -0.25, candidates: [-0.49, 1] },
      { guess: 0.57 },
    ],
  });
});

test("a game with a step is saved in format 2, and each step has its own stats", () => {
  const player = newPlayer();
  player.run("--step 1/8", lines("1/2"));
  player.run("--step 0.125", lines("1/2"));
  player.run("--min 0 --max 8", lines(4));
  expect(player.saved()).toMatchObject([
    { v: 2, step: "1/8", rules: { min: 0, max: 8 }, guesses: [4] },
    { v: 2, step: "0.125" },
    { v: 1 },
  ]);
  expect(player.stats().groups).toMatchObject([
    { max: 1, parts: 8 },
    { max: 1, step: 0.125 },
    { max: 8 },
  ]);
  expect(player.run("stats").out).toMatch(
    /0–1 in steps of 1\/8, no limit.*0\.000–1\.000 in steps of 0\.125/s,
  );
});
