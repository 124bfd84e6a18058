import { expect, test } from "vitest";
import { handInHash } from "../../../src/core/compare/hand-in.js";
import { applyMove, readMove } from "../../../src/core/round/round.js";
import { emptyEnvironment, roundAt } from "../../support/games.js";
import { inBrowser, open, openTab, PAGE, PHONE, PROJECTOR } from "../../support/page.js";

const box = (tab) => tab.page.getByLabel("Paste handed-in links");
const paste = (tab, text) => tab.paste(box(tab), text);
const headings = (tab) => tab.page.locator(".headings b").allTextContents();
const names = (tab) => tab.page.locator(".pupil-games b").allTextContents();
const persistedData = (tab) =>
  tab.page.evaluate(() => JSON.stringify([{ ...localStorage }, history.state, location.href]));

async function openCompare(hash, options) {
  const tab = await open(hash, options);
  for (const name of ["Games", "Compare games"]) await tab.press(name);
  return tab;
}

async function typeLine(tab, line) {
  await box(tab).pressSequentially(line);
  await box(tab).press("Enter");
}

async function handIn(tab, name) {
  await tab.press("Hand in");
  await tab.type(tab.page.getByLabel("Your name"), name);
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

      const teacher = await openCompare("", PROJECTOR);
      await paste(teacher, [...chat, chat[1]].join("\n"));
      await teacher.shows(title);
      await teacher.shows(
        "28 games were added. 1 line had come before. 28 other lines were left out.",
      );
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
        .locator(".pupil-games li:not(.perfect)")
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
    await paste(pupil, `${first} ${second}`);
    await expect
      .poll(() => headings(pupil))
      .toEqual(["0 of 1 needed more than 7.", "1 of 1 needed more than 7, or did not find it."]);

    const friend = await open("", { address: first });
    await friend.page.reload();
    await friend.shows("<i>Zoe</i> handed in a game");
    expect(await friend.text("main")).not.toContain("59");
    await friend.press("Play the same number first");
    await friend.guess(59);
    await friend.press("See their game");
    await friend.shows("Out of 100 left, the guess was");
    expect(await friend.text("main")).not.toMatch(/\byour?\b/i);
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
    await paste(again, link);
    await again.shows("second try, not counted");
    expect(await again.text("main")).not.toContain("found it");
    await again.press("Count it");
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

  test("Back never shows a classmate's number unasked, with two links in one tab", async () => {
    const [ann, bo] = [
      ["friday", 59],
      ["school", 20],
    ].map(([seed, number]) => handInHash(applyMove(roundAt(`#seed=${seed}`), number), 1, seed));
    const tab = await open(ann);
    await tab.press("See the game");
    await tab.shows("The number was 59.");
    await tab.page.goto(PAGE + bo);
    await tab.shows("school handed in a game");
    await tab.page.goBack();
    await tab.shows("friday handed in a game");
    expect(await tab.text("main")).not.toContain("The number was 20.");
  });

  test("pasted and typed games add up, the box is left empty, and names stay hidden", async () => {
    const tab = await openCompare("#seed=friday");
    const everything = async () =>
      (await tab.page.locator("main").innerHTML()) + (await box(tab).inputValue());
    await paste(tab, "Zoe: 50 59\nZoe Lee 59");
    await typeLine(tab, "Zoey: 40 59");
    await tab.shows("2 of 2 found it");
    await tab.shows("Line 2: Put a colon");
    expect(await everything()).not.toContain("Zoe");
    await tab.press("Show names");
    await paste(tab, "Gus: 59");
    await expect.poll(() => names(tab)).toEqual(["Gus", "Zoey", "Zoe", "Perfect play"]);
    expect(await box(tab).inputValue()).toBe("");
    for (const name of ["Clear", "Yes, clear"]) await tab.press(name);
    await box(tab).press("ControlOrMeta+Z");
    expect(await everything()).not.toContain("Zoe");
  });

  test("a removed game stays out when its sheet is pasted again, and Undo brings it back", async () => {
    const tab = await openCompare("#number=43");
    await paste(tab, "50 43\n43");
    await tab.press("Remove Game 2");
    await paste(tab, "50 43\n43");
    await tab.shows("0 games were added. 2 lines had come before.");
    await tab.shows("1 of 1 found it");
    await tab.press("Undo");
    await tab.shows("2 of 2 found it");
  });

  test("taps on a phone move nothing, last through a game and a reload, and have large labels", async () => {
    const tab = await openCompare("", PHONE);
    await tab.press("Count by tapping");
    const { x, y, width, height } = await tab.button("5").boundingBox();
    for (const _ of [1, 2, 3]) await tab.page.touchscreen.tap(x + width / 2, y + height / 2);
    expect(await tab.focused()).not.toBe("games");
    for (const name of ["9", "not found", "12"]) await tab.button(name).click();
    await tab.press("Undo");
    await tab.page.goto(`${PAGE}#number=1`);
    await tab.guess(1);
    await tab.page.reload();
    for (const name of ["Games", "Compare games"]) await tab.press(name);
    await tab.shows("4 of 5 found it, in 6 guesses on average.");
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
    await paste(tab, "Zoe: 43");
    await tab.shows("1 of 1 found it");
    const other = await openTab(tab.context, PAGE);
    for (const name of ["Stats", "Clear history", "Yes, delete"]) await other.press(name);
    await expect.poll(() => names(tab)).toEqual([]);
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

  test("Compare sorts and opens typed games, and a line that was refused can be mended", async () => {
    const tab = await open("#number=43", PROJECTOR);
    await tab.guess(43);
    for (const name of ["Show details", "Compare games"]) await tab.press(name);
    await paste(tab, "<i>Zoe</i>: 90 43\nEd: 5O\nBen\t50\t25\t37\t44\t43");
    await expect.poll(() => names(tab)).toEqual(["Game 1", "Perfect play", "Game 2"]);
    await tab.press("Mend (shows the line)");
    await tab.page.keyboard.press("Backspace");
    await tab.page.keyboard.type("0\n");
    for (const name of ["Show names", "Best choices"]) await tab.press(name);
    expect(await names(tab)).toEqual(["Perfect play", "Ben", "<i>Zoe</i>", "Ed"]);
    await tab.shows("Ben5 guesses4 of 5 best50; 25; 37; 44; 43");
    await tab.page.getByRole("button", { name: /^<i>Zoe/ }).click();
    await tab.shows("From 1–100, the best guesses were 37–64.");
  });

  test("games keep their round, and rounds with the same rules share an axis", async () => {
    const tab = await openCompare("#seed=friday");
    await tab.shows('seed "friday", round 1');
    expect(await tab.page.locator("main").innerHTML()).not.toContain("59");
    await typeLine(tab, "Zoe: 1 2 3 4 5 6 7 8 9 10 11 59");
    await tab.type(tab.page.getByLabel("The class's seed"), "school");
    await typeLine(tab, "Zoe: 50 20");
    await tab.page.reload();
    await expect
      .poll(() => headings(tab))
      .toEqual(["1 of 1 needed more than 7.", "0 of 1 needed more than 7."]);
    const [upper, lower] = await Promise.all(
      (await tab.page.locator(".mark-enough").all()).map((mark) => mark.boundingBox()),
    );
    expect(lower.x).toBe(upper.x);
    expect(lower.y).toBeGreaterThan(upper.y);

    await tab.press("Later round");
    await tab.shows('go to Magic: 1 to 100, seed "school", round 2.');
    for (const name of ["Stats", "Clear history", "Yes, delete"]) await tab.press(name);
    expect(await tab.page.evaluate(() => JSON.stringify({ ...sessionStorage }))).not.toContain(
      "Zoe",
    );
  });

  test("a paste of over 500,000 characters is refused, and the earlier games stay", async () => {
    const tab = await openCompare("#number=1");
    await typeLine(tab, "Zoe: 1");
    await paste(tab, "A 1\n".repeat(200_000));
    await tab.shows("up to 1,000 games, and 500,000 characters at once");
    await tab.shows("1 of 1 found it");
  });
});
