import { describe, expect, test } from "vitest";
import { numberFromSeed } from "../../../src/core/game/seed.js";
import { guess, lines, newPlayer } from "../../support/command.js";

const FIRST = "Guess my number, an integer between 1 and 1000 inclusive: ";
const HIGHER = "Higher. Guess my number again: ";
const LOWER = "Lower. Guess my number again: ";
const SECRET = "Guess my secret number between 1 and 100.\n";
const MENU = `Choose a difficulty:
  1. Easy      1–10
  2. Standard  1–100
  3. Hard      1–1,000
  4. Expert    1–10,000
Enter picks Standard, and q leaves.
Difficulty: `;
const ranges = (out) => out.match(/between -?\d+ and -?\d+/g);

describe("classic", () => {
  const play = (...typed) => guess("classic --number 504", lines(...typed));

  test("three guesses print Higher, Lower and the win", () => {
    const out = `${FIRST}${HIGHER}${LOWER}You guessed my number!\n`;
    expect(play(500, 750, 504)).toEqual({ out, err: "", code: 0 });
  });

  test("the tenth guess can win, and the tenth miss gets no prompt", () => {
    const nine = Array(9).fill(1);
    expect(play(...nine, 504).out).toBe(`${FIRST}${HIGHER.repeat(9)}You guessed my number!\n`);
    const out = `${FIRST}${HIGHER.repeat(9)}My number was 504.\n`;
    expect(play(...nine, 1, 504)).toEqual({ out, err: "", code: 0 });
  });

  test("invalid input gets an error message, and does not use up a guess", () => {
    const { out } = play(0, -1, 1001, "", "4.5", "q", "hint", ...Array(9).fill(1), 504);
    expect(out).toContain(
      `${FIRST}That is out of range. Type a whole number from 1 to 1000.\n${FIRST}`,
    );
    expect(out).toContain("To leave, press Ctrl-C.\n");
    expect(out).toMatch(/You guessed my number!\n$/);
  });

  test("with --min, --max and --limit, the opening text states the new rules", () => {
    expect(guess("classic --min -5 --max 5 --limit 4 --number -5", "-5").out).toBe(
      "You have 4 guesses.\nGuess my number, an integer between -5 and 5 inclusive: You guessed my number!\n",
    );
  });
});

describe("secret", () => {
  const play = (input) => guess("secret --number 42", input).out;

  test("five guesses print four hints, and a win with the count", () => {
    const [low, high] = ["Guess: You are too low\n\n", "Guess: You are too high\n\n"];
    expect(play(lines(30, 50, 45, 40, 42))).toBe(
      `${SECRET}${low}${high}${high}${low}Guess: Correct!  It took you a total of 5 guesses!\n`,
    );
  });

  test("a right guess with a byte-order mark and no newline wins in 1 guess", () => {
    expect(play("\ufeff42")).toBe(`${SECRET}Guess: Correct!  It took you a total of 1 guess!\n`);
  });

  test("the end of input reveals the number", () => {
    expect(play("")).toBe(`${SECRET}Guess: My number was 42.\n`);
  });

  test("a game ends as a loss after 10,000 guesses, and says why", () => {
    const out = play("1\n".repeat(10_005));
    expect(out.match(/too low/g)).toHaveLength(10_000);
    expect(out).toMatch(/My number was 42\.\n.*10,000 guesses\.\n$/);
  });
});

