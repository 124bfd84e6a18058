import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { command } from "../../../scripts/set-up.js";
import { TRUTHFUL } from "../../../src/core/variants/variant.js";
import { firstTasks } from "../../../src/course/judge/run.js";
import { commandLine } from "../../../src/course/programs/words.js";
import { guess, isWindows, newFolder, newPlayer } from "../../support/command.js";
import { args, BOT, json, judge, script, TWICE } from "../../support/judge.js";
import { lacks } from "../../support/programs.js";
import { openTerminal } from "../../support/terminal.js";

const MANUAL = readFileSync(new URL("../../../docs/bots.md", import.meta.url), "utf8");

describe("a bot that finds every number", () => {
  test("gets a report that compares it with perfect play, and adds nothing to the history", () => {
    const player = newPlayer();
    expect(player.run(args("--max 7", process.execPath, BOT))).toEqual({
      out: `\
Found 7 of 7 numbers in 1–7.
Mean guesses: 2.43. Par is 2.43.
Worst: 3 guesses. The least possible is 3.

Guesses  Your bot, the same as perfect play
      1     1 ██████
      2     2 ████████████
      3     4 ████████████████████████

Every guess was a best guess!
`,
      err: "",
      code: 0,
    });
    expect(existsSync(player.file)).toBe(false);
  });

  test("with --number, receives only the answers, and gets a review of each guess", () => {
    const log = join(newFolder(), "log");
    expect(judge("--number 37", "listens", log).out).toMatch(
      /^The bot found 37 in 3 guesses\..* 25 {2}higher {3}best.*Luck/s,
    );
    expect(readFileSync(log, "utf8")).toMatch(/^lower\nhigher\n(correct\n)?$/);
  });

  test.skipIf(isWindows)("is not timed out for the time that the judge was suspended", () => {
    const suspends = "sleep 0.3; kill -STOP $PPID; echo 1; sleep 4; kill -CONT $PPID; read answer";
    expect(guess(args("--max 1 --timeout 3", "sh", "-c", suspends)).out).toContain("Found 1 of 1");
  });

  test.for([
    ["js", "node", "bot.mjs"],
    ["python", "python3", "bot.py"],
  ])(
    "such as the manual's %s starter bot, is told its costliest guess",
    ([language, program, name], { skip }) => {
      skip(lacks(program), `it needs ${program}`);
      const file = join(newFolder(), name);
      writeFileSync(file, MANUAL.split(`\`\`\`${language}\n`)[1].split("```")[0]);
      const { out, code } = guess(args("--min -3 --max 3", program, file), "", {
        FORCE_COLOR: "1",
      });
      expect(out).toContain("Found 7 of 7 numbers in -3 to 3.\nMean guesses: 4.");
      expect(out).toContain("Its costliest guess was -3, out of -3 to 3, where the best was 0.");
      expect(out).toMatch(/Your bot +Perfect play/);
      expect(out).not.toContain("Warning");
      expect(code).toBe(0);
    },
  );
});

describe("a large range", () => {
  test("is sampled with the same 200 games on every run, including its ends", () => {
    const tasksFor = (rules) =>
      firstTasks({ rules, variant: TRUTHFUL }).map((task) => task.number ?? task);
    const tasks = tasksFor({ min: -1e12, max: 1e12 });
    expect(new Set(tasks).size).toBe(200);
    expect(tasks).toEqual(expect.arrayContaining([-1e12, 1 - 1e12, 1e12 - 1, 1e12, "devious"]));
    expect(tasksFor({ min: -1e12, max: 1e12 })).toEqual(tasks);
    expect(tasks.slice(0, -1)).toEqual(tasks.slice(0, -1).sort((a, b) => a - b));
    expect([1000, 1001].map((max) => tasksFor({ min: 1, max }).length)).toEqual([1000, 200]);
  });

  test.skipIf(isWindows)(
    "is reported as a sample, which includes one game against the devious host",
    () => {
      const { out } = guess(args("--json --max 5000", "sh", "-c", "echo 1; read answer"));
      const { exhaustive, failures, report } = JSON.parse(out);
      expect(report).toMatch(
        /Found 1 of the 200 numbers tried.*against the devious host and on 198 numbers/s,
      );
      expect(exhaustive).toBe(false);
      expect(failures.filter(({ devious }) => devious)).toMatchObject([
        { number: 2501, guesses: [1] },
      ]);
    },
  );
});

