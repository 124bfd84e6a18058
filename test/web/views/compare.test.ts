import { expect, test } from "vitest";
import { handInHash } from "../../../src/core/compare/hand-in.js";
import { applyMove, readMove } from "../../../src/core/round/round.js";
import { emptyEnvironment, roundAt } from "../../support/games.js";
import { inBrowser, open, openTab, PAGE, PHONE, PROJECTOR } from "../../support/page.js";

const box = (tab) => tab.page.getByLabel("one game a line");
const names = (tab) => tab.page.locator(".pupil-games b").allTextContents();
const persistedData = (tab) =>
  tab.page.evaluate(() => JSON.stringify([{ ...localStorage }, history.state, location.href]));

async function handIn(tab, name) {
  await tab.press("Hand in");
  await tab.page.getByLabel("Your name").fill(name);
  await tab.page.keyboard.press("Enter");
  await tab.shows("Copied.");
  return tab.page.evaluate(() => navigator.clipboard.readText());
}

inBrowser("Compare", () => {
  test.each([
    [
      "whole numbers",
      "#seed=friday",
      'Magic: 1 to 100, seed "friday", round 1. The number was 59.',
      (n) => `${n + 20}`,
      "59",
    ],
    [
      "eighths",
      "#step=1/8&max=5&number=15/8",
      "in steps of 1/8, a set number. The number was 1 7/8.",
      (n) => `${2 + (n % 3)} ${1 + (n % 7)}/8`,
      "1 7/8",
    ],
    [
      "the liar",
      "#game=liar&number=59&lie=1",
      "Liar: 1 to 100, 10 guesses, a set number.",
      (n) => `${n + 20}`,
      "59",
    ],
  ])(
    "a chat with 28 links to games on %s gives a plot that fits a projector, and no names",
    async (_, link, title, miss, hit) => {
      const env = emptyEnvironment("2026-03-01");
      const [chat, expected] = [[], []];
      for (let pupil = 0; pupil < 28; pupil++) {
        const guesses = [
          ...Array.from({ length: pupil % 3 }, (_, turn) => miss(pupil + turn)),
          hit,
        ];
        const round = guesses.reduce(
          (played, typed) => applyMove(played, readMove(typed, played).value),
          roundAt(link, env),
        );
        const address = PAGE + handInHash(round, 1, `Pupil ${pupil}`);
        chat.push(`Di 10:${pupil + 10}`, `[10:${pupil + 10}] P${pupil}: done! ${address}.`);
        expected.push(`Pupil ${pupil}: ${guesses.join("; ")}`);
      }

      const teacher = await open("", PROJECTOR);
      for (const name of ["Games", "Compare games"]) await teacher.press(name);
      await box(teacher).fill([...chat, chat[1]].join("\n"));
      await teacher.shows(title);
      await teacher.shows("28 other lines were left out. 1 game came again. Each counts once.");
      await teacher.shows("28 of 28 found it, in 2 guesses on average.");
      const stacks = await teacher.page
        .locator(".column")
        .evaluateAll((all) => all.map((stack) => stack.querySelectorAll("i").length));
      expect(stacks.slice(0, 4)).toEqual([10, 9, 9, 0]);
      const { y, height } = await teacher.page.locator(".plot").boundingBox();
      expect(y + height).toBeLessThan(1080);
      expect(await teacher.text(".compare-class")).not.toContain("Pupil");

      for (const name of ["Show names", "Show guesses"]) await teacher.press(name);
      const cards = await teacher.page
        .locator(".pupil-games button:not(.perfect)")
        .evaluateAll((all) =>
          all.map(
            (card) =>
              `${card.querySelector("b").textContent}: ${card.querySelector("small").textContent}`,
          ),
        );
      expect(cards.sort()).toEqual(expected.sort());
      expect(await persistedData(teacher)).not.toMatch(/Pupil|#in=/);
    },
  );

  test("hand-ins of two rounds are shown apart, and opening one offers to play its number first", async () => {
    const pupil = await open("#seed=friday", PHONE);
    await pupil.guess(50, 59);
    const first = await handIn(pupil, "<i>Zoe</i>");
    for (const name of ["Done", "Play again"]) await pupil.press(name);
    await pupil.guess(1);
    for (const name of ["Give up", "Yes, give up"]) await pupil.press(name);
    const second = await handIn(pupil, "Zoe");
    expect(await persistedData(pupil)).not.toContain("Zoe");
    for (const name of ["Done", "Show details", "Compare games"]) await pupil.press(name);
    await box(pupil).fill(`${first} ${second}`);
    await pupil.shows("0 of 1 found it");
    await pupil.press('1 game of Magic: 1 to 100, seed "friday", round 1');
    await pupil.shows("1 of 1 found it");

    const friend = await open("", { address: first });
    await friend.page.reload();
    await friend.shows("<i>Zoe</i> handed in a game");
    expect(await friend.text("main")).not.toContain("59");
    await friend.press("Play the same number first");
    await friend.guess(59);
    await friend.press("See their game");
    await friend.shows("Best guesses: 1 of 2.");
    await friend.press("Stats");
    await friend.shows("holds 1 game.");
    await friend.page.goto(first.slice(0, -1));
    await friend.shows("cut short or changed");
  });

  test("a random or past game has Hand in under its details, which works with no clipboard API", async () => {
    const before = () => {
      delete Navigator.prototype.clipboard;
      addEventListener("copy", () => (window.copied = document.activeElement.value));
    };
    const tab = await open("#max=1", { before });
    await tab.guess(1);
    expect(await tab.button("Hand in").count()).toBe(0);
    await tab.press("Show details");
    expect(await tab.button("Hand in").count()).toBe(1);
    for (const name of ["Play again", "Stats"]) await tab.press(name);
    await tab.page.locator(".past li button").click();
    for (const name of ["Hand in", "Copy link"]) await tab.press(name);
    await expect.poll(() => tab.page.evaluate(() => window.copied)).toMatch(/#in=2\w+$/);
  });

  test("a replayed link is handed in as a second try, which counts only on request", async () => {
    const tab = await open("#seed=friday&no-save");
    await tab.guess(50, 59);
    const again = await openTab(tab.context, `${PAGE}#seed=FRIDAY`);
    await again.guess(59);
    expect(await again.text(".primary")).toBe("Hand in");
    const link = await handIn(again, "");
    for (const name of ["Done", "Games", "Compare games"]) await again.press(name);
    await box(again).fill(link);
    await again.shows("1 second try is not counted.");
    expect(await again.text("main")).not.toContain("found it");
    await again.press("We shared devices: count all");
    await again.shows("1 of 1 found it");
  });

  test("after See the game, playing that round hands in a second try", async () => {
    const tab = await open(handInHash(applyMove(roundAt("#seed=friday"), 59), 1, "Ann"));
    await tab.press("See the game");
    await tab.page.goto(`${PAGE}#seed=friday`);
    await tab.guess(59);
    await tab.press("Hand in");
    expect(await tab.text("dialog")).toContain("second try");
  });

  test("pasted names stay hidden after Enter, a second paste, or Clear and Ctrl+Z", async () => {
    const tab = await open("#number=43");
    for (const name of ["Games", "Compare games"]) await tab.press(name);
    const everything = async () =>
      (await tab.page.locator("main").innerHTML()) + (await box(tab).inputValue());
    for (const [text, found] of [
      ["Zoe: 50 43\nZoe Lee 43", "1 of 1"],
      ["Zoey: 43", "2 of 2"],
    ]) {
      await tab.page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
      for (const key of ["ControlOrMeta+V", "Enter"]) await tab.page.keyboard.press(key);
      await tab.shows(`${found} found it`);
      await tab.page.getByText("Line 2: Put a colon").click();
      expect(await everything()).not.toContain("Zoe");
      await box(tab).focus();
    }
    await box(tab).pressSequentially("Gus: 43");
    await box(tab).blur();
    await tab.shows("3 of 3 found it");
    await tab.press("Show names");
    await box(tab).press("Enter");
    await tab.press("Show names");
    expect(await everything()).not.toContain("Zoe");
    await tab.press("Open the box (names will show)");
    await box(tab).pressSequentially("x");
    expect(await everything()).toContain("Zoey");
    for (const name of ["Clear", "Yes, clear"]) await tab.press(name);
    await box(tab).press("ControlOrMeta+Z");
    expect(await everything()).not.toContain("Zoe");
  });

  test("taps fill the plot, Undo removes one, and labels are at least 12 px", async () => {
    const tab = await open("", PHONE);
    for (const name of ["Games", "Compare games", "Count by tapping"]) await tab.press(name);
    for (const name of ["5", "5", "8", "not found", "12"]) await tab.button(name).click();
    await tab.press("Undo");
    await tab.page.reload();
    await tab.shows("3 of 4 found it, in 6 guesses on average.");
    const sizes = await tab.page
      .locator(".dots b")
      .evaluateAll((all) =>
        all.map((label) => Number.parseFloat(getComputedStyle(label).fontSize)),
      );
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
  });

  test("Clear history reaches another tab when another site has filled the storage", async () => {
    const tab = await open("#number=43");
    await tab.page.evaluate(() => {
      for (let [size, key] = [2 ** 23, 0]; size >= 1; )
        try {
          localStorage.setItem(`${key++}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
    });
    for (const name of ["Games", "Compare games"]) await tab.press(name);
    await box(tab).fill("Zoe: 43");
    await tab.shows("1 of 1 found it");
    const other = await openTab(tab.context, PAGE);
    for (const name of ["Stats", "Clear history", "Yes, delete"]) await other.press(name);
    await expect.poll(() => box(tab).inputValue()).toBe("");
  });

  test("pressing Back never shows a game that another tab has cleared", async () => {
    const before = () =>
      new MutationObserver(
        () => (window.hasDrawn ||= document.querySelector(".chip") !== null),
      ).observe(document, { childList: true, subtree: true });
    const tab = await open("#number=43", { before });
    await tab.guess(50);
    await tab.page.goto("about:blank");
    const other = await openTab(tab.context, PAGE);
    for (const name of ["Stats", "Clear history", "Yes, delete"]) await other.press(name);
    await tab.page.goBack();
    await tab.says("Find the magic number");
    expect(await tab.page.evaluate(() => window.hasDrawn)).toBe(false);
  });

  test("Compare sorts and opens typed games, and pressing an error selects its line", async () => {
    const tab = await open("#number=43", PROJECTOR);
    await tab.guess(43);
    for (const name of ["Show details", "Compare games"]) await tab.press(name);
    await box(tab).fill("<i>Zoe</i>: 90 43\nEd: 5O\nBen\t50\t25\t37\t44\t43");
    await expect.poll(() => names(tab)).toEqual(["Game 1", "Perfect play", "Game 2"]);
    await tab.press("Open the box (names will show)");
    await tab.page.getByRole("button", { name: "Line 2: One guess is wrong." }).click();
    expect(
      await box(tab).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)),
    ).toBe("Ed: 5O");
    for (const name of ["Show names", "Best choices"]) await tab.press(name);
    expect(await names(tab)).toEqual(["Perfect play", "Ben", "<i>Zoe</i>"]);
    await tab.shows("Ben5 guesses4 of 5 best50; 25; 37; 44; 43");
    await tab.page.getByRole("button", { name: /Zoe/ }).click();
    await tab.shows("From 1–100, the best guesses were 37–64.");
  });

  test("typed games and their round stay until they are changed or cleared", async () => {
    const tab = await open("#seed=friday");
    for (const name of ["Games", "Compare games"]) await tab.press(name);
    await tab.shows('seed "friday", round 1');
    expect(await tab.page.locator("main").innerHTML()).not.toContain("59");
    await box(tab).fill("Zoe: 50 59");
    await tab.shows("1 of 1 found it");
    await tab.press("Later round");
    await tab.shows("0 of 1 found it");

    await tab.page.reload();
    await tab.page.goto(`${PAGE}#number=1`);
    await tab.guess(1);
    for (const name of ["Daily", "Stats", "Games", "Compare games"]) await tab.press(name);
    await tab.shows('seed "friday", round 2');
    await tab.press("Open the box (names will show)");
    expect(await box(tab).inputValue()).toBe("Zoe: 50 59");
    await tab.press("Use the round under Play");
    await tab.shows("The number was 1.");

    for (const name of ["Clear", "Yes, clear"]) await tab.press(name);
    expect(await box(tab).inputValue()).toBe("");
    await box(tab).fill("Zoe: 1");
    await tab.shows("1 of 1 found it");
    for (const name of ["Stats", "Clear history", "Yes, delete"]) await tab.press(name);
    expect(await tab.page.evaluate(() => JSON.stringify({ ...sessionStorage }))).not.toContain(
      "Zoe",
    );
  });

  test("a paste of over 500,000 characters is refused, and the earlier text stays", async () => {
    const tab = await open("#number=1");
    for (const name of ["Games", "Compare games"]) await tab.press(name);
    await box(tab).fill("Zoe: 1");
    await tab.shows("1 of 1 found it");
    await tab.page.evaluate(() => navigator.clipboard.writeText("A 1\n".repeat(200_000)));
    await tab.page.keyboard.press("ControlOrMeta+V");
    await tab.shows("up to 1,000 games, in 500,000 characters");
    await tab.press("Open the box (names will show)");
    expect(await box(tab).inputValue()).toBe("Zoe: 1");
  });
});
