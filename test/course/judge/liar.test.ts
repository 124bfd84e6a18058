import { describe, expect, test } from "vitest";
import { guess, isWindows } from "../../support/command.js";
import { args, TWICE } from "../../support/judge.js";

const twice = (options) => guess(args(`--liar ${options}`, "sh", TWICE));

describe.skipIf(isWindows)("the judge as a liar", () => {
  test("a bot that makes each guess twice finds every number, whichever turn has the lie", () => {
    const { out, code } = twice("--json --max 7");
    // Halving takes 1, 3 or 5 guesses here, and any but the hit can be the lie.
    const games = 1 + 2 * 3 + 4 * 5;
    expect({ ...JSON.parse(out), code }).toMatchObject({
      games,
      found: games,
      exhaustive: true,
      worst: 6,
      worstCase: 5,
      par: null,
      code: 0,
    });
    expect(JSON.parse(out).report).toMatch(
      /Worst: 6 guesses\. The least possible is 5\..*--liar .*--number \d --lie [1-4] -- sh/s,
    );
  });

  test("a failed game names the lie's turn, in its transcript and its replay command", () => {
    const { failures, report } = JSON.parse(twice("--json --max 7 --limit 5").out);
    expect(failures).toHaveLength(16);
    expect(failures[0]).toMatchObject({
      number: 1,
      lie: 1,
      cause: "too-many-guesses",
      guesses: [4, 4, 4, 2, 2],
    });
    expect(report).toMatch(/the lie on turn \d:\n(.*\n)* +\d {2}\w+ \(lie\)/);
    expect(report).not.toContain("repeat");
    const replay = twice(/guess judge --liar (.*) -- sh/.exec(report)[1]);
    expect([replay.code, /\(lie\)/.test(replay.out)]).toEqual([1, true]);
  });

  test("under --limit 6, a bot that makes each guess twice is told it needs too many", () => {
    const { report } = JSON.parse(twice("--json --max 10 --limit 6").out);
    expect(report).toMatch(/^Your bot needs more guesses than the limit\./);
    expect(report).toContain("<- gave away the win");
    expect(report).not.toContain("wrong way");
  });

  test("a bot that is stuck on one guess hears that it made the same guess again", () => {
    const stuck = "while :; do echo 4; read -r answer; [ $answer = correct ] && exit; done";
    const { out } = guess(args("--liar --max 7 --limit 6", "sh", "-c", stuck));
    expect(out).toMatch(/^It made the same guess again/);
  });

  test("1 to 1000 is sampled with at most 201 games, one against the devious liar", () => {
    const { games, exhaustive, failures } = JSON.parse(twice("--json --max 1000 --limit 13").out);
    expect(games).toBeLessThanOrEqual(201);
    expect(exhaustive).toBe(false);
    expect(failures.filter(({ devious }) => devious)).toHaveLength(1);
  });
});