describe("a faulty bot", () => {
  test("that exits with one number left gets a JSON failure for each number it missed", () => {
    const message = expect.stringMatching(
      /^It exited with status 0 before it was told "correct"\.\nOne number was left/,
    );
    expect(json("--max 3", "off-by-one")).toEqual({
      min: 1,
      max: 3,
      limit: 3,
      liar: false,
      notPlayed: 0,
      warnings: [],
      advice: expect.stringContaining("One number was left"),
      report: judge("--max 3", "off-by-one").out,
      games: 3,
      exhaustive: true,
      found: 1,
      totalGuesses: 1,
      mean: 1,
      worst: 1,
      par: 5 / 3,
      worstCase: 2,
      histogram: [{ guesses: 1, games: 1 }],
      failures: [1, 3].map((number) => ({
        number,
        lie: 0,
        devious: false,
        cause: "exited",
        guesses: [2],
        message,
      })),
    });
  });

  test("that repeats a guess for ever gets a transcript, and a command that replays it", () => {
    const { out, code } = judge("--min 4 --max 7 --limit 9", "stuck");
    expect(out).toContain(`\
Too many guesses, on 1 number: 7
With the number 7:
  5  higher
  6  higher
  6  higher  <- repeated
  6  higher
  6  higher
  (4 more turns)
  <- out of guesses
It did not find the number in 9 guesses. It repeats a guess: 6, on turn 3.
To replay it:
  guess judge --min 4 --max 7 --limit 9 --timeout 40 --number 7 -- `);
    expect(code).toBe(1);
  });

  test("that repeats a guess 9,000 times has only three wasted turns printed", () => {
    const { out } = judge("--min 4 --max 7 --limit 9000 --number 7", "stuck");
    expect(out.match(/wasted/g)).toHaveLength(3);
    expect(out).toContain("(8995 more turns)");
  });

  test.each([
    [
      "swapped",
      "--number 90 --limit 3",
      "too-many-guesses",
      "wrong way on turn 2: 25, when the number is higher than 50",
    ],
    ["debug", "--number 1", "not-a-guess", '"low is\\u001b[2J 1", which is not a whole number.'],
    ["crash", "--number 1", "exited", "status 1"],
  ])(
    "with the fault %s is told why it failed, with no control character shown",
    (fault, options, cause, words) => {
      expect(json(options, fault).failures).toMatchObject([
        { cause, message: expect.stringContaining(words) },
      ]);
      expect(judge(options, fault).out).not.toContain("\x1b");
    },
  );

  test("that counts upward under --limit 4 is told which guess gave away the win", () => {
    const counts = "for (let guess = 1; guess < 9; guess++) console.log(guess)";
    const { out } = script("--max 12 --limit 4", counts);
    expect(out).toContain("on 8 numbers: 5–12\n");
    expect(out).toContain("1  higher  <- gave away the win");
    expect(out).toContain("On turn 1, 1 gave away a certain win: the best was 5–8.");
  });

  test("that crashes is shown the end of its stderr", () => {
    const { out } = script(
      "--max 1",
      'console.error("x".repeat(1e6) + "\\nlast\\x1b[2J words"); process.exitCode = 7',
    );
    expect(out).toMatch(/status 7.*Its stderr ends:\n {2}x{200}\n {2}last\\u001b\[2J words\n/);
  });

  test("that never prints a newline times out twice, and the other games are skipped", () => {
    expect(json("--timeout 3 --jobs 3", "no-newline")).toMatchObject({
      games: 2,
      notPlayed: 98,
      exhaustive: false,
      mean: null,
      failures: Array(2).fill({ cause: "timeout" }),
      report: expect.stringContaining("the bot never guessed, and 98 games were not played"),
    });
  });

  test.each([
    ["7", "", "not-a-guess"],
    ["\\n", "--timeout 1", "timeout"],
  ])("that floods its output with %s is stopped", (text, options, cause) => {
    const flood = `(function more() { process.stdout.write("${text}".repeat(1e4), more); })()`;
    expect(JSON.parse(script(`--json --max 1 ${options}`, flood).out).failures).toMatchObject([
      { cause },
    ]);
  });

  test("that cannot be started gets one line that names it", () => {
    expect(guess("judge -- no-such-bot")).toEqual({
      out: "",
      err: expect.stringMatching(/^guess: Cannot start "no-such-bot"\..*\n$/),
      code: 1,
    });
  });

  test("that cannot be started still gets a report in JSON", () => {
    const { out, code } = guess("judge --json -- no-such-bot");
    const report = expect.stringContaining("Cannot start");
    expect({ ...JSON.parse(out), code }).toMatchObject({
      found: 0,
      games: 0,
      notPlayed: 100,
      report,
      code: 1,
    });
  });

  test.skipIf(isWindows).each([1, 20])(
    "that hangs only on the number %d is still judged on the other 19",
    (number) => {
      const { out } = guess(args("--json --max 20 --timeout 3", "sh", TWICE, `${number}`));
      expect(JSON.parse(out)).toMatchObject({
        found: 19,
        exhaustive: true,
        failures: [{ number }],
      });
    },
  );

  test.skipIf(isWindows)(
    "that keeps hanging is stopped at the same game with 5 jobs as with 12",
    () => {
      const [few, many] = [5, 12].map((jobs) =>
        JSON.parse(guess(args(`--json --timeout 3 --jobs ${jobs}`, "sh", TWICE, "25")).out),
      );
      expect(few.failures).toHaveLength(5);
      expect(few.games + few.notPlayed).toBe(100);
      expect(few.report).toContain(`and ${few.notPlayed} games were not played`);
      expect(many).toEqual(few);
    },
  );

  test.skipIf(isWindows).each([
    ["bot.sh", "#!/bin/sh\n", 0o755, "write ./bot.sh"],
    ["./bot.sh", "#!/bin/sh\n", 0o644, "chmod +x"],
    ["./bot.sh", "#!/bin/sh\r\n", 0o755, "Windows line end"],
  ])(
    "that is the file %s, holding %j with mode %d, is told how to fix it",
    (name, text, mode, cure) => {
      const cwd = newFolder();
      writeFileSync(join(cwd, "bot.sh"), text, { mode });
      const run = spawnSync(process.execPath, [command, ...args("", name)], { cwd });
      expect(String(run.stderr)).toContain(cure);
    },
  );
});

describe.skipIf(isWindows)("no process is left behind", () => {
  const pids = (log) => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []);
  // A killed orphan stays listed, as a zombie, until the system gets round to it.
  const alive = (log) =>
    pids(log).filter((pid) =>
      /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout),
    );

  test.each([
    ["parent", "--max 2", 0],
    ["parent-that-exits", "--max 2", 1],
    ["parent-that-hangs", "--max 2 --timeout 4", 1],
  ])("when the bot is a %s", async (fault, options, code) => {
    const log = join(newFolder(), "pids");
    expect(judge(options, fault, log).code).toBe(code);
    expect(pids(log).length).toBeGreaterThanOrEqual(2);
    await expect.poll(() => alive(log)).toEqual([]);
  });

  test.each([
    ["Ctrl-C", "\x03", 130],
    ["Ctrl-\\", "\x1c", 131],
  ])("after %s in a terminal, which shows progress", async (_, key, code) => {
    const log = join(newFolder(), "pids");
    const terminal = openTerminal(
      `judge --timeout 50 --jobs 2 -- "$0" "${BOT}" parent-that-hangs "${log}"`,
    );
    await terminal.waitFor("Played 0 of 100");
    await expect.poll(() => alive(log)).toHaveLength(4);
    terminal.type(key);
    expect((await terminal.finish()).code).toBe(code);
    await expect.poll(() => alive(log)).toEqual([]);
  });
});

