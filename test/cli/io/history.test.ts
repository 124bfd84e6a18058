import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  copyFileSync,
  existsSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { command } from "../../../scripts/set-up.js";
import { guess, isWindows, lines, newFolder, newPlayer } from "../../support/command.js";
import { jsonLines, savedGame } from "../../support/games.js";

const FIXTURE = new URL("../../fixtures/history-v1.jsonl", import.meta.url);
const win = (player) => player.run("secret --min 1 --max 1", "1\n");
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("saving", () => {
  test("a finished game is saved as one line, with its rules and guesses", () => {
    const player = newPlayer();
    player.run("classic --number 504 --coach", lines(500, "x", 504));
    expect(player.saved()).toEqual([
      {
        v: 1,
        id: expect.stringMatching(/^\w{16}$/),
        time: expect.stringMatching(/^\d{4}-.*Z$/),
        date: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
        game: "classic",
        rules: { min: 1, max: 1000, limit: 10, canGiveUp: false },
        host: "number",
        number: 504,
        guesses: [500, 504],
        coached: true,
        ended: "won",
      },
    ]);
  });

  test("a game with no guess, a --no-save game and a reverse game are not saved", () => {
    const player = newPlayer();
    player.run("--number 5", "q\n");
    player.run("secret --no-save", "5\n");
    player.run("reverse", "c\n");
    expect(existsSync(player.file)).toBe(false);
    expect(player.run("stats").out).toContain("To start one, type: guess");
    expect(player.run("review")).toMatchObject({
      code: 1,
      err: expect.stringContaining("no saved game"),
    });
  });

  test("twenty games that end at once are all saved", async () => {
    const player = newPlayer();
    const games = Array.from({ length: 20 }, () => player.start("secret --min 1 --max 1"));
    await expect
      .poll(() => games.every(({ seen }) => seen.out !== ""), { timeout: 50_000 })
      .toBe(true);
    for (const { child } of games) child.stdin.end("1\n");
    await Promise.all(games.map(({ exit }) => exit));
    expect(player.stats()).toMatchObject({ played: 20, won: 20, skipped: 0 });
  });

  test("after a half-written last line, the next game is saved on a line of its own", () => {
    const player = newPlayer();
    writeFileSync(player.file, jsonLines(savedGame(), savedGame()).slice(0, -20));
    win(player);
    expect(player.stats()).toMatchObject({ played: 2, skipped: 1 });
  });

  test.each([
    ["UTF-16", utf16],
    ["big-endian UTF-16", (text) => utf16(text).swap16()],
    ["UTF-8 with a byte-order mark", (text) => text],
  ])("a history file saved as %s is read in full, and new games are appended", (_, encode) => {
    const player = newPlayer();
    const text = readFileSync(FIXTURE, "utf8");
    writeFileSync(player.file, encode(`\ufeff${text.trimEnd().replaceAll("\n", "\r\n")}`));
    win(player);
    expect(player.stats()).toMatchObject({ played: 7, practice: 6, skipped: 0 });
    expect(player.run("export").out).toContain(text);
  });

  test.each([
    ["with a byte added", (text) => Buffer.concat([utf16(text), Buffer.from("\n")]), 13],
    ["cut within its last line end", (text) => utf16(text).subarray(0, -1), 13],
    ["cut within its last game", (text) => utf16(text).subarray(0, -21), 12],
    ["big-endian and cut", (text) => utf16(text).swap16().subarray(0, -21), 12],
  ])("a new game is appended correctly to a UTF-16 history %s", (_, encode, games) => {
    const player = newPlayer();
    writeFileSync(player.file, encode(`\ufeff${readFileSync(FIXTURE, "utf8")}`));
    win(player);
    const exported = player.run("export").out.trim().split("\n");
    expect(exported).toHaveLength(games);
    expect(JSON.parse(exported.at(-1)).rules.max).toBe(1);
  });

  test.each([
    ["--min 1 --max 1", lines(1, "y", 1, "n")],
    ["daily", "q\n"],
  ])("with a folder that cannot be written, %s plays on with one warning", (args, input) => {
    const inTheWay = join(newFolder(), "file");
    writeFileSync(inTheWay, "");
    const { out, err, code } = newPlayer(join(inTheWay, "data")).run(args, input);
    expect(out).toMatch(/magic number (in|was)/);
    expect(err).toMatch(/^guess: The game was not saved.*\n$/);
    expect(code).toBe(0);
  });

  test.skipIf(process.platform !== "linux")(
    "on a full disk, a daily warns that it was not saved, and exits with 0",
    () => {
      const player = newPlayer();
      symlinkSync("/dev/full", player.file);
      const { err, code } = player.run("daily", "q\n");
      expect(err).toMatch(/^guess: The game was not saved.*full\.\n$/);
      expect(code).toBe(0);
    },
  );

  test.skipIf(process.platform === "win32")(
    "an import that fills the disk says how many games went in, and a second adds the rest",
    () => {
      const player = newPlayer();
      copyFileSync(FIXTURE, player.file);
      const input = jsonLines(...Array.from({ length: 3000 }, () => savedGame()));
      const limited = [
        "-c",
        'ulimit -f 600; exec "$@"',
        "sh",
        process.execPath,
        command,
        "import",
        "-",
      ];
      const { status, stderr } = spawnSync("sh", limited, {
        input,
        env: player.env,
        encoding: "utf8",
      });
      const [, added] = /(\d+) of 3000 new games went in. Importing again adds the rest/.exec(
        stderr,
      );
      expect([status, player.run("export").out.split("\n").length - 1]).toEqual([1, 12 + +added]);
      expect(player.text().endsWith("\n")).toBe(false);
      win(player);
      expect(player.stats().skipped).toBe(1);
      expect(player.run("import -", input).out).toContain(`${3000 - added} games added`);
      expect(player.stats()).toMatchObject({ played: 3007, skipped: 0 });
    },
  );

  test.skipIf(process.platform !== "linux")(
    "without GUESS_DATA_DIR, the history file is under XDG_DATA_HOME",
    () => {
      const home = newFolder();
      const { out } = guess("stats --json", "", { GUESS_DATA_DIR: "", XDG_DATA_HOME: home });
      expect(JSON.parse(out).file).toBe(join(home, "guess-my-number", "history.jsonl"));
    },
  );
});

