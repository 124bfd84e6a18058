import { expect, test } from "vitest";
import manifest from "../../package.json";
import { guess, isWindows, lines, newPlayer } from "../support/command.js";

test.each([
  ["classic --min 9 --max 3", "--min (9) is above --max (3)"],
  ["secret --limit 0", "from 1 to 10000"],
  ["secret --number 101", "from 1 to 100"],
  ["secret --max 1,000,000,000,001", "out of range"],
  ["secret --max 1.000", "decimals or thousands"],
  ["secret --min", "missing"],
  ["secret --seed=", "--seed needs"],
  ["secret --difficulty easy", "secret does not take --difficulty"],
  ["secret --mx 5", "Did you mean --max?"],
  ["secret --min 200", "Set --max too"],
  ["--coach classic", "A command goes before its options"],
  ["help clasic", "Did you mean classic?"],
  ["secret 42", "too many arguments"],
  ["--difficulty e", "unclear"],
  ["clasic", "Did you mean classic?"],
  ["--seed a --number 5", "--number and --seed"],
  ["--devious --two-player", "--devious and --two-player"],
  ["daily --coach", "daily does not take --coach"],
  ["daily --no-save", "daily does not take --no-save"],
  ["daily --date 2026-02-30", "not a real date"],
  ["daily --date 9999-01-01", "in the future"],
  ["reverse --min 101", "above"],
  ["liar --max 1001", "at most 1,000 numbers"],
  ["reverse --liar --min -1000", "at most 1,000 numbers"],
  ["liar --step 0.001", "--step gives 1,001 numbers"],
  ["--liar", "guess liar"],
  ["liar --lie 2", "--lie needs --number"],
  ["liar --number 5 --lie -1", "from 0 to 10000"],
  ["liar --two-player", "liar does not take --two-player"],
  ["review --number 5 --lie 1 5", "--lie needs --liar"],
  ["judge", "goes after --"],
  ["check classic", "after --"],
  ["check chess -- game", "Choose classic or secret"],
  ["check secret --skip style -- game", "is no requirement"],
  ["check secret --higher yes --correct Yes -- game", "three different texts"],
  ["check secret --also texts -- game", "no texts to compare"],
  ["check secret --max 2 -- game", "at least 5 numbers"],
  ["judge --lie 1 --number 5 -- bot", "--lie needs --liar"],
  ["judge --timeout 0 -- bot", "number of seconds"],
  ["judge --jobs 0 -- bot", "from 1 to 256"],
  ["judge --number 101 -- bot", "from 1 to 100"],
  ["--step 0.3", "must divide 1 into 2 to 1,000 equal parts"],
  ["--step 0.1 --max 0.55", "0.55 is between 0.5 and 0.6"],
  ["--step 1/8 --number 2", "from 0 to 1"],
  ["--step 0.1 --min 2", "--min (2.0) is above --max (1.0)"],
  ["--step 0.001 --max 1000000001", "out of range"],
  ["--step 0.1 --difficulty easy", "cannot be used together"],
  ["--step 1/8 --max 1 1/2", 'as in: --max "1 1/2"'],
  ["reverse --min=-1 1/2 --step 1/8", 'as in: --min "-1 1/2"'],
  ["review --step 1/8 --max 1 1/2 --number 1 1", 'as in: --max "1 1/2"'],
  ["classic --step 0.1", "classic does not take --step"],
  ["review 50", "--number"],
  ["review --number 42", "Give the guesses"],
  ["review --number 42 42 50", "ended after 1 guess"],
  ["review --number 42 --limit 1 50 42", "ended after 1 guess"],
  ["review --number 42 101", "out of range"],
  ["web --port 70000", "out of range"],
  ["\x1b[2J\n\x9b", "\\u001b[2J\\u000a\\u009b"],
  ["--max \x1b[2J", "\\u001b[2J"],
])("the arguments %j exit with 2 and a one-line error", (args, cause) => {
  const { out, err, code } = guess(args);
  expect({ out, code }).toEqual({ out: "", code: 2 });
  expect(err).toContain(cause);
  expect(err).toMatch(/^guess: [ -~]+\n$/);
});

test("help opens with examples, and the version is the package's", () => {
  for (const args of ["--help", "classic --help", "help review"]) {
    expect(guess(args)).toMatchObject({
      out: expect.stringMatching(/^Examples:\n {2}guess/),
      code: 0,
    });
  }
  expect(guess("--version")).toEqual({ out: `${manifest.version}\n`, err: "", code: 0 });
});

test("numbers in options may have commas, wide digits and a Unicode minus", () => {
  expect(guess("secret --min −1,000 --max １０ --number=-007").out).toMatch(
    /-1000 and 10\..*was -7\./s,
  );
});

test("invalid bytes and a 3 MB line each get one error, and the next guess still wins", () => {
  const input = Buffer.concat([
    Buffer.from([0xff, 0xfe, 0, 10]),
    Buffer.from(lines("0".repeat(3_000_000), `${"0".repeat(998)}42\r`)),
  ]);
  expect(guess("secret --number 42", input).out).toMatch(
    /not a number.*\n.*1,000 characters.*\n.*1 guess!/,
  );
});

test("piped output has no colour, even with FORCE_COLOR", () => {
  const { out } = guess("--number 42 --coach", lines(50, 42), { FORCE_COLOR: "1", CI: "true" });
  expect(out).toContain("Too high.");
  expect(out).not.toContain("\x1b");
});

test("a finished game exits while its input is still open", async () => {
  const { child, exit } = newPlayer().start("secret --number 42");
  child.stdin.write("42\n");
  expect(await exit).toBe(0);
});

test("closing stdout in mid-game exits with 0, and saves the game as interrupted", async () => {
  const player = newPlayer();
  const { child, seen, exit } = player.start("secret --number 42");
  child.stdin.write("1\n");
  await expect.poll(() => seen.out).toContain("too low");
  child.stdout.destroy();
  child.stdin.write("2\n");
  expect([await exit, seen.err]).toEqual([0, ""]);
  expect(player.saved()).toMatchObject([{ ended: "interrupted" }]);
});

test.skipIf(isWindows).each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
  ["SIGHUP", 129],
])("%s exits %d, and the game is saved", async (signal, code) => {
  const player = newPlayer();
  const { child, seen, exit } = player.start("secret --number 42");
  child.stdin.write("1\n");
  await expect.poll(() => seen.out).toContain("too low");
  child.kill(signal);
  expect(await exit).toBe(code);
  expect(player.saved()).toMatchObject([{ guesses: [1], ended: "interrupted" }]);
});

test.each([
  ["--line --no-line --line", true],
  ["--no-line --line --no-line", false],
])("with %s, the last option decides whether the line is shown", (options, hasLine) => {
  expect(guess(`secret --number 42 ${options}`, lines(50)).out.includes("█")).toBe(hasLine);
});
