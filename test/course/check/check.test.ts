import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { command, root } from "../../../scripts/set-up.js";
import { folderOf, isWindows, newFolder, newPlayer } from "../../support/command.js";
import { lacks } from "../../support/programs.js";

const GAME = readFileSync(join(root, "test/fixtures/games/right/own-opening.sh"), "utf8");
const LAB = "title: Lab 5\nmin: 1\nmax: 1,000\nlimit: 10\nrequirements: [hints, limit]\n";
const HINTS_ONLY = LAB.replace(", limit]", "]");

/** Runs `guess check` in a new folder that holds these files. */
function check(line, files = {}, env = {}) {
  const cwd = folderOf(files);
  const args = Array.isArray(line) ? line : line.split(" ");
  const options = { cwd, encoding: "utf8", env: { ...process.env, ...env } };
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [command, "check", ...args],
    options,
  );
  return { out: stdout, err: stderr, code: status, cwd };
}

describe.skipIf(isWindows)("guess check", () => {
  test("checking our own classic game passes, and adds nothing to the history", () => {
    const player = newPlayer();
    const { out, code } = check(
      [
        "classic",
        "--skip",
        "range,limit,reveal,bad-input",
        "--",
        process.execPath,
        command,
        "classic",
      ],
      {},
      player.env,
    );
    expect(out).toContain("a guess that is too low gets: Higher. Guess my number again:\n");
    expect(out).toContain("4 passed, 0 failed, 0 unknown.");
    expect([code, existsSync(player.file)]).toEqual([0, false]);
  }, 240_000);

  test("a correct script with no #! line passes", () => {
    const files = { "lab.yaml": HINTS_ONLY, "guess.sh": GAME.replace(/^#!.*/, "") };
    expect(check("lab.yaml -- ./guess.sh", files).code).toBe(0);
  });

  test("a game that changes its files passes, and the original files stay unchanged", () => {
    const start = `[ "$(cat data/best)$(ls "$HOME")$(printenv COLUMNS)" = 7 ] && [ -s big ] || exit
      echo 0 > data/best; touch "$HOME/played"; rm big\n`;
    const files = {
      "lab.yaml": HINTS_ONLY,
      "game.sh": start + GAME,
      "data/best": "7",
      big: "x".repeat(1e6),
    };
    const { code, out, cwd } = check("lab.yaml -- ./game.sh", files, { COLUMNS: "20" });
    expect(code, out).toBe(0);
    for (const [name, text] of Object.entries(files))
      expect(readFileSync(join(cwd, name), "utf8")).toBe(text);
  });

  test.each([
    ["bash missing.sh", /errors: fail\. .*ended before it took a guess\.\n.*No such file/],
    ["bash windows.sh", /errors: fail\. .*Windows line ends/],
    ["yes", /errors: fail\. .*printed without end/],
  ])('the command %s fails "errors", and no other requirement', (game, message) => {
    const { out } = check(`classic -- ${game}`, { "windows.sh": GAME.replaceAll("\n", "\r\n") });
    expect(out).toMatch(message);
    expect(out).toContain("0 passed, 1 failed");
  });

  const errorsOf = (game, env) =>
    JSON.parse(
      check("secret --also bad-input --skip range --json -- bash game.sh", { "game.sh": game }, env)
        .out,
    );
  const TRUSTING = readFileSync(join(root, "test/fixtures/games/wrong/trusting.sh"), "utf8");

  test("a shell's errors are read in any locale, come first in the report, and are counted", () => {
    const german = { LC_ALL: "C.UTF-8", LANGUAGE: "de" };
    const seesEnglish = '[ -z "$LANGUAGE$LC_ALL" ] && [ "$LC_MESSAGES" = C ] || exit\n';
    expect(errorsOf(seesEnglish + TRUSTING, german)).toMatchObject({
      errors: 1,
      report: expect.stringMatching(/^errors: fail.*integer expression/s),
    });
    expect(errorsOf(`no-such-command\nnor-this\n${TRUSTING}`).errors).toBe(3);
  });

  test.for([
    [
      "takes memory without end",
      "perl -e 'push @all, \"x\" x 1e7 while 1'",
      /over 512 MB/,
      process.platform === "linux" && !lacks("perl"),
    ],
    ["writes a file without end", "yes > log", /file that it wrote grew too large/, true],
    ["spins", "while :; do :; done", /it hung/, true],
  ])("a game that %s is stopped, and told so", ([, line, message, canRun], { skip }) => {
    skip(!canRun, "it needs Linux and perl");
    const timeout = line.startsWith("while") ? "0.5" : "20";
    const game = `read -p "Guess: "; ${line.startsWith("while") ? "" : "exec "}${line}`;
    expect(check(`secret --timeout ${timeout} -- bash game.sh`, { "game.sh": game }).out).toMatch(
      message,
    );
  });

  test("a proof names no path of this computer", () => {
    const { out } = check(["secret", "--", process.execPath, "./game.cjs"], {
      "game.cjs": "null.x",
    });
    expect(out).toMatch(/\| game\.cjs:1\n/);
    expect(out).not.toMatch(/[ (]\/\w/);
  });

  test("a copy that cannot be made is our error, and gives no verdict", () => {
    const { out, code } = check(
      "secret --json -- ./game",
      { game: GAME },
      { TMPDIR: "/no/such/folder" },
    );
    const { error, requirements } = JSON.parse(out);
    expect([code, error]).toEqual([
      1,
      expect.stringMatching(/\/no\/such\/folder.*no fault of the program/),
    ]);
    expect(requirements.filter(({ result }) => result !== "unknown")).toEqual([]);
  });

  test("control characters that a game prints are escaped in the report", () => {
    const crash = 'console.log("\\x1b]0;x\\x07\\x9b\\x08hi"); null.x';
    const { out } = check(["classic", "--", process.execPath, "-e", crash]);
    expect(out).toContain("it crashed");
    expect(out).not.toMatch(/[^\P{Cc}\n]/u);
  });

  test("a game that starts a background process leaves nothing running", async () => {
    const log = join(newFolder(), "pids");
    const game = `sleep 100 & echo $$ $! >> "${log}"; trap "" HUP; wait`;
    check(["secret", "--timeout", "0.5", "--", "sh", "-c", game]);
    const pids = readFileSync(log, "utf8").trim().split(/\s+/);
    expect(pids.length).toBeGreaterThan(3);
    const states = () =>
      spawnSync("ps", ["-o", "stat=", "-p", pids.join()], { encoding: "utf8" }).stdout;
    await expect.poll(states).not.toMatch(/^\s*[^Z\s]/m);
  });

  test("with --json, a command that cannot start still gets a report, all unknown", () => {
    const { out, code } = check("secret --json -- no-such-game");
    const { error, requirements } = JSON.parse(out);
    expect([code, error]).toEqual([1, expect.stringContaining("Cannot start")]);
    expect(requirements.map(({ result }) => result)).toEqual(Array(5).fill("unknown"));
  });
});

describe.skipIf(isWindows)("an assignment's file", () => {
  test.each([
    ["as UTF-8, between two lines of ---", `---\n${LAB}---\n`],
    ["as UTF-16 with CRLF", Buffer.from(`\ufeff${LAB.replaceAll("\n", "\r\n")}`, "utf16le")],
  ])("saved %s, it sets the range, the limit and the requirements", (_, text) => {
    const { out, code } = check("lab.yaml -- ./game", { "lab.yaml": text, game: GAME });
    expect([code, out.match(/^\S+: pass/gm)]).toEqual([0, ["hints: pass", "limit: pass"]]);
  });

  test("--limit and --skip override its limit and its requirements", () => {
    const { out } = check("lab.yaml --limit 12 --skip hints -- ./game", {
      "lab.yaml": LAB,
      game: GAME,
    });
    expect(out).toContain("should allow 12 guesses, but it was over after 10.");
    expect(out).toContain("0 passed, 1 failed");
  });

  test('--higher removes its "texts" requirement', () => {
    const lab = LAB.replace("[hints, limit]", "[errors, texts]\ntexts:\n  higher: Up");
    const ids = (options) => {
      const { out } = check(`lab.yaml ${options} -- ./missing`, { "lab.yaml": lab });
      return JSON.parse(out).requirements.map(({ id }) => id);
    };
    expect(ids("--json")).toEqual(["errors", "texts"]);
    expect(ids("--json --higher More")).toEqual(["errors"]);
  });

  test.each([
    ["limit: 10", "limt: 10", 'line 4: "limt" is no key here'],
    ["max: 1,000", "maximum: 1000", 'line 3: "maximum" is no key here'],
    ["max: 1,000\n", "", 'line 1: The key "max" is missing'],
    ["max: 1,000", "max: lots", 'line 3: max "lots"'],
    ["max: 1,000", "max: 0", "line 3: max is below min"],
    ["limit: 10", "limit: 10\nlimit: 9", "line 5: This is not YAML"],
    ["limit: 10\n", "", "line 4: limit needs a limit"],
    ["[hints, limit]", "\n  - hints\n  - style", 'line 7: "style" is no requirement'],
    ["[hints, limit]", "[texts]", "line 5: texts has no texts to compare"],
    ["title: Lab 5", "texts:\n  higher: Up. Again:", "line 2: .* quotes"],
    ["title: Lab 5", "texts:\n  higher: “Up”", "line 2: Use straight quotes"],
    ["title: Lab 5", "texts:\n  up: Up", 'line 2: "up" is no key here'],
    [LAB, "", "line 1: This should be lines of"],
  ])("changing %j to %j is a usage error that names the line", (right, wrong, message) => {
    const { err, code } = check("lab.yaml -- ./game", { "lab.yaml": LAB.replace(right, wrong) });
    expect([code, err]).toEqual([2, expect.stringMatching(`^guess: lab.yaml, ${message}`)]);
  });
});
