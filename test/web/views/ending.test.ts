import { expect, test } from "vitest";
import { dailyPuzzle, jsonLines, savedDaily, savedGame } from "../../support/games.js";
import { inBrowser, open, openAt, openTab, PAGE } from "../../support/page.js";

inBrowser("the ending", () => {
  test("a clumsy win is told what went well, one thing to try, and no verdict", async () => {
    const tab = await open("#number=42");
    await tab.guess(50, 25, 26, 60, 45, 42);
    expect(await tab.text(".story")).toBe(
      "2 of your 6 guesses were perfect.100→49→24→23→23→18How many numbers were left" +
        "Next time, pick a number that is still left. On turn 4 you tried 60, which was already out.",
    );
    expect(await tab.text("main")).not.toMatch(/mistake|inaccurate|wasted|\bpar\b|luck/i);
  });

  test("the details explain their words, show the hit as a hit, and stay open in a new tab", async () => {
    const tab = await open("#number=1");
    await tab.guess(1);
    await tab.shows("What a lucky guess!");
    await tab.press("Show details");
    const next = await openTab(tab.context, `${PAGE}#number=1`);
    await next.guess(1);
    await expect.poll(() => next.page.locator(".verdict").allTextContents()).toEqual(["hit"]);
    expect(await next.page.locator(".glossary dt").allTextContents()).toEqual([
      "Verdict",
      "Cost",
      "Luck",
      "Par",
    ]);
  });

  test.each([
    ["#number=42", [50, 25, 37, 45, 40, 41, 42]],
    ["#devious", [50, 75, 88, 94, 97, 99, 100]],
    ["#game=daily&date=2024-02-29", [600, 1400, 1000, 1300, 1200, 1260, 1251]],
  ])("a review of seven guesses on %s fits a projector", async (link, guesses) => {
    const tab = await open(link, { viewport: { width: 1920, height: 1080 } });
    await tab.guess(...guesses);
    await tab.press("Show details");
    const { y, height } = await tab.page.locator(".review").boundingBox();
    expect(await tab.page.evaluate(() => scrollY)).toBe(0);
    expect(y + height).toBeLessThanOrEqual(1080);
  });

  test("perfect play meets the same host, and is left out when it repeats the game", async () => {
    const tab = await open("#max=16&limit=4&devious");
    await tab.guess(1, 2, 3, 4);
    await tab.press("Show details");
    await tab.press("Show perfect play");
    await tab.shows("Even perfect play runs out of guesses here");
    await tab.press("Play again");
    await tab.guess(8, 12, 14, 15);
    await tab.shows("Every guess was perfect!");
    expect(await tab.button("Show perfect play").count()).toBe(0);
  });

  test("the count of perfect guesses is the review's, and the guesses are listed once", async () => {
    const tab = await open("#number=37");
    await tab.guess(50, 10, 30, 40, 35, 37);
    await tab.press("Show details");
    await tab.shows("5 of your 6 guesses were perfect.");
    const verdicts = await tab.page.locator(".verdict").allTextContents();
    expect(verdicts.filter((verdict) => verdict === "best")).toHaveLength(5);
    expect(await tab.page.locator(".turns").count()).toBe(1);
  });

  test("with the line hidden, the tip waits behind the details", async () => {
    const tab = await open("#number=42&no-line");
    await tab.guess(1, 42);
    expect(await tab.text(".story")).not.toContain("Next time");
    await tab.press("Show details");
    await tab.shows("Next time, try the middle.");
  });

  test("the Daily tab shows that today's waits, and one puzzle's ending offers the other", async () => {
    const tab = await openAt("2024-02-29T19:00Z", "");
    const dots = () => tab.page.locator("nav .waiting").count();
    await expect.poll(dots).toBe(1);
    await tab.press("Daily");
    await tab.guess(dailyPuzzle("2024-02-29").number);
    await expect.poll(dots).toBe(0);
    await tab.press("Play today's liar puzzle");
    await tab.guess(139);
    await tab.says("in 1 turn!");
    expect(await tab.text("main")).not.toContain("Play today's");

    await tab.context.clock.setFixedTime("2024-03-01T08:00Z");
    await tab.page.reload();
    await expect.poll(dots).toBe(1);
    await tab.press("Plain puzzle");
    await tab.shows("Daily 2024-03-01");
  });

  test("a daily's ending leads to past puzzles", async () => {
    const tab = await openAt("2024-03-05T19:00Z", "#game=daily");
    for (const name of ["Give up", "Yes, give up"]) await tab.press(name);
    await tab.page.getByText("Past puzzles").click();
    await tab.page.getByLabel("Date").fill("2024-02-29");
    await tab.press("Play it");
    await tab.says("between 543 and 1413");
  });

  test("Back to Stats returns to its row, however far down", async () => {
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

  test("a daily ends with the streak and the next puzzle", async () => {
    const tab = await openAt("2024-02-29T19:00Z", "");
    await tab.press("Stats");
    await tab.importFile(jsonLines(savedDaily("2024-02-28")));
    await tab.shows("1 game added");
    await tab.press("Daily");
    await tab.guess(dailyPuzzle("2024-02-29").number);
    await tab.shows("Your streak is 2 days. The next puzzle comes at midnight, in 5 hours.");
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
      expect.stringMatching(/^Daily 2026-01-01.*Practice: your first result stands$/),
      expect.stringMatching(/^Daily 2026-01-01.*2026-01-01$/),
    ]);
    await rows.first().click();
    await tab.page.reload();
    await tab.shows("100→49How many");
    await tab.page.goBack();
    await tab.shows("Your stats");
  });
});
