import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { newPlayer } from "../../support/command.js";
import { dailyPuzzle, jsonLines, savedGame } from "../../support/games.js";
import { inBrowser, open, openAt, openTab, PAGE } from "../../support/page.js";

const FIXTURE = readFileSync(new URL("../../fixtures/history-v1.jsonl", import.meta.url), "utf8");

async function exported(tab) {
  await tab.press("Stats");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Export")]);
  return readFileSync(await download.path(), "utf8");
}

const games = async (tab) =>
  (await exported(tab))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

inBrowser("saved games", () => {
  test("a daily that is won in a second tab ends in the first, and counts once", async () => {
    const { guesses, number } = dailyPuzzle("2024-02-29");
    const first = await openAt("2024-02-29T12:00Z", "#game=daily");
    await first.guess(guesses[0]);
    const second = await openTab(first.context, `${PAGE}#game=daily`);
    await second.guess(number);
    await first.says("in 2 turns!");
    await first.press("Stats");
    await first.shows("Played1Won1Daily streak1");
  });

  test("a new tab resumes the game of a closed tab, and not that of an open one", async () => {
    const { context } = await open();
    const first = await openTab(context, `${PAGE}#game=classic&number=7`);
    await first.guess(500);
    const second = await openTab(context, PAGE);
    await second.page.locator("nav .waiting").waitFor();
    await second.page.evaluate(() => navigator.locks.query());
    await second.says("Find the magic number");
    await first.page.close();
    await expect
      .poll(() => second.page.evaluate(async () => (await navigator.locks.query()).held))
      .toEqual([]);
    const third = await openTab(context, PAGE);
    await third.says("499 numbers left");
    await third.guess(7);
    await third.says("You guessed my number!");
  });

  test("after midnight, Play with the coach uses the range and limit of yesterday's puzzle", async () => {
    const tab = await openAt("2024-02-29T23:58Z", "#game=daily");
    await tab.press("Give up");
    await tab.press("Yes, give up");
    await tab.shows("The next puzzle is in 2 minutes.");
    await tab.context.clock.setFixedTime("2024-03-01T00:02Z");
    await tab.page.reload();
    await tab.shows("This is the puzzle of Thursday 29 February.");
    await tab.press("Play with the coach");
    await tab.says("between 543 and 1413.You have 10 guesses.");
    await tab.shows("Practice: the coach is on");
  });

  test("the terminal's export imports into the page, and the page's into the terminal", async () => {
    const player = newPlayer();
    player.run("import -", FIXTURE);
    const tab = await open("#min=1&max=1");
    await tab.guess(1);
    await tab.press("Stats");
    await tab.importFile(Buffer.from(`\ufeff${player.run("export").out}`, "utf16le"));
    await tab.shows("12 games added, 0 already there, 0 unreadable.");
    await tab.shows("Played7Won4");

    const back = await exported(tab);
    for (const line of FIXTURE.split("\n")) expect(back).toContain(line);
    expect(player.run("import -", back).out).toBe(
      "1 game added, 12 already there, 0 unreadable.\n",
    );
  });

  test("an import with no game in it, or no room for it, changes nothing", async () => {
    const tab = await open();
    await tab.press("Stats");
    await tab.importFile("<b>hello</b>");
    await tab.shows("There is no game in it");
    await tab.page.evaluate(() => localStorage.setItem("another site", "x".repeat(5_000_000)));
    await tab.importFile(jsonLines(savedGame(), savedGame({ seed: "x".repeat(900_000) })));
    await tab.shows("nothing was added");
    await tab.shows("holds 0 games");
    expect(await tab.page.locator(".notice").count()).toBe(0);
  });

  test("Clear history empties every tab, including one that had navigated away", async () => {
    const tab = await open();
    const [watching, away] = [
      await openTab(tab.context, `${PAGE}#seed=ada&max=9000`),
      await openTab(tab.context, `${PAGE}#seed=ada`),
    ];
    await watching.guess(1);
    await watching.press("Stats");
    await watching.importFile(FIXTURE);
    await watching.shows("12 games added");
    await away.guess(1);
    await away.settings();
    await away.page.getByLabel("Highest number").fill("9000");
    await away.page.goto("about:blank");
    await tab.press("Stats");
    await tab.press("Clear history");
    await tab.press("Yes, delete");
    await tab.shows("The history was cleared.");
    await expect.poll(() => watching.text(".history [role=status]")).toBe("");
    await watching.press("Play");
    await watching.says("between 1 and 100.");
    await away.page.goBack();
    await away.shows("Choose a game");
    for (const { page } of [tab, watching, away]) {
      const stored = () =>
        page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
      await expect.poll(stored).not.toMatch(/=ada|9000|:game:|:open:|:resume:/);
    }
  });

  test("the history is cleared only after a confirmation", async () => {
    const tab = await open("#number=1");
    await tab.guess(50);
    await tab.press("Stats");
    await tab.importFile(FIXTURE);
    await tab.press("Clear history");
    await tab.press("Cancel");
    await tab.shows("holds 12 games");
    expect(await tab.focused()).toBe("Clear history");
    await tab.press("Clear history");
    await tab.press("Yes, delete");
    await tab.shows("holds 0 games");
    expect(await tab.page.evaluate(() => Object.keys(localStorage))).toEqual([
      "guess-my-number:cleared",
    ]);
    await tab.press("Play");
    await tab.says("Find the magic number");
  });

  test.each([
    [
      "blocked",
      () => {
        const get = () => {
          throw new DOMException("Denied", "SecurityError");
        };
        Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
      },
    ],
    [
      "full",
      () => {
        Storage.prototype.setItem = () => {
          throw new DOMException("No room", "QuotaExceededError");
        };
      },
    ],
    [
      "damaged",
      () => {
        if (location.protocol !== "file:") return;
        localStorage.setItem("guess-my-number:game:x", "{");
        sessionStorage.setItem("guess-my-number:play", "{");
      },
    ],
  ])("with storage %s, the game says so, plays on and can be exported", async (state, before) => {
    const tab = await open("", { before });
    await expect.poll(() => tab.text(".notice")).toContain(state);
    await tab.press("Dismiss");
    await tab.page.goto(`${PAGE}#number=42`);
    await tab.shows("the number was set");
    await tab.guess(50, 42);
    await tab.says("in 2 turns!");
    expect(await tab.page.locator(".notice").count()).toBe(0);
    await tab.page.goto(`${PAGE}#game=daily&date=2024-02-29`);
    await tab.says("past puzzle");
    await tab.guess(dailyPuzzle("2024-02-29").guesses[0]);
    await tab.press("Play");
    await tab.page.goto(`${PAGE}#game=daily&date=2024-02-29`);
    await tab.says("numbers left");
    expect(await games(tab)).toMatchObject([{ guesses: [50, 42] }]);
  });
});
