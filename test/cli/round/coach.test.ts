import { describe, expect, test } from "vitest";
import cases from "../../fixtures/perfect-play.json";
import { guess, lines, newPlayer } from "../../support/command.js";

const WHY =
  "A guess in the middle rules out half. That way, 7 guesses are always enough for 1 to 100.";

describe("the coach", () => {
  test("each guess gets a verdict, a hint costs no guess, and the bars follow", () => {
    const { out } = guess("secret --number 42 --coach", lines("hint", 30, "?", 50, 50, 31, 41, 42));
    expect(out.match(/(Hint:|Best guess!|Good\.|So-so\.|Mistake\.|Wasted\.|Lucky!).*/g)).toEqual([
      "Hint: the middle of 1 to 100 is 50. Any guess from 37 to 64 is close enough.",
      "Good. Aim for the middle of what is left.",
      "Hint: the middle of 31 to 100 is 65. Any guess from 62 to 69 is close enough.",
      "So-so. Aim for the middle of what is left.",
      "Wasted. 50 was already out.",
      "Hint: the middle of 31 to 49 is 40. Any guess from 38 to 42 is close enough.",
      "Mistake.",
      "Hint: the middle of 32 to 49 is 40. Any guess from 39 to 42 is close enough.",
      "Best guess!",
      "Lucky! That was not the safest guess.",
    ]);
    expect(out.slice(out.indexOf("Numbers left before")).replace(/[█·]+/g, "#")).toBe(`\
Numbers left before each guess
100 # guess 30, too low: good
 70 # guess 50, too high: so-so
 19 # guess 50, too high: wasted
 19 # guess 31, too low: mistake
 18 # guess 41, too low: best
  8 # guess 42, correct: lucky

Next time, pick a number that is still left. ${WHY}
For what each guess cost, type: guess review
`);
  });

  test.each([
    ["--number 100", [50, 75, 88, 94, 97, 99, 100], `Every guess was a best guess! ${WHY}\n`],
    ["--number 1", [50, 1], `What a lucky guess! ${WHY}\nTo play with the coach, add --coach.\n`],
    ["--number 100", [1, 50, 100], `On turn 1, the middle was 50. ${WHY}\n`],
    [
      "--devious --coach",
      [1, 50, 75, 88, 94, 97, 99, 100],
      "than 7 guesses. Your choices added 1 to",
    ],
    ["--number 1 --limit 3 --coach", [50, 25, 1], "Your choices added nothing."],
  ])("with %s, the guesses %j end, or are reviewed, with %j", (host, guesses, text) => {
    const { run } = newPlayer();
    const ending = run(`secret --line ${host}`, lines(...guesses)).out;
    expect(host.includes("--coach") ? run("review").out : ending).toContain(text);
  });

  test("against the devious host, 30 on 1 to 100 is a mistake that still costs 0.09", () => {
    const player = newPlayer();
    player.run("secret --devious", lines(30));
    const [turn] = JSON.parse(player.run("review --json").out).turns;
    expect(turn).toMatchObject({ verdict: "mistake", cost: 0.09, best: [37, 64] });
  });

  test("a hint points at the best guesses on the line, unless the line is hidden", () => {
    const { out } = guess("secret --max 20 --number 7 --coach", "?");
    const [, line, pointers] = /from 8 to 13 is close enough.\n(.*)\n(.*)\n/.exec(out);
    const [start, width] = [line.indexOf("█"), line.match(/█+/)[0].length];
    const ends = [pointers.indexOf("^"), pointers.length];
    expect(ends.map((column) => Math.round(((column - start) / width) * 20))).toEqual([7, 13]);
    expect(guess("secret --coach --no-line", "?").out).not.toContain("^");
  });

  test("on 1 to 100, --limit 5 warns that a win needs luck, and --limit 7 does not", () => {
    expect(guess("secret --limit 5").out).toContain(
      "You will need some luck. A sure win takes 7 guesses.",
    );
    expect(guess("secret --limit 7").out).not.toContain("luck");
  });

  test("once the line has zoomed in, « and » mark the ends that are cut off", () => {
    const { out } = guess("secret --number 42 --line", lines(30, 50, 45));
    expect(out).toMatch(/«·+ 31 █+ 44 ·+» {2}14 left\n/);
  });

  test("--line adds the line and a tip, and --no-line takes every bar away", () => {
    const { out } = guess("secret --number 42 --line", lines(30, 50, 42));
    expect(out).toMatch(/\|·+ 31 █+ 49 ·+\| {2}19 left\n/);
    expect(out).toContain(WHY);
    expect(guess("secret --number 42 --coach --no-line", lines(30, 42)).out).not.toContain("█");
  });
});

