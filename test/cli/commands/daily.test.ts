import { expect, test } from "vitest";
import { guess, lines, newPlayer } from "../../support/command.js";
import { dailyPuzzle } from "../../support/games.js";

// A zone where it is about noon, so that midnight cannot fall within a test.
const hoursAhead = 12 - new Date().getUTCHours();
const NOON = { TZ: `Etc/GMT${hoursAhead > 0 ? "-" : "+"}${Math.abs(hoursAhead)}` };
const day = (offset) =>
  new Date(Date.now() + (hoursAhead + offset * 24) * 3_600_000).toISOString().slice(0, 10);
const TODAY = day(0);

test("winning a past puzzle prints its bars and a share text, and counts as practice", () => {
  const player = newPlayer();
  const { rules, guesses } = dailyPuzzle("2024-02-29");
  const { out } = player.run("daily --date 2024-02-29", lines(...guesses));
  expect(out).toContain(`between ${rules.min} and ${rules.max}. You have ${rules.limit} guesses.`);
  expect(out).toMatch(
    /You found the magic number in \d+ turns!.*Numbers left before.*Every guess was a best/s,
  );
  const share = `Guess My Number 2024-02-29 (practice)\n${guesses.length}/${rules.limit} ${"🟩".repeat(guesses.length)}\n`;
  expect(out.slice(-share.length)).toBe(share);
  expect(player.stats()).toMatchObject({ played: 0, practice: 1 });
});

test("a second try at today's puzzle shows the first result, and is only practice", () => {
  const player = newPlayer();
  const { number, guesses } = dailyPuzzle(TODAY);
  const share = player
    .run("daily", lines(...guesses), NOON)
    .out.split("\n\n")
    .at(-1);
  expect(share).toContain(`${TODAY}\n`);

  const { out } = player.run("daily", lines("y", number), NOON);
  expect(out).toContain(`${share}\nPlay a practice round? [y/n] `);
  expect(out).toMatch(/Only your first try counts.* \(practice\)\n1\/\d+ \S+\n$/s);
  expect(JSON.parse(player.run("stats --json", "", NOON).out)).toMatchObject({
    played: 1,
    practice: 1,
    streak: { current: 1, longest: 1 },
    groups: [{ best: { guesses: guesses.length } }],
  });
});

test.each([["q\n"], [""]])(
  "the input %j reveals the number, and the daily counts as played and not won",
  (input) => {
    const player = newPlayer();
    expect(player.run("daily", input, NOON).out).toContain(`was ${dailyPuzzle(TODAY).number}.`);
    expect(player.stats()).toMatchObject({ played: 1, won: 0 });
  },
);

test('reviewing a daily with no guesses prints its date and "nothing to judge"', () => {
  const player = newPlayer();
  player.run("daily --date 2024-02-29", "q\n");
  expect(player.run("review").out).toMatch(
    /^Your daily game of 2024-02-29.*nothing to judge\.\n$/s,
  );
});

test("--date accepts tomorrow as practice, and refuses the day after", () => {
  expect(guess(`daily --date ${day(1)}`, "", NOON).out).toMatch(/tomorrow's puzzle.*\(practice\)/s);
  expect(guess(`daily --date ${day(2)}`, "", NOON).code).toBe(2);
});

test("time zones on different dates get different puzzles", () => {
  const dateIn = (TZ) => guess("daily", "", { TZ }).out.match(/\d{4}-\d\d-\d\d/)[0];
  expect(dateIn("Pacific/Kiritimati") > dateIn("Pacific/Pago_Pago")).toBe(true);
});

test("if another terminal finishes today's puzzle first, this try is marked as practice", async () => {
  const player = newPlayer();
  Object.assign(player.env, NOON);
  const { child, seen, exit } = player.start("daily");
  await expect.poll(() => seen.out).toContain("Your guess");
  player.run("daily", "q\n");
  child.stdin.end(lines(dailyPuzzle(TODAY).number));
  await exit;
  expect(seen.out).toContain(`${TODAY} (practice)`);
});

test.each([
  ["daily", "magic"],
  ["daily --liar", "liar"],
])("after %s, typing new starts a coached game with the same range and limit", (command, game) => {
  const player = newPlayer();
  player.run(command, "q\n", NOON);
  const [{ rules }] = player.saved();
  expect(player.run(command, lines("new", "?", rules.min), NOON).out).toContain("Hint: ");
  expect(player.saved()[1]).toMatchObject({ game, rules, host: "random", coached: true });
});
