import { copyFileSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import cases from "../../fixtures/liar.json";
import { guess, lines, newPlayer } from "../../support/command.js";

const FIXTURE = new URL("../../fixtures/history-v2.jsonl", import.meta.url);

test("a round with a lie on turn 1 prints the rules, each answer and the lie's turn", () => {
  expect(guess("liar --number 42 --lie 1", lines(50, 45, 42, "n")).out).toBe(
    "Find the magic number between 1 and 100. You have 10 guesses.\n" +
      "I may lie once about too high or too low. If you find my number, I will say so.\n" +
      "Type 0 or q to give up.\n" +
      "Your guess (1 of 10): Too low.\n" +
      "Your guess (2 of 10): Too high.\n" +
      "I have told my lie. From now on, I tell the truth.\n" +
      "Your guess (3 of 10): You found the magic number in 3 turns!\n" +
      "Answer 1 was the lie.\nPlay again? [y/n] ",
  );
});

test("a lie and a true answer print exactly the same text", () => {
  const [lied, truthful] = ["--number 10 --lie 1", "--number 60 --lie 0"].map(
    (host) =>
      guess(`liar --coach ${host}`, lines(50, "?", 75, "?")).out.split("The magic number was")[0],
  );
  expect(lied).toBe(truthful);
  expect(lied).toMatch(
    / 1 ░+·█+·░+ 100 \| {2}98 left\n█ 24 solid numbers fit every answer: 51–74\n░ 74 dotted numbers fit .*: 1–49, 76–100\n/,
  );
  expect(lied).toContain(
    "Hint: the best guesses are 54 to 65. A solid number counts as three dotted ones.",
  );
});

test('--limit 1 warns that a sure win takes 10, and the loss says "There was no lie"', () => {
  const { out } = guess("liar --limit 1 --number 42 --lie 2", lines(50));
  expect(out).toMatch(/A sure win takes 10 guesses\..*out of guesses.*There was no lie\./s);
});

test("the devious liar's game is saved so that it replays with the same answers", () => {
  const player = newPlayer();
  const { out } = player.run("liar --devious", lines(50, 75, 62, 56, 53, 51, 25, 37));
  const answers = out
    .match(/Too (low|high)\./g)
    .map((text) => (text === "Too low." ? "higher" : "lower"));
  const review = JSON.parse(player.run("review --json").out);
  expect(review).toMatchObject({ liar: true, devious: true });
  expect(review.turns.map(({ answer }) => answer)).toEqual(answers);
});

test.each(cases.reviews)(
  "review --json of the number $number, with the lie on turn $lie, matches the fixture",
  (expected) => {
    const { min, max, number, lie, turns } = expected;
    const guesses = turns.map((turn) => turn.guess).join(" ");
    const { out } = guess(
      `review --liar --json --min ${min} --max ${max} --number ${number} --lie ${lie} ${guesses}`,
    );
    expect(JSON.parse(out)).toMatchObject({ ...expected, limit: null });
  },
);

test("the example review in docs/liar.md matches the command's output", () => {
  const manual = readFileSync(new URL("../../../docs/liar.md", import.meta.url), "utf8");
  const [, args, shown] = /\$ guess (review.*?)\n(.*?)```/s.exec(manual);
  expect(guess(args).out).toBe(shown);
});

test("in reverse, a second lie is refused, and after undo the number and the lie are found", () => {
  const { out } = guess("reverse --liar --max 4", lines("h", "l", "l", "undo", "c"));
  expect(out).toContain(
    "need more than one lie: higher than 2 (answer 1), lower than 3 (answer 2), lower than 1 (answer 3).",
  );
  expect(out).toMatch(/Your number is 1\..*\nAnswer 1 was your lie: you said higher than 2\.\n$/);
  expect(guess("reverse --liar", "c").out).toContain("You told no lie.");
});

test('the daily liar can be played after the plain daily, and its share text says "Liar"', () => {
  const player = newPlayer();
  expect(player.run("daily --liar --date 2024-02-29", lines(139)).out).toMatch(
    /Liar 2024-02-29 \(practice\)\n1\/8 /,
  );
  player.run("daily", "q\n");
  expect(player.run("daily --liar", "q\n").out).not.toContain("already played");
  expect(player.saved().map(({ v }) => v)).toEqual([2, 1, 2]);
});

test("a history in format 2 is exported unchanged", () => {
  const player = newPlayer();
  copyFileSync(FIXTURE, player.file);
  expect(player.run("export")).toEqual({ out: readFileSync(FIXTURE, "utf8"), err: "", code: 0 });
});

test("on 1 to 3, after the guess 2, the best guesses are 1 and 3 but not 2 again", () => {
  expect(guess("review --liar --max 3 --number 1 2 2 1").out).toMatch(/2 +lower +so-so +1, 3 /);
  const { turns } = JSON.parse(guess("review --json --liar --max 3 --number 1 2 2 1").out);
  expect(turns[1]).toMatchObject({
    best: [1, 3],
    bestGuesses: [
      [1, 1],
      [3, 3],
    ],
  });
});
