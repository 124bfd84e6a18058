import { expect, test } from "vitest";
import { numberFromSeed } from "../../../src/core/game/seed.js";
import { dailyPuzzle } from "../../support/games.js";
import { inBrowser, open, PAGE } from "../../support/page.js";

inBrowser("playing on the page", () => {
  test("the page opens on Standard, and a whole game needs only the keyboard", async () => {
    const tab = await open();
    await tab.says("Find the magic number between 1 and 100.");
    let [min, max] = [1, 100];
    while (await tab.field.isVisible()) {
      const guess = Math.floor((min + max) / 2);
      await tab.page.keyboard.type(`${guess}\n`);
      if ((await tab.text("#message")).includes("Too low.")) min = guess + 1;
      else max = guess - 1;
    }
    await tab.says("You found the magic number in");
    await tab.page.keyboard.type("38\n ");
    await tab.says("You found the magic number in");
    for (const _row of await tab.page.locator(".picture summary").all())
      await tab.page.keyboard.press("Tab");
    await tab.page.keyboard.press("Tab");
    expect(await tab.focused()).toBe("Next: 1–1000");
    await tab.page.keyboard.press("Tab");
    expect(await tab.focused()).toBe("Play again");
    await tab.page.keyboard.press("Enter");
    await tab.says("Find the magic number");
    expect(await tab.focused()).toBe("number");
  });

  test.each([
    ["classic", "Higher.", "Lower.", "You guessed my number!"],
    [
      "secret",
      "You are too low",
      "You are too high",
      "Correct!  It took you a total of 3 guesses!",
    ],
  ])(
    "%s accepts the same input and shows the same messages as in the terminal",
    async (game, low, high, win) => {
      const tab = await open(`#game=${game}&number=42`);
      await tab.guess("４.５");
      await tab.notes("not written as a whole number");
      await tab.guess(" +030");
      await tab.says(low);
      await tab.type(tab.field, "50");
      await tab.press("Guess");
      await tab.says(high);
      await tab.says("19 numbers left: 31 to 49.");
      expect(await tab.focused()).toBe("number");
      await tab.guess(42);
      await tab.says(win);
    },
  );

  test("losing, giving up and leaving each reveal the number", async () => {
    const tab = await open("#number=42&limit=1");
    await tab.says("You will need some luck.");
    await tab.guess(1);
    await tab.says("The magic number was 42.You are out of guesses.");
    await tab.page.goto(`${PAGE}#number=7`);
    await tab.press("Give up");
    await tab.says("The magic number was 7.You gave up.");
    await tab.page.goto(`${PAGE}#game=classic&number=42`);
    await tab.guess("q");
    await tab.notes("Leave game");
    await tab.press("Leave game");
    await tab.says("My number was 42.");
  });

  test("clicking the line fills the field, guesses zoom it in, and a button hides it", async () => {
    const tab = await open("#number=42");
    const line = tab.page.locator(".scale");
    const { width, height } = await line.boundingBox();
    await line.click({ position: { x: width * 0.295, y: height / 2 } });
    expect(await tab.field.inputValue()).toBe("30");
    await tab.guess(30, 50);
    expect(await tab.page.getByRole("img").getAttribute("aria-label")).toBe(
      "Number line from 27 to 53",
    );
    await tab.press("Hide the line");
    expect(await line.count()).toBe(0);
    expect(await tab.text("#message")).not.toContain("left");
  });

  test("a coached game shows a hint and verdicts, and its review can show perfect play", async () => {
    const tab = await open("#number=42&coach");
    await tab.press("Hint");
    await tab.shows("Hint: the middle of 1 to 100 is 50. Anything green is close enough.");
    const hinted = tab.page.locator(".track .hinted");
    expect(await hinted.getAttribute("style")).toMatch(/left: 50%; width: 28(\.0+\d)?%/);
    await tab.guess(30);
    await tab.shows("Good. Aim for the middle of what is left.");
    expect(await hinted.count()).toBe(0);
    await tab.guess(50, 45);
    await tab.notes("So-so. Hint: the middle of 31 to 44 is 37.");
    expect(await hinted.count()).toBe(1);
    await tab.guess("?", 40, 42);
    expect(await tab.page.locator("main").innerText()).not.toMatch(/cost|luck|\d\.\d/i);
    await tab.press("Show details");
    await tab.shows("Best guesses: 1 of 5.");
    await tab.shows("cost 0.09, luck added 0.40");
    await tab.shows(
      "Perfect play takes 5.8 on average. Your choices added 0.6. Luck saved you 1.4.",
    );
    const widths = await tab.page
      .locator(".ending > .picture .band")
      .evaluateAll((bars) => bars.map((bar) => Math.round(Number.parseFloat(bar.style.width))));
    expect(widths).toEqual([100, 70, 19, 14, 4]);
    await tab.shows("Perfect play finds 42 in 7 guesses");
  });

  test("the devious host dodges, and admits at the end that it never picked a number", async () => {
    const tab = await open("#max=3&devious");
    await tab.guess(2, 3);
    await tab.says("I never picked a number");
    await tab.press("Show details");
    await tab.shows(
      "Nobody can beat this host in fewer than 2 guesses. Your choices added nothing",
    );
    await tab.shows("cost 0, worst case 2");
  });

  test("a hint on a small range colours the tiles of the best guesses", async () => {
    const tab = await open("#max=10&coach");
    await tab.press("Hint");
    expect(await tab.page.locator(".tile.hinted").allTextContents()).toEqual(["4", "5", "6", "7"]);
  });

  const marks = (tab) =>
    tab.page.locator(".turns .mark").evaluateAll((all) => all.map((mark) => mark.ariaLabel));

  test("a limit gives a slot for each guess, and the ending gives each its count and mark", async () => {
    const tab = await open("#number=42&limit=7");
    await tab.guess(50, 60);
    expect(await tab.page.locator(".slots .empty").count()).toBe(5);
    expect([await tab.text(".detail"), await marks(tab)]).toEqual([
      "49 numbers left: 1 to 49. ",
      [],
    ]);
    await tab.guess(42);
    expect(await tab.page.locator(".picture ol").ariaSnapshot()).toMatch(
      /Out of 100 left, the guess was 50 too high.*"best".*Out of 49 left.* 60 too high.*"wasted".* 42 correct.*"lucky"/s,
    );
    expect(await tab.text(".picture .key")).toContain(" best wasted lucky");
  });

  test("with the coach a guess gets its mark at once, and a limit of 40 is a count", async () => {
    const tab = await open("#number=42&limit=40&coach");
    await tab.guess(50);
    expect([await marks(tab), await tab.page.locator(".slots").count()]).toEqual([["best"], 0]);
    expect(await tab.text(".detail")).toContain("1 to 49. You have 39 guesses to go.");
  });

  test("with two players, the secret number is masked and asked for in each round", async () => {
    const tab = await open("#two-player");
    expect(await tab.page.getByLabel("Secret number").getAttribute("type")).toBe("password");
    await tab.page.keyboard.type("73\n");
    await tab.says("Player 2");
    expect(await tab.field.inputValue()).toBe("");
    await tab.page.keyboard.type("73\n");
    await tab.press("Play again");
    await tab.says("Player 1");
  });

  test("reverse still finds the number after a reload, a contradiction and an Undo", async () => {
    const tab = await open("#game=reverse&max=3");
    await tab.press("Higher");
    await tab.page.reload();
    await tab.says("Is it 3?");
    await tab.press("Lower");
    await tab.says("do not fit together");
    expect(await tab.page.locator(".turns .flagged").allTextContents()).toEqual([
      "2 too lowdoes not fit",
      "3 too highdoes not fit",
    ]);
    expect(await tab.focused()).toBe("Undo");
    await tab.press("Undo");
    expect(await tab.text(".turns .flagged")).toBe("2 too lowdoes not fit");
    await tab.press("Correct");
    expect(await tab.page.locator(".turns .flagged").count()).toBe(0);
    await tab.says("Your number is 3.");
  });

  test("a daily has the same range as in the terminal, and Share copies its result", async () => {
    const { rules, guesses } = dailyPuzzle("2024-02-29");
    const tab = await open("#game=daily&date=2024-02-29");
    await tab.says(`between ${rules.min} and ${rules.max}`);
    await tab.guess(...guesses);
    await tab.press("Share");
    await tab.shows("Copied.");
    const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toMatch(/^Guess My Number 2024-02-29 \(practice\)\s+\d+\/\d+ (🟩)+$/);
  });

  test("the form reports a lowest number above the highest, and starts the corrected game", async () => {
    const tab = await open();
    await tab.settings();
    await tab.page.getByLabel("Secret").check();
    await tab.type(tab.page.getByLabel("Lowest number"), "500");
    await tab.press("Start");
    await tab.shows("Lowest number (500) is above Highest number (100).");
    expect(await tab.focused()).toBe("field-min");
    await tab.page.reload();
    await tab.type(tab.page.getByLabel("Highest number"), "1,000");
    expect(await tab.page.getByRole("alert").count()).toBe(0);
    await tab.page.getByLabel("Who picks the number").selectOption("seed");
    await tab.type(tab.page.getByLabel("Seed", { exact: true }), "Friday");
    await tab.press("Copy link");
    await tab.shows("#game=secret&min=500&max=1%2C000&seed=Friday");
    await tab.press("Start");
    await tab.shows('Practice: a shared numberShared word "Friday", round 1');
    await tab.guess(numberFromSeed("friday", { min: 500, max: 1000 }));
    await tab.says("a total of 1 guess!");
  });
});
