import { describe, expect, test } from "vitest";
import { isWindows } from "../../support/command.js";
import { openTerminal } from "../../support/terminal.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour starts with an escape
const COLOUR = /\x1b\[[\d;]*m/;

describe.skipIf(isWindows)("in a real terminal", () => {
  test("typing is echoed, Backspace works, and secret prints only its own texts", async () => {
    const terminal = openTerminal("secret --number 42");
    await terminal.answer("Guess: ", "30");
    await terminal.waitFor("too low");
    await terminal.answer("Guess: ", "49\x7f2");
    const { screen, code, modesRestored } = await terminal.finish();
    expect(screen).toContain("Guess: 30\nYou are too low\n\nGuess: ");
    expect(screen).toMatch(/42\nCorrect! {2}It took you a total of 2 guesses!\n$/);
    expect({ code, modesRestored }).toEqual({ code: 0, modesRestored: true });
  });

  test.each([
    ["Ctrl-C", "\x03", 130, /again: \n$/, "interrupted"],
    ["Ctrl-D", "\x04", 0, /again: \nMy number was 504\.\n$/, "left"],
  ])("%s ends the game, saves it and restores the terminal", async (_, key, code, end, ended) => {
    const terminal = openTerminal("classic --number 504");
    await terminal.answer("inclusive: ", "500");
    await terminal.waitFor("again: ");
    terminal.type(key);
    expect(await terminal.finish()).toMatchObject({
      code,
      modesRestored: true,
      screen: expect.stringMatching(end),
    });
    expect(terminal.player.saved()).toMatchObject([{ guesses: [500], ended }]);
  });

  test("Ctrl-C before a daily's first guess saves nothing", async () => {
    const terminal = openTerminal("daily");
    await terminal.waitFor("Your guess");
    terminal.type("\x03");
    expect((await terminal.finish()).code).toBe(130);
    expect(terminal.player.saved()).toEqual([]);
  });

  test("Ctrl-Z stops the whole job, and fg brings the game back", async () => {
    const terminal = openTerminal('secret --number 42 | cat; echo "[shell]"; stty -a; fg', {
      hasJobs: true,
    });
    await terminal.waitFor("Guess: ");
    terminal.type("4\x1a");
    await terminal.waitFor("[shell]");
    await terminal.waitFor(" icanon");
    await terminal.answer("Guess: 4", "2");
    expect(await terminal.finish()).toMatchObject({
      screen: expect.stringContaining("1 guess!"),
      modesRestored: true,
    });
  });

  test("a dumb terminal has Backspace, hides a number, and gets no escape codes", async () => {
    const terminal = openTerminal("secret --two-player --coach", { name: "dumb" });
    await terminal.answer("Number: ", "79\x7f3");
    await terminal.waitFor("Guess: ");
    terminal.type("59\x7f0\r");
    await terminal.waitFor("too low");
    terminal.type("\x03");
    const { screen, raw, modesRestored } = await terminal.finish();
    expect(screen).toMatch(/Number: \nPlayer 2/);
    expect(raw).not.toContain("\x1b");
    expect(modesRestored).toBe(true);
    expect(terminal.player.saved()).toMatchObject([{ number: 73, guesses: [50] }]);
  });

  test("colour goes on marks and bars, and never on words", async () => {
    const terminal = openTerminal("--number 42 --coach");
    await terminal.answer("Your guess: ", "10", "50", "42");
    await terminal.answer("Play again?", "n");
    const { raw } = await terminal.finish();
    const coloured = [...raw.matchAll(/\[3[1-7]m(.*?).\[39m/g)].map(([, text]) => text);
    expect(new Set(coloured.join(""))).toEqual(new Set("█■"));
  });

  test("three lines pasted at once count as three guesses", async () => {
    const terminal = openTerminal("secret --number 42");
    await terminal.answer("Guess: ", "1\r2\r42");
    expect((await terminal.finish()).screen).toContain("a total of 3 guesses");
  });

  test("control characters are not echoed", async () => {
    const terminal = openTerminal("secret --number 42");
    await terminal.answer("Guess: ", "\x1b[2J\x9b2J\x1c\x07", "42");
    const { raw } = await terminal.finish();
    for (const control of ["\x1b[2J", "\x9b", "\x1c", "\x07"]) expect(raw).not.toContain(control);
  });

  test.each(["", "| cat"])(
    "the up arrow does not reveal player 1's secret number %s",
    async (pipe) => {
      const terminal = openTerminal(`secret --two-player ${pipe}`);
      await terminal.answer("Number: ", "73");
      await terminal.answer("Guess: ", "\x1b[A50");
      await terminal.waitFor("too low");
      terminal.type("\x03");
      const { screen } = await terminal.finish();
      expect(screen).toContain("50");
      expect(screen).not.toContain("73");
    },
  );

  test.each([
    [{}, true],
    [{ NO_COLOR: "1" }, false],
  ])(
    "with %j, colour is %s, and magic shows the line and a closing tip",
    async (env, hasColour) => {
      const terminal = openTerminal("--number 42", { env });
      await terminal.answer("Your guess: ", "50", "42");
      await terminal.answer("Play again?", "n");
      const { screen, raw } = await terminal.finish();
      expect(screen).toMatch(/ 1 █+ 49 .* 49 left.*lucky guess/s);
      expect(COLOUR.test(raw)).toBe(hasColour);
    },
  );

  test("a mixed number is never broken over two lines", async () => {
    const terminal = openTerminal("--step 1/8 --max 2 --coach --number 11/8", { columns: 40 });
    await terminal.answer("Your guess: ", "1/2", "0,75", "1 1/2", "1½", "1 3/8");
    await terminal.answer("Play again?", "n");
    const { screen } = await terminal.finish();
    expect(screen).toMatch(/1 2\/8\sto\s1 5\/8/);
    expect(screen).not.toMatch(/[ –]1\n\d\/8/);
  });

  test("help fits 40 columns", async () => {
    const { screen } = await openTerminal("--help", { columns: 40 }).finish();
    expect(screen).toContain("learn as you play");
    expect(screen.split("\n").filter((line) => line.length > 40)).toEqual([]);
  });

  test.each([
    [40, "--number 42"],
    [80, "--number 42"],
    [40, "liar --number 42 --lie 2 --max 1000"],
    [80, "liar --number 42 --lie 2 --max 1000"],
    [40, "--number 42 --min -1000000000000 --max 1000000000000"],
    [80, "--number 42 --min -1000000000000 --max 1000000000000"],
  ])("in %d columns, no line of a coached game with %s is too long", async (columns, options) => {
    const terminal = openTerminal(`${options} --coach --limit 7`, { columns });
    await terminal.answer("Your guess", "10", "?", "90", "90", "x", "41", "42");
    await terminal.answer("Play again?", "n");
    const { screen } = await terminal.finish();
    expect(screen).toContain("Numbers left before each guess");
    expect(screen.split("\n").filter((line) => line.length > columns)).toEqual([]);
  });
});
