import { describe, expect, test } from "vitest";
import cases from "../../fixtures/perfect-play.json";
import { guess, lines } from "../../support/command.js";

describe("the coach", () => {
  test("judges each guess, hints for free, and reviews the game", () => {
    const { out } = guess("secret --number 42 --coach", lines("hint", 30, "?", 50, 50, 31, 41, 42));
    expect(out.match(/(Hint|Best|Good|Inaccurate|Mistake|Wasted):.*/g)).toEqual([
      "Hint: the best guesses are 37 to 64.",
      "Good: the best guesses were 37–64.",
      "Hint: the best guesses are 62 to 69.",
      "Inaccurate: the best guesses were 62–69.",
      "Wasted: 50 was already ruled out, and the best guesses were 38–42.",
      "Mistake: the best guesses were 38–42.",
      "Best: any of 39–42 was perfect.",
      "Mistake: the best guesses were 45–46.",
    ]);
    expect(out).toMatch(/a total of 6 guesses!.*6 guesses\. Perfect play averages 5\.8\./s);
  });

  test("says why 450 is a mistake in classic", () => {
    expect(guess("classic --number 1 --coach", lines(450)).out).toContain(
      "Mistake: the best guesses were 489–512. Guessing 450 gave away a certain win: " +
        "it could leave 550 candidates, and 9 guesses can cover only 511.",
    );
  });

  test.each([
    [
      "--number 100",
      [50, 75, 88, 94, 97, 99, 100],
      "Every guess was best. Par is 5.8: the extra 1.2 was just bad luck.",
    ],
    ["--number 50", [50], "Every guess was best. Par is 5.8: you were 4.8 under."],
    ["--number 100", [1, 50, 75, 88, 94, 100], "\nPar is 5.8: you were 0.2 over."],
    [
      "--devious",
      [50, 75, 88, 94, 97, 99, 100],
      "Every guess was best. Against this host, 7 is the best possible: you matched it.",
    ],
    [
      "--devious",
      [1, 50, 75, 88, 94, 97, 99, 100],
      "\nAgainst this host, 7 is the best possible: you took 1 more.",
    ],
    ["--devious", [1], "\nAgainst this host, 7 is the best possible."],
  ])("with %s, %j is judged fairly", (host, guesses, text) => {
    expect(guess(`secret --line ${host}`, lines(...guesses)).out).toContain(`${text}\n`);
  });

  test("a hit is not said to have lost the game", () => {
    const { out } = guess("classic --number 450 --coach", lines(450));
    expect(out).toContain(
      "Guessing 450 risked a certain win: a miss could have left 550 candidates",
    );
    expect(out).not.toContain("gave away");
  });

  test("a limit that is too small is announced", () => {
    expect(guess("secret --limit 5").out).toContain(
      "With 5 guesses, perfect play wins 31% of games.",
    );
    expect(guess("secret --limit 7").out).not.toContain("perfect play");
  });

  test("--line adds the line and par, and --no-line takes every bar away", () => {
    const { out } = guess("secret --number 42 --line", lines(30, 50, 42));
    expect(out).toMatch(/\|·+ 31 █+ 49 ·+\| {2}19 left\n/);
    expect(out).toContain("Par is 5.8: you were 2.8 under.");
    expect(guess("secret --number 42 --coach --no-line", lines(30, 42)).out).not.toContain("█");
  });
});

describe("review", () => {
  test("prints a row per guess, and a summary", () => {
    expect(guess("review --min 1 --max 100 --number 42 30 50 45 40 42").out).toBe(`\
A game on 1–100. The number was 42.

Guess  Answer   Verdict     Best   Cost   Luck  Out of
   30  higher   good        37–64  0.09  -0.40  1–100   ███████████████████████
   50  lower    inaccurate  62–69  0.17  +0.83  31–100  ·······████████████████
   45  lower    inaccurate  38–42  0.16  -0.42  31–49   ·······████············
   40  higher   inaccurate  37–38  0.14  +0.36  31–44   ·······███·············
   42  correct  best        42–43  0.00  +1.00  41–44   ·········█·············

5 guesses. Perfect play averages 5.8. Your choices added 0.6; luck saved you 1.4.
`);
  });

  test.each(cases.reviews)("--json matches the search for $number on 1 to $max", (expected) => {
    const guesses = expected.turns.map((turn) => turn.guess).join(" ");
    const { out } = guess(
      `review --json --max ${expected.max} --number ${expected.number} ${guesses}`,
    );
    const toNinePlaces = (_, value) => (typeof value === "number" ? +value.toFixed(9) + 0 : value);
    expect(JSON.parse(out, toNinePlaces)).toMatchObject(expected);
  });

  test("takes negative guesses, and an unfinished game", () => {
    expect(guess("review --min -20 --max 20 --number -7 0 -10").out).toMatch(
      /2 guesses, and about 2\.\d+ more needed to finish/,
    );
  });
});

describe("reverse", () => {
  const asked = (out) =>
    [...out.matchAll(/Is it (-?\d+)\? \[higher\/lower\/correct\] /g)].map(([, n]) => +n);

  test("takes every way of answering, and asks even about the last candidate", () => {
    const { out, code } = guess(
      "reverse",
      lines("H", "too  High", "lower", "TOO LOW", "l", "higher", "yes"),
    );
    expect(asked(out)).toEqual([50, 75, 62, 56, 59, 57, 58]);
    expect(out).toMatch(/Your number is 58\. I found it in 7 questions\.\n$/);
    expect(code).toBe(0);
  });

  test("asks again when an answer is unclear, and undoes", () => {
    const { out } = guess("reverse", lines("undo", "high", "low", "", "h", "undo", "l", "c"));
    expect(asked(out)).toEqual([50, 50, 50, 50, 50, 75, 50, 25]);
    expect(out).toContain("I found it in 2 questions.");
  });

  test("names answers that contradict each other, and lets them be undone", () => {
    const { out } = guess("reverse --max 3", lines("h", "l", "c", "undo", "c"));
    expect(out).toContain(
      "contradict each other: no whole number is higher than 2 (answer 1) and lower than 3 (answer 2).",
    );
    expect(out).toContain("Your number is 3.");
  });

  test("names an answer that contradicts the range", () => {
    expect(guess("reverse --min -1 --max 1", lines("l", "l")).out).toContain(
      "contradicts the range: no number from -1 to 1 is lower than -1 (answer 2).",
    );
  });
});
