import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { guess, isWindows, newFolder } from "../../support/command.js";
import { args, judge, script, TWICE } from "../../support/judge.js";

const openingOf = ({ out }) => out.split("\n\n")[0];

test.each([
  ["swapped", "--max 8", '"higher" and "lower" swapped. They say where the number is'],
  ["swapped", "--number 90", "swapped"],
  ["off-by-one", "--max 8", /^One number was left, and your bot stopped\. It never guessed 1\.$/],
  ["off-by-one", "--max 3 --number 1", "One number was left"],
  ["divides", "--max 4", "Divide in whole numbers"],
  ["prompt", "--max 4", "prints a prompt where its guesses go"],
  ["no-newline", "--max 2 --timeout 3", "a guess with no line end"],
  ["banner", "--max 2", /The whole protocol is:\n {2}1\. .*\n {2}2\. .*\n.*starter.*bots\.md/],
  ["question", "--max 2 --timeout 3", "talks to a person"],
  ["hangs", "--number 1 --timeout 3", "stopped on guess 6, after 5 guesses"],
  ["slow", "--max 2 --timeout 1", /flush.*raise --timeout/],
  ["debug", "--max 4", "Debugging belongs on stderr"],
  ["stuck", "--max 4", "repeats a guess"],
  ["stuck", "--max 4 --liar", /It never guessed 4\.$/],
  ["deaf", "--max 9", 'It went lower after both "higher" and "lower"'],
  ["half-deaf", "--max 9", /though it was told that guess was wrong\.$/],
  ["no-brackets", "--max 9", "After guessing 5, it guessed outside 1–9"],
  ["crash", "--max 4", "crashed"],
  ["none", "--max 4 --liar", "believes every answer"],
])("a bot with the fault %s, run with %s, gets the advice: %s", (fault, options, advice) => {
  const run = judge(options, fault);
  expect(openingOf(run)).toMatch(advice);
  expect(run.out).not.toMatch(/Mean|luck|Perfect play/i);
});

test.each([
  [
    "counts down whatever it hears",
    "for (let n = 3; n > 0; n--) console.log(n)",
    "--min 1 --max 6 --number 6",
    "ended with numbers still left",
  ],
  ["gives up after one guess", "console.log(2)", "--max 6", "ended with numbers still left"],
  ["has a range of its own", "console.log(500)", "--max 2", "guesses outside 1–2"],
])("a bot that %s gets the advice for that bug", (_, code, options, advice) => {
  expect(openingOf(script(options, code))).toContain(advice);
});

test("a bot that prints endless empty lines gets a timeout", () => {
  const flood = '(function more() { process.stdout.write("\\n".repeat(6e4), more); })()';
  expect(script("--number 1 --timeout 1", flood).out).toContain("No guess came within 1 second.");
});

test.runIf(process.platform === "linux").each(["timeout 99 sleep 99", "set -m; sleep 99"])(
  "a child process that a bot starts with %j is killed",
  async (child) => {
    const log = join(newFolder(), "pid");
    guess(
      args(
        "--max 1",
        "bash",
        "-c",
        `${child} >/dev/null 2>&1 & echo $! > "${log}"; sleep 0.3; echo 1`,
      ),
    );
    const state = () =>
      spawnSync("ps", ["-o", "stat=", "-p", readFileSync(log, "utf8").trim()], { encoding: "utf8" })
        .stdout;
    await expect.poll(state).not.toMatch(/[RS]/);
  },
);

test.runIf(process.platform === "linux")(
  "a bot can read /dev/stdin when the temporary folder cannot be written",
  () => {
    const bot = args("--max 1", "sh", "-c", "echo 1; read answer < /dev/stdin");
    expect(guess(bot, "", { TMPDIR: "/proc" }).out).not.toContain("Warning");
  },
);

test.skipIf(isWindows)("a shell script with CRLF is told about its line ends", () => {
  const file = join(newFolder(), "bot.sh");
  writeFileSync(file, readFileSync(TWICE, "utf8").replaceAll("\n", "\r\n"));
  expect(openingOf(guess(args("--max 2 --timeout 3", "sh", file)))).toContain("Windows line ends");
});

test.runIf(process.platform === "linux")(
  "a bot that rebuilds itself while it runs is told to compile first",
  () => {
    // The file is still open for writing, as it is while another game's compiler is at work.
    const file = join(newFolder(), "bot");
    const rebuilds = `cp /bin/true "${file}"; exec 3>>"${file}"; "${file}"`;
    expect(openingOf(guess(args("--max 2 --jobs 1", "sh", "-c", rebuilds)))).toMatch(
      /Compile it first.*--jobs 1/,
    );
  },
);
