import { expect, test } from "vitest";
import { inBrowser, open } from "../../support/page.js";

inBrowser("the liar on the page", () => {
  test("a game shows both kinds of candidate, survives a reload, and marks the lie", async () => {
    const tab = await open("#game=liar&number=42&lie=2&coach");
    await tab.says("I may lie once");
    await tab.guess(30);
    await tab.page.reload();
    await tab.guess(35);
    await tab.says("Too high.");
    await tab.shows("4 solid numbers fit every answer: 31–34");
    expect(await tab.page.locator(".scale .band.needs-lie").count()).toBe(2);
    const height = async (band) =>
      (await tab.page.locator(`.scale ${band}`).first().boundingBox()).height;
    expect((await height(".band:not(.needs-lie)")) / (await height(".needs-lie"))).toBeCloseTo(
      3,
      1,
    );
    await tab.guess(35);
    await tab.says("I have told my lie.");
    await tab.guess(42);
    await tab.says("Answer 2 was the lie.");
    expect(await tab.text(".lie summary")).toContain("35 too highThis answer was the lie.");
    await tab.press("Show details");
    await tab.shows("Perfect play finds 42");
    expect(await tab.text(".review")).not.toMatch(/\bpar\b|luck\b/i);
  });

  test("a poor game gets the strategy tip, and a row opens to show its best guesses", async () => {
    const tab = await open("#game=liar&number=42&lie=1");
    await tab.guess(50, 75, 62, 56, 42);
    await tab.shows("Guess where both sides weigh the same.");
    const row = tab.page.locator(".picture li").nth(3);
    await row.locator("summary").click();
    expect(await row.innerText()).toContain("From 72 numbers, the best guesses were 41–52.");
    expect(await row.locator(".bar-best").isVisible()).toBe(true);
  });

  test("How to play opens a dialog with three steps, whose pictures have numbers", async () => {
    const tab = await open("#game=liar");
    await tab.press("How to play");
    await expect.poll(() => tab.page.locator("dialog .bar").count()).toBe(3);
    const labels = tab.page.locator("dialog .labels").last().locator("> *");
    expect(await labels.allTextContents()).toEqual(["15", "20", "11", "13", "17"]);
  });

  test("a dotted tile can be guessed, and a ruled-out tile can be guessed again", async () => {
    const tab = await open("#game=liar&max=9&number=2&lie=1");
    await tab.press("5");
    await tab.press("5 ruled out");
    await tab.press("2 dotted");
    await tab.says("in 3 turns!");
  });

  test("Games starts a liar game, and a reverse game that finds the player's lie", async () => {
    const tab = await open();
    await tab.press("Games");
    await tab.page.getByLabel("Liar").check();
    await tab.press("Start");
    await tab.says("You have 10 guesses.");
    await tab.settings();
    await tab.page.getByLabel("Reverse").check();
    await tab.page.getByLabel("With a lie").check();
    await tab.type(tab.page.getByLabel("Highest number"), "4");
    for (const name of ["Start", "Higher", "Lower", "Correct"]) await tab.press(name);
    await tab.says("Answer 1 was your lie");
  });

  test("in reverse, the key says that the player may have lied", async () => {
    const tab = await open("#game=reverse&liar");
    await tab.press("Higher");
    await tab.shows("49 dotted numbers fit if you lied: 1–49");
  });
});