describe("reading", () => {
  test("a history in format 1 is exported unchanged, with no line skipped", () => {
    const player = newPlayer();
    copyFileSync(FIXTURE, player.file);
    expect(player.run("export")).toEqual({ out: readFileSync(FIXTURE, "utf8"), err: "", code: 0 });
    expect(player.stats()).toMatchObject({ played: 6, won: 3, practice: 6, skipped: 0 });
  });

  test.skipIf(isWindows)("an export whose last line does not fit on the disk exits 1", () => {
    const player = newPlayer();
    writeFileSync(player.file, jsonLines(savedGame({ seed: "x".repeat(5000) })));
    const line = 'ulimit -f 1; exec "$0" "$1" export > cut.jsonl';
    const options = { cwd: player.folder, env: player.env, encoding: "utf8" };
    expect(spawnSync("sh", ["-c", line, process.execPath, command], options)).toMatchObject({
      stderr: expect.stringMatching(/^guess: Cannot write the output.*\n$/),
      status: 1,
    });
  });

  test("bad lines are skipped with one warning, and stay in the file", () => {
    const player = newPlayer();
    const text = `\x1b[2J\n${jsonLines(savedGame({ v: 3 }), savedGame({ number: 0 }), savedGame())}`;
    writeFileSync(player.file, `${"x".repeat(2_000_000)}\n${text}`);
    const before = player.text();
    const { out, err } = player.run("stats --json");
    expect(JSON.parse(out)).toMatchObject({ played: 1, won: 1, skipped: 4 });
    expect(err).toMatch(
      /^guess: Skipped 4 unreadable lines \(2 damaged, 1 from a newer version, 1 impossible\).*\n$/,
    );
    expect(player.text()).toBe(before);
  });

  test("stats shows accuracy, groups, histograms and where the file is", () => {
    const player = newPlayer();
    writeFileSync(player.file, jsonLines(savedGame({ guesses: [1, 2, 3, 25] }), savedGame()));
    expect(player.run("stats").out).toBe(`\
2 games played, 2 won
Accuracy: 33%, the share of your guesses that were best.
Trend: 100% in your last counted game, up from 0% in the one before.

1–100, no limit
2 played, 2 won.
Best game: 2 guesses, on 2026-01-01.
Guesses to win, on average: 3. Perfect play: 5.8.
  2 guesses ███ 1
  3 guesses 0
  4 guesses ███ 1

Daily streak: 0 days (longest: 0)

Your history is in ${player.file}
`);
  });

  test("review takes the game that ended last, even after older ones were imported", () => {
    const player = newPlayer();
    player.run("secret --number 42", lines(30, 42));
    appendFileSync(player.file, jsonLines(savedGame({ time: "2001-01-01T00:00:00.000Z" })));
    expect(JSON.parse(player.run("review --json").out)).toMatchObject({
      number: 42,
      guessCount: 2,
    });
  });

  test("export escapes the control characters in a saved game", () => {
    const player = newPlayer();
    const game = savedGame({ id: "\x1b[2J", seed: "\x9b2J\x7f\u202e" });
    writeFileSync(player.file, jsonLines(game));
    const { out } = player.run("export");
    expect(out).toMatch(/^[ -~]+\n$/);
    expect(JSON.parse(out)).toEqual(game);
  });
});

