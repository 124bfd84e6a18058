import { expect, test } from "vitest";
import { dailyPuzzle, jsonLines, savedDaily, savedGame } from "../../support/games.js";
import { inBrowser, open, openAt, PHONE } from "../../support/page.js";

inBrowser("the ending", () => {
  test.each([
    ["#max=100", [1, 2, 3]],
    ["#game=liar&limit=4", [1, 2, 3, 4]],
  ])("the ending of %s has its bars, a tip, 3 buttons, and no figures", async (link, guesses) => {
    const tab = await open(link, { before: () => (crypto.getRandomValues = (bytes) => bytes) });
    await tab.guess(...guesses);
    if (!link.includes("limit"))
      for (const name of ["Give up", "Yes, give up"]) await tab.press(name);
    await tab.shows(
      link.includes("liar") ? "counts as three dotted" : "7 guesses are always enough",
    );
    const main = tab.page.locator("main");
    expect(await main.getByRole("button").allTextContents()).toEqual([
      "Play with the coach",
      "Play again",
      "Show details",
    ]);
    expect(await main.locator(".picture summary").count()).toBe(guesses.length);
    const text = await main.innerText();
    const prose = await main.locator("#message, .advice").allInnerTexts();
    expect(prose.join(" ").match(/\p{L}+/gu).length).toBeLessThanOrEqual(45);
    expect(text).not.toMatch(/\bpar\b|cost|luck|\d\.\d/i);
  });

  test("Play with the coach starts a coached round, with a verdict's word coloured", async () => {
    const tab = await open("#seed=friday&limit=7");
    for (const name of ["Give up", "Play with the coach"]) await tab.press(name);
    await tab.shows('Shared word "friday", round 2');
    await tab.guess(1);
    await tab.notes("Mistake. 1 put the win at risk.");
    expect(await tab.page.locator("#note b.mistake").allTextContents()).toEqual(["Mistake."]);
  });

  test("in Safari, the Enter that confirms an input method's text makes no guess", async () => {
    const tab = await open("#number=42");
    await tab.type(tab.field, "42");
    await tab.field.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
    expect(await tab.field.inputValue()).toBe("42");
    await tab.field.dispatchEvent("keydown", { key: "Enter", keyCode: 13 });
    await tab.says("in 1 turn!");
  });

  test("a lucky daily ends with its marks, the streak and Share, which fit a phone", async () => {
    const tab = await openAt("2024-02-29T19:00Z", "", PHONE);
    await tab.press("Stats");
    await tab.importFile(jsonLines(savedDaily("2024-02-28")));
    await tab.shows("1 game added");
    await tab.press("Daily");
    await tab.guess(dailyPuzzle("2024-02-29").number);
    await tab.shows("lucky");
    await tab.shows("Your streak is 2 days. The next puzzle is in 5 hours.");
    for (const part of [
      tab.page.locator(".picture"),
      tab.page.locator(".streak"),
      tab.button("Share"),
    ]) {
      const { y, height } = await part.boundingBox();
      expect(y + height).toBeLessThan(PHONE.viewport.height);
    }
  });

  test.each([
    ["", [600, 570, 580, 590, 585, 587, 588], "On turn 3, 580 gave away a sure win."],
    ["&liar", Array(10).fill(545), "On turn 4, 545 gave away a sure win."],
  ])(
    "a lost daily%s names the guess that lost it, above a phone's buttons",
    async (liar, guesses, tip) => {
      const tab = await openAt("2026-12-30T12:00Z", `#game=daily${liar}`, PHONE);
      await tab.guess(...guesses);
      expect((await tab.text(".advice")).startsWith(tip)).toBe(true);
      const [advice, buttons] = await Promise.all(
        [".advice", ".within-reach"].map((part) => tab.page.locator(part).boundingBox()),
      );
      expect(advice.y + advice.height).toBeLessThanOrEqual(buttons.y);
      expect(await tab.text("main")).not.toContain("🟩");
    },
  );

  test("ten rows and the tip fit above a phone's buttons", async () => {
    const tab = await open("#number=83", PHONE);
    await tab.guess(10, 20, 30, 40, 50, 60, 70, 80, 90, 83);
    const [advice, buttons] = await Promise.all(
      [".advice", ".within-reach"].map((part) => tab.page.locator(part).boundingBox()),
    );
    expect(advice.y + advice.height).toBeLessThanOrEqual(buttons.y);
  });

  test("Finish it names the puzzle, and goes once an import has its result", async () => {
    const tab = await openAt("2024-02-29T19:00Z", "#game=daily");
    await tab.guess(978);
    await tab.context.clock.setFixedTime("2024-03-01T08:00Z");
    await tab.page.reload();
    await tab.press("Today's puzzle");
    await tab.shows("The daily puzzle of Thursday 29 February is not finished.");
    await tab.press("Stats");
    await tab.importFile(jsonLines(savedDaily("2024-02-29")));
    await tab.shows("1 game added");
    await tab.press("Daily");
    expect(await tab.text("main")).not.toContain("not finished");
  });

  test("after an import brings an earlier try, today's result is shared as practice", async () => {
    const tab = await openAt("2024-02-29T19:00Z", "#game=daily");
    await tab.guess(dailyPuzzle("2024-02-29").number);
    await tab.press("Stats");
    await tab.importFile(jsonLines(savedDaily("2024-02-29", { time: "2024-02-29T08:00:00Z" })));
    await tab.shows("1 game added");
    for (const name of ["Daily", "Share"]) await tab.press(name);
    await tab.shows("Practice: only your first try counts");
    await tab.shows("2024-02-29 (practice)");
  });

  test("after midnight, an unfinished daily names its day and can be resumed", async () => {
    const tab = await openAt("2024-02-29T23:50Z", "#game=daily&liar");
    await tab.guess(123);
    await tab.press("Plain puzzle");
    await tab.shows("Find the magic number");
    expect(await tab.button("Finish it").count()).toBe(0);
    await tab.guess(978);
    await tab.context.clock.setFixedTime("2024-03-01T00:10Z");
    await tab.press("Liar puzzle");
    await tab.shows("This is the puzzle of Thursday 29 February.");
    await tab.says("7 guesses to go");
    await tab.press("Plain puzzle");
    await tab.says("9 guesses to go");
    await tab.press("Today's puzzle");
    await tab.shows("Daily 2024-03-01");
    await tab.press("Finish it");
    await tab.says("guesses to go");
    expect(await tab.text("main")).not.toContain("Practice");
  });

  test('after a first-guess win and a reload, the details still show "lucky" and a glossary', async () => {
    const tab = await open("#number=1");
    await tab.guess(1);
    await tab.shows("What a lucky guess!");
    await tab.press("Show details");
    await tab.page.reload();
    await expect
      .poll(() => tab.page.locator(".review b").allTextContents())
      .toEqual(["Cost:", "Luck:"]);
    expect(await tab.text(".picture .key")).toContain("lucky");
  });

  test.each([
    ["#devious", [50, 75, 88, 94, 97, 99, 100]],
    ["#game=daily&date=2024-02-29", [600, 1400, 1000, 1300, 1200, 1260, 1251]],
  ])("the picture of seven guesses on %s fills a projector", async (link, guesses) => {
    const tab = await open(link, { viewport: { width: 1920, height: 1080 } });
    await tab.guess(...guesses);
    const [picture, advice, buttons] = await Promise.all(
      [".picture", ".advice", ".within-reach"].map((part) => tab.page.locator(part).boundingBox()),
    );
    expect(picture.height).toBeGreaterThan(500);
    expect(advice.y + advice.height).toBeLessThanOrEqual(buttons.y);
  });

  test("the details show perfect play against the devious host too, but not after a perfect game", async () => {
    const tab = await open("#max=16&limit=4&devious");
    await tab.guess(1, 2, 3, 4);
    await tab.press("Show details");
    await tab.shows("Even perfect play runs out of guesses here");
    await tab.press("Play again");
    await tab.guess(8, 12, 14, 15);
    await tab.shows("Every guess was a best guess!");
    expect(await tab.page.locator(".review .picture").count()).toBe(0);
  });

  test("with the line hidden, the bars, the tip and the next step wait until it is shown", async () => {
    const tab = await open("#number=42&no-line");
    await tab.guess(1, 42);
    expect(await tab.text("main")).not.toMatch(/middle|left|coach|details/);
    await tab.press("Show the line");
    await tab.shows("On turn 1, the middle was 50.");
  });

  test("the Daily tab has a dot until today's puzzle is played", async () => {
    const tab = await openAt("2024-02-29T19:00Z", "");
    const dots = () => tab.page.locator("nav .waiting").count();
    await expect.poll(dots).toBe(1);
    await tab.press("Daily");
    await tab.guess(dailyPuzzle("2024-02-29").number);
    await expect.poll(dots).toBe(0);
    await tab.press("Liar puzzle");
    await tab.guess(139);
    await tab.says("in 1 turn!");

    await tab.context.clock.setFixedTime("2024-03-01T08:00Z");
    await tab.page.reload();
    await expect.poll(dots).toBe(1);
    await tab.press("Today's puzzle");
    await tab.shows("Daily liar 2024-03-01");
  });

  test("after a daily, choosing a date under Past puzzles starts that puzzle", async () => {
    const tab = await openAt("2024-03-05T19:00Z", "#game=daily");
    await tab.guess(dailyPuzzle("2024-03-05").number);
    await tab.press("Show details");
    await tab.page.getByText("Past puzzles").click();
    await tab.page.getByLabel("Date").fill("2024-02-29");
    await tab.press("Play it");
    await tab.says("between 543 and 1413");
  });

  test("Back to Stats focuses the row of the opened game, even far down the list", async () => {
    const tab = await open();
    await tab.press("Stats");
    await tab.importFile(
      jsonLines(savedGame({ game: "secret" }), ...Array.from({ length: 30 }, () => savedGame())),
    );
    await tab.press("Show older games");
    const row = tab.page.getByRole("button", { name: /^Secret 1–100/ });
    await row.click();
    await tab.page.reload();
    await tab.press("Back to Stats");
    expect(await tab.focused()).toContain("Secret");
    expect((await row.boundingBox()).y).toBeLessThan(720);
    expect(await row.innerText()).toContain("Secret 1–100");
  });

  test("Stats lists past games, newest first, and each opens its review", async () => {
    const tab = await open();
    await tab.press("Stats");
    const tries = [savedDaily("2026-01-01"), savedDaily("2026-01-01")];
    await tab.importFile(jsonLines(...tries, savedGame({ coached: true })));
    await tab.shows("3 games added");
    const rows = tab.page.locator(".past li button");
    expect(await rows.allTextContents()).toEqual([
      "Standard 1–100Won in 2 guesses2026-01-01Practice: the coach is on",
      expect.stringMatching(/^Daily 2026-01-01.*Practice: only your first try counts$/),
      expect.stringMatching(/^Daily 2026-01-01.*2026-01-01$/),
    ]);
    await rows.first().click();
    await tab.page.reload();
    await tab.shows("Every guess was a best guess!");
    await tab.page.goBack();
    await tab.shows("Your stats");
  });
});