describe("an ordinary bot", () => {
  test.skipIf(isWindows)("can open /dev/stdin and /dev/stderr", () => {
    const bot =
      'for n in 1 2 3; do echo "at $n" > /dev/stderr || exit; echo $n; sleep 0.1; read a < /dev/stdin; [ $a = correct ] && exit; done';
    expect(JSON.parse(guess(args("--json --max 3", "sh", "-c", bot)).out)).toMatchObject({
      found: 3,
      warnings: [],
    });
  });

  test.skipIf(isWindows)("gets advice to lower --jobs if the judge runs out of open files", () => {
    const line = `ulimit -n 64; exec "$0" "$1" judge --jobs 100 -- sh "${TWICE}"`;
    expect(String(spawnSync("sh", ["-c", line, process.execPath, command]).stderr)).toMatch(
      /^guess: .*Use a lower --jobs\.\n$/,
    );
  });

  test("gets a replay command that is quoted for Windows or for a POSIX shell", () => {
    const words = ["C:\\Python\\python.exe", "Ann's bot.py"];
    expect(commandLine(words, true)).toBe(`C:\\Python\\python.exe "Ann's bot.py"`);
    expect(commandLine(words.slice(1), false)).toBe("'Ann'\\''s bot.py'");
  });

  test("has its stderr shown between its turns, at most ten lines for each", () => {
    expect(judge("--number 25", "stderr").out).toMatch(
      /stderr: between 1\\u001b and 100\n +50 +lower.*\n +stderr: between 1\\u001b and 49\n +25 +correct/,
    );
    const { out } = script(
      "--number 1",
      'console.error("line\\n".repeat(1e5)); setTimeout(console.log, 300, "1")',
    );
    expect(out.match(/stderr: line/g)).toHaveLength(10);
    expect(out).toContain("the rest of its stderr is left out");
  });

  test.each([
    ["cheers", "printed-more", 'printed "Yay!"'],
    ["fails-late", "crashed", "Too late"],
    ["stays", "stayed-on", "kept running"],
  ])('with the fault %s after "correct" still wins, but gets a warning', (fault, cause, words) => {
    const { out, code } = judge("--json --max 3", fault);
    const message = expect.stringContaining(words);
    expect({ ...JSON.parse(out), code }).toMatchObject({
      found: 3,
      code: 0,
      warnings: [{ cause, message }],
      report: message,
    });
  });
});