describe("import", () => {
  const games = [savedGame({ seed: "größe" }), savedGame()];
  const text = jsonLines(...games);

  test("adds only new games, and importing the same file again changes nothing", () => {
    const player = newPlayer();
    writeFileSync(player.file, jsonLines(games[0]));
    const report =
      "1 game added, 1 already there, 1 unreadable line (1 damaged). Line 3 is not one whole JSON object.\n";
    expect(player.run("import -", `${text}oops\n`)).toEqual({ out: report, err: "", code: 0 });
    const once = player.text();
    expect(player.run("import -", text).out).toBe(
      "0 games added, 2 already there, 0 unreadable.\n",
    );
    expect(player.text()).toBe(once);
  });

  test.each([
    ["a byte-order mark", `\ufeff${text}`],
    ["CRLF and empty lines", `\r\n${text.replaceAll("\n", "\r\n \r\n")}`],
    ["no final newline", text.trimEnd()],
    ["UTF-16", utf16(`\ufeff${text}`)],
    ["big-endian UTF-16", utf16(`\ufeff${text}`).swap16()],
    ["an array on one line", JSON.stringify(games)],
    ["an indented array", JSON.stringify(games, null, 2)],
    [
      "an array with a game on each line",
      `[\r\n${games.map((game) => JSON.stringify(game)).join(",\r\n")}\r\n]`,
    ],
    ["CR alone", text.replaceAll("\n", "\r")],
  ])("imports both games from a file with %s", (_, content) => {
    const player = newPlayer();
    const file = join(newFolder(), "games.jsonl");
    writeFileSync(file, content);
    expect(player.run(["import", file]).out).toBe(
      "2 games added, 0 already there, 0 unreadable.\n",
    );
    expect(player.saved()).toEqual(games);
  });

  test.each([
    ["no such file", () => {}],
    ["empty", (file) => writeFileSync(file, "\n")],
    ["no game in it", (file) => writeFileSync(file, "name,score\n")],
    [
      'Line 2 has no valid "date"',
      (file) => writeFileSync(file, `\n${jsonLines(savedGame({ date: "1/2/26" }))}`),
    ],
    [
      "no array around them",
      (file) => writeFileSync(file, games.map((game) => JSON.stringify(game, null, 2)).join("\n")),
    ],
    ["cut short", (file) => writeFileSync(file, JSON.stringify(games, null, 2).slice(0, -9))],
    ['Item 1 has no valid "v"', (file) => writeFileSync(file, "[{}, 7]")],
    ["more than 50,000 places", (file) => writeFileSync(file, text + "{x}\n".repeat(2_000_000))],
    ["newer version", (file) => writeFileSync(file, jsonLines(savedGame({ v: 3 })))],
    ["1,000,000 characters", (file) => writeFileSync(file, text + "x".repeat(1_000_001))],
    ["100 MB", (file) => [writeFileSync(file, text), truncateSync(file, 100_000_001)]],
  ])("a bad file gets the error %j, and nothing is imported", (cause, make) => {
    const player = newPlayer();
    const file = join(newFolder(), "games.jsonl");
    make(file);
    expect(player.run(["import", file])).toEqual({
      out: "",
      err: expect.stringContaining(cause),
      code: 1,
    });
    expect(existsSync(player.file)).toBe(false);
  });
});