describe("magic", () => {
  test("a won round prints each answer and the count, and offers another", () => {
    expect(guess("magic --number 24", lines(50, 12, 24, "N")).out).toBe(
      "Find the magic number between 1 and 100.\nType 0 or q to give up.\n" +
        "Your guess: Too high.\nYour guess: Too low.\n" +
        "Your guess: You found the magic number in 3 turns!\nPlay again? [y/n] ",
    );
  });

  test("guess with no command shows the menu, and q or the end of input leaves it", () => {
    expect(guess("", "q\n")).toEqual({ out: MENU, err: "", code: 0 });
    expect(guess("", "")).toEqual({ out: MENU, err: "", code: 0 });
  });

  test("the difficulty menu comes before each round, and repeats after an unclear answer", () => {
    const { out } = guess(
      "",
      lines("e", 75, "EA", 0, "maybe", "YES", "", "q", "y", 4, "quit", "no"),
    );
    expect(ranges(out)).toEqual(["between 1 and 10", "between 1 and 100", "between 1 and 10000"]);
    expect(out.match(/That is unclear/g)).toHaveLength(2);
    expect(out.match(/The magic number was \d+\./g)).toHaveLength(3);
    expect(out.match(/Play again\? \[y\/n\] /g)).toHaveLength(4);
  });

  test("with --difficulty, no round shows the menu", () => {
    const { out } = guess("--difficulty hard --min 900", lines("q", "y", "q", "n"));
    expect(ranges(out)).toEqual(["between 900 and 1000", "between 900 and 1000"]);
    expect(out).not.toContain("Difficulty");
  });

  test("--number applies to round 1 only, so round 2 shows the menu and is random", () => {
    const player = newPlayer();
    const { out } = player.run("--number 24", lines(24, "y", 1, 5));
    expect(out).toContain(`in 1 turn!\nPlay again? [y/n] \n${MENU}`);
    expect(player.saved().map(({ host }) => host)).toEqual(["number", "random"]);
  });

  test("on -5 to 5, typing 0 is a guess and does not give up", () => {
    const { out } = guess("--min -5 --max 5 --number 0", lines(0));
    expect(out).toContain("Type q to give up.\nYour guess: You found the magic number in 1 turn!");
  });

  test("a loss asks to play again, and the end of input does not", () => {
    expect(guess("--number 24 --limit 1", lines(1)).out).toMatch(
      /was 24\.\nPlay again\? \[y\/n\] $/,
    );
    expect(guess("--number 24", lines(1)).out).toMatch(/The magic number was 24\.\n$/);
  });
});

describe("the host", () => {
  const STANDARD = { min: 1, max: 100 };

  test('--seed friday draws round 1 from "friday", and round 2 from "friday/2"', () => {
    const { out } = guess(["--max", "100", "--seed", " FRIDAY "], lines("q", "y", "q"));
    const numbers = ["friday", "friday/2"].map((seed) => `was ${numberFromSeed(seed, STANDARD)}.`);
    expect(out.match(/was \d+\./g)).toEqual(numbers);
  });

  test("each random round is saved with a new seed, which reproduces its number", () => {
    const player = newPlayer();
    player.run("secret", lines(50));
    player.run("secret", lines(50));
    const [first, second] = player.saved();
    expect(first.seed).toMatch(/^[a-z2-9]{10}$/);
    expect(first.seed).not.toBe(second.seed);
    expect(first.number).toBe(numberFromSeed(first.seed, STANDARD));
  });

  test("a binary search beats the devious host in classic, which admits it had no number", () => {
    const { out } = guess(
      "classic --devious",
      lines(500, 750, 875, 938, 969, 985, 993, 997, 999, 1000),
    );
    expect(out).toContain(
      `${FIRST}${HIGHER.repeat(9)}You guessed my number!\nI never picked a number`,
    );
  });

  test("--devious holds for every round, and the review does not mention luck", () => {
    const { run } = newPlayer();
    const { out } = run("--devious --coach --max 3", lines(1, "q", "y", 3, "q"));
    expect(out.match(/was \d\.\nI picked that number only now/g)).toHaveLength(2);
    expect(run("review").out).toContain("Nobody can beat this host");
    expect(run("review").out).not.toMatch(/luck/i);
  });

  test("--two-player asks for a number in each round, and never prints what is typed", () => {
    const { out } = guess("--two-player --max 100", lines(101, 73, 73, "y", 9, "q"));
    expect(out).toContain("Number: That is out of range.");
    expect(out).toMatch(/in 1 turn!.*The magic number was 9\./s);
    expect(out).not.toContain("73");
  });
});
