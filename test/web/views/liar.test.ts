import { expect, test } from "vitest";
import { inBrowser, open, openAt } from "../../support/page.js";

inBrowser("the liar on the page", () => {
  test("it shows both kinds of candidate, survives a reload, and marks the lie", async () => {
    const tab = await open("#game=liar&number=42&lie=2&coach");
    await tab.says("I may lie once");
    await tab.guess(30);
    await tab.page.reload();
    await tab.guess(35);
    await tab.says("Too high.");
    await tab.shows("4 numbers fit every answer");
    expect(await tab.page.locator(".scale .band.needs-lie").count()).toBe(2);
    await tab.guess(35);
    await tab.says("The answers can no longer all be true.");
    await tab.guess(42);
    await tab.says("Answer 2 was the lie: 35 was really too low.");
    expect(await tab.text(".marked")).toBe("35 lowerthe lie");
    await tab.press("Show details");
    await tab.press("Show perfect play");
    await tab.shows("Perfect play finds 42");
    expect(await tab.text(".review")).not.toMatch(/\bpar\b|luck/i);
  });

  test("a tile that needs a lie takes a guess, and one can be asked again", async () => {
    const tab = await open("#game=liar&max=9&number=2&lie=1");
    await tab.press("5");
    await tab.press("5 ruled out");
    await tab.press("2 needs a lie");
    await tab.says("in 3 turns!");
  });

  test("the Daily view offers both puzzles, which wait for each other", async () => {
    const tab = await openAt("2024-02-29T12:00Z", "#game=daily");
    await tab.guess(978);
    await tab.press("Liar puzzle");
    await tab.says("between 123 and 164");
    await tab.guess(139);
    await tab.shows("Your streak is 1 day.");
    await tab.press("Plain puzzle");
    await tab.says("9 guesses to go");
  });

  test("Games has the card, and reverse catches the player's lie", async () => {
    const tab = await open();
    await tab.press("Games");
    await tab.page.getByLabel("Liar").check();
    await tab.press("Start");
    await tab.says("You have 10 guesses.");
    await tab.press("Games");
    await tab.page.getByLabel("Reverse").check();
    await tab.page.getByLabel("With a lie").check();
    await tab.page.getByLabel("Highest number").fill("4");
    for (const name of ["Start", "Higher", "Lower", "Correct"]) await tab.press(name);
    await tab.says("Answer 1 was your lie");
  });
});
