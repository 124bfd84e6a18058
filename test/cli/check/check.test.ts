import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { command, root } from "../../../scripts/set-up.js";
import { guess, isWindows, newFolder, newPlayer } from "../../support/command.js";

const GAME = fileURLToPath(new URL("../../fixtures/games/game.sh", import.meta.url));

const args = (options, ...game) => ["check", ...options.split(" "), "--", ...game];
function check(options, ...game) {
  const { out, code } = guess(args(`${options} --json`, ...game));
  const { requirements, report } = JSON.parse(out);
  const withResult = (wanted) =>
    requirements
      .filter(({ result }) => result === wanted)
      .map(({ id }) => id)
      .join(" ");
  return {
    code,
    report,
    requirements,
    fail: withResult("fail"),
    unknown: withResult("unknown"),
    pass: withResult("pass"),
  };
}
const checkGame = (options, traits) => check(options, "bash", GAME, ...traits.split(" "));

function saved(name, text) {
  const file = join(newFolder(), name);
  writeFileSync(file, text, { mode: 0o755 });
  return file;
}

describe.skipIf(isWindows)("a correct game", () => {
  test("of our own passes, and stays out of the history", () => {
    const player = newPlayer();
    const classic = player.run(args("classic --timeout 20", join(root, "guess.sh")));
    expect(classic.out.match(/^\S+: pass/gm).join("")).toBe(
      "hints: passrandom: passrange: passlimit: passreveal: passbad-input: passerrors: passtexts: pass",
    );
    expect([classic.code, existsSync(player.file)]).toEqual([0, false]);
    expect(check("secret --timeout 20", process.execPath, command, "secret")).toMatchObject({
      code: 0,
      pass: "hints random range count errors",
    });
  }, 180_000);

  test.each([
    ["classic", "plain"],
    ["classic", "intro colours clears last-hint line-one no-repeats spins status"],
    ["classic", "intro pauses play-again"],
    ["classic", "clock restarts"],
    ["classic", "draws-again typewriter"],
    ["classic --first Ada --higher up --lower down --correct bingo", "name reworded"],
    ["secret", "secret incorrect intro play-again"],
    ["secret", "secret not-correct clock"],
    ["secret", "secret seven restarts"],
    ["secret --limit 7", "secret seven numbered"],
    ["secret --limit 7 --also reveal --also bad-input", "secret seven pauses"],
    ["secret --limit 7 --skip count", "secret seven last-hint no-count"],
  ])(
    "passes %s as: %s",
    (options, traits) => {
      const { code, report } = checkGame(options, traits);
      expect(code, report).toBe(0);
    },
    120_000,
  );

  test("needs no #! line", () => {
    expect(
      check("classic", saved("guess.sh", readFileSync(GAME, "utf8").replace(/^#!.*/, ""))).code,
    ).toBe(0);
  });

  test("whose loss says correct is not passed for a last guess that cannot win", () => {
    expect(
      checkGame("secret --limit 7 --skip random", "secret seven fixed last-cannot-win"),
    ).toMatchObject({
      fail: "",
      unknown: "limit",
    });
  });

  test("with other words is not accused, and is shown what it printed and the options", () => {
    const { code, fail, unknown, requirements } = checkGame(
      "secret --timeout 2",
      "secret reworded",
    );
    expect([code, fail, unknown]).toEqual([1, "", "hints random range count"]);
    expect(requirements[0]).toMatchObject({
      message: expect.stringMatching(/--higher.*--lower.*--correct/),
      transcript: expect.stringMatching(/Up!|Bingo!/),
    });
  });
});

describe.skipIf(isWindows)("one bug is one fail", () => {
  test.each([
    ["classic", "swapped fixed", "hints", /typed: 1\n\| Lower.*\ntyped: 1000\n\| Higher/],
    ["classic", "as-text fixed", "hints", /typed: 9\n\| Lower.*\ntyped: 10\n\| Higher/],
    ["classic", "redraws", "hints", "no whole number is higher than"],
    ["classic", "fixed", "random", "it was 42 in 4 games"],
    ["classic", "from-zero", "range", "lower than 1"],
    ["secret", "secret too-wide", "range", "higher than 100"],
    ["classic", "nine", "limit", "over after 9"],
    ["classic", "nine last-hint play-again", "limit", "should"],
    ["classic", "nine restarts", "limit", "over after 9"],
    ["classic", "eleven", "limit", "answered another"],
    ["secret --limit 7", "secret", "limit", "answered another"],
    ["classic", "last-cannot-win", "limit", "Guess 10 should be able to win"],
    ["classic", "no-reveal play-again", "reveal", "should name the number"],
    ["classic", "wrong-reveal", "reveal", "should name the number"],
    ["classic", "counts-bad", "bad-input", "over after only"],
    ["classic", "takes-minus last-hint", "bad-input", '"-5"'],
    ["classic", "quits", "bad-input", "ended the game"],
    ["classic --skip errors", "trusting", "bad-input", "won the game"],
    ["secret", "secret miscounts", "count", "should say that it took"],
    ["secret", "secret no-count play-again", "count", "should say that it took"],
    ["classic", "misspelt", "texts", '"Higher. Guess my number again:"'],
  ])(
    "%s, as %s, fails %s",
    (options, traits, id, proof) => {
      const { code, fail, report, requirements } = checkGame(`${options} --timeout 3`, traits);
      expect([code, fail], report).toEqual([1, id]);
      const { message, transcript } = requirements.find((each) => each.id === id);
      expect(`${message}\n${transcript}`).toMatch(proof);
      expect(transcript).toContain("| ");
    },
    120_000,
  );

  test.each([
    ["segfault", "Segmentation fault"],
    ["floods", "printed without end"],
    ["trusting", "the shell complained"],
  ])("a game that %s fails errors", (traits, words) => {
    const { requirements } = checkGame("classic", traits);
    expect(requirements.find(({ id }) => id === "errors")).toMatchObject({
      result: "fail",
      message: expect.stringContaining(words),
    });
  });

  test("a game that crashes at once fails errors alone, and its text stays text", () => {
    const { fail, report } = check(
      "classic --timeout 20",
      process.execPath,
      "-e",
      'console.log("\\x1b]0;x\\x07\\x9b\\x08hi"); null.x',
    );
    expect(fail).toBe("errors");
    expect(report).toContain("traceback");
    expect(report).not.toMatch(/[^\P{Cc}\n]/u);
  });
});

describe.skipIf(isWindows)("the command", () => {
  test("leaves no process running", async () => {
    const log = join(newFolder(), "pids");
    check(
      "secret --timeout 1",
      "sh",
      "-c",
      `sleep 100 & echo $$ $! >> "${log}"; trap "" HUP; wait`,
    );
    const pids = readFileSync(log, "utf8").trim().split(/\s+/);
    expect(pids.length).toBeGreaterThan(4);
    const states = () =>
      spawnSync("ps", ["-o", "stat=", "-p", pids.join()], { encoding: "utf8" }).stdout;
    await expect.poll(states).not.toMatch(/^\s*[^Z\s]/m);
  });

  test("that cannot be started still gets a report", () => {
    expect(check("secret", "no-such-game")).toMatchObject({
      code: 1,
      fail: "",
      pass: "",
      report: expect.stringContaining("Cannot start"),
    });
  });
});
