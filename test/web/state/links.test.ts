import { expect, test } from "vitest";
import { guess, newPlayer } from "../../support/command.js";
import { inBrowser, open, PAGE } from "../../support/page.js";

inBrowser("links", () => {
  test("a seeded link gives the same number as the terminal, and is cleared from the address bar", async () => {
    const tab = await open("#game=classic&seed=friday");
    expect(tab.page.url()).toBe(PAGE);
    await tab.press("Leave game");
    await tab.says(guess("classic --seed FRIDAY").out.match(/My number was \d+\./)[0]);
  });

  test("a link pasted into an open page starts its game", async () => {
    const tab = await open();
    await tab.page.goto(`${PAGE}#game=magic&min=-20&max=20&limit=6&no-line`);
    await tab.says("between -20 and 20.You have 6 guesses.");
    expect(await tab.page.getByRole("img").count()).toBe(0);
    expect(tab.page.url()).toBe(PAGE);
  });

  test("Back and Forward move between the views, and a reload keeps the view", async () => {
    const tab = await open("#number=42");
    await tab.guess(50);
    for (const view of ["Games", "Stats"]) await tab.press(view);
    await tab.page.goBack();
    await tab.shows("Choose a game");
    await tab.page.reload();
    await tab.shows("Choose a game");
    await tab.page.goBack();
    await tab.says("49 numbers left");
    await tab.page.goForward();
    await tab.page.goForward();
    await tab.shows("Your stats");
  });

  test("a link with HTML in it shows a notice with the HTML escaped, and the default game", async () => {
    const tab = await open("#game=<img src=x onerror=alert(1)>");
    await expect.poll(() => tab.text(".notice")).toContain("<img src=x onerror=alert(1)>");
    await tab.says("between 1 and 100");
    await tab.press("Dismiss");
    expect(await tab.focused()).toBe("number");
  });

  test("a challenge works on plain HTTP, with no clipboard, randomUUID or subtle", async () => {
    const { seen } = newPlayer().start("web --port 0");
    await expect.poll(() => seen.out).toContain("Ctrl-C");
    const before = () => {
      delete Navigator.prototype.clipboard;
      delete Crypto.prototype.randomUUID;
      delete Crypto.prototype.subtle;
      addEventListener("copy", () => (window.copied = document.activeElement.value));
    };
    const tab = await open("#difficulty=expert", {
      address: seen.out.match(/http:\S+/)[0],
      before,
    });
    await tab.press("Give up");
    const reveal = (await tab.text(".headline")).trim();
    await tab.press("Challenge a friend");
    await tab.shows("Copied.");
    await tab.shows("This address works only on this computer.");
    expect(await tab.focused()).toBe("Challenge a friend");
    expect(guess(`--difficulty expert --seed ${await tab.text(".seed")}`).out).toContain(reveal);

    const friend = await open("", { address: await tab.page.evaluate(() => window.copied) });
    await friend.press("Give up");
    await friend.says(reveal);
  });

  test("playing requests only the page, whose Content Security Policy uses hashes", async () => {
    const tab = await open("", { offline: true });
    const requests = [];
    tab.page.on("request", (request) => requests.push(request.url()));
    await tab.page.reload();
    await tab.guess(50);
    await tab.press("Stats");
    expect(requests).toEqual([PAGE]);
    expect(await tab.page.locator("meta[http-equiv]").getAttribute("content")).toMatch(
      /^default-src 'none'; script-src 'sha256-\S+'; style-src 'sha256-\S+';/,
    );
  });
});