describe("review", () => {
  test("prints a row per guess, and a summary", () => {
    expect(guess("review --min 1 --max 100 --number 42 30 50 45 40 42").out).toBe(`\
A game on 1–100. The number was 42.

Guess  Answer   Verdict  Best   Cost        Luck  Out of
   30  higher   good     37–64  0.09  added 0.40  1–100   █████████████████████
   50  lower    so-so    62–69  0.17  saved 0.83  31–100  ······███████████████
   45  lower    so-so    38–42  0.16  added 0.42  31–49   ······████···········
   40  higher   so-so    37–38  0.14  saved 0.36  31–44   ······███············
   42  correct  best     42–43  0.00  saved 1.00  41–44   ········█············

You made 5 guesses. Perfect play takes 5.8 on average. Your choices added 0.6. Luck saved you 1.4.
Cost: The guesses that the choice adds, on average.
Luck: The guesses that the answer saved or added.
`);
  });

  test.each(cases.reviews)(
    "--json matches the fixture for the number $number on 1 to $max",
    (expected) => {
      const guesses = expected.turns.map((turn) => turn.guess).join(" ");
      const { out } = guess(
        `review --json --max ${expected.max} --number ${expected.number} ${guesses}`,
      );
      const toNinePlaces = (_, value) =>
        typeof value === "number" ? +value.toFixed(9) + 0 : value;
      expect(JSON.parse(out, toNinePlaces)).toMatchObject(expected);
    },
  );

  test("a loss that gave away a sure win says so before the table, and before luck", () => {
    const { out } = guess(
      "review --min 555 --max 658 --limit 7 --number 589 600 570 580 590 585 587 588",
    );
    expect(out.split("\n")[2]).toBe("On turn 3, 580 gave away a sure win.");
  });

  test("--json keeps the cost of a last allowed guess, which the table shows as 0", () => {
    const args = "review --limit 3 --number 1 50 25 1";
    expect(guess(args).out).toMatch(/1 {2}correct {2}best +1–24 +0\.00 /);
    expect(JSON.parse(guess(`${args} --json`).out).turns[2].cost).toBeCloseTo(19 / 24);
  });

  test("an unfinished game with negative guesses is told how many more it needed", () => {
    expect(guess("review --min -20 --max 20 --number -7 0 -10").out).toMatch(
      /2 guesses\. You needed about 2\.\d+ more/,
    );
  });
});

describe("reverse", () => {
  const asked = (out) =>
    [...out.matchAll(/Is it (-?\d+)\? \[higher\/lower\/correct\] /g)].map(([, n]) => +n);

  test("accepts every spelling of an answer, and asks even when one number is left", () => {
    const { out, code } = guess(
      "reverse",
      lines("H", "too  High", "lower", "TOO LOW", "l", "higher", "yes"),
    );
    expect(asked(out)).toEqual([50, 75, 62, 56, 59, 57, 58]);
    expect(out).toMatch(/Your number is 58\. I found it in 7 questions\.\n$/);
    expect(code).toBe(0);
  });

  test("an unclear answer repeats the question, and undo goes back one question", () => {
    const { out } = guess("reverse", lines("undo", "high", "low", "", "h", "undo", "l", "c"));
    expect(asked(out)).toEqual([50, 50, 50, 50, 50, 75, 50, 25]);
    expect(out).toContain("I found it in 2 questions.");
  });

  test("higher than 2 and lower than 3 is reported as a contradiction, and undo works", () => {
    const { out } = guess("reverse --max 3", lines("h", "l", "c", "undo", "c"));
    expect(out).toContain(
      "do not fit together. No whole number is higher than 2 (answer 1) and lower than 3 (answer 2).",
    );
    expect(out).toContain("Your number is 3.");
  });

  test("the answer lower for the range's lowest number is reported as not fitting", () => {
    expect(guess("reverse --min -1 --max 1", lines("l", "l")).out).toContain(
      "does not fit. No number from -1 to 1 is lower than -1 (answer 2).",
    );
  });
});
