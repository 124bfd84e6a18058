import { expect, test } from "vitest";
import { handInHash } from "../../../src/core/compare/hand-in.js";
import { applyMove, readMove } from "../../../src/core/round/round.js";
import { emptyEnvironment, roundAt } from "../../support/games.js";
import { inBrowser, open, openTab, PAGE, PHONE, PROJECTOR } from "../../support/page.js";

const box = (tab) => tab.page.getByLabel("Paste the pupils' links");
const paste = (tab, text) => tab.paste(box(tab), text);
const headings = (tab) => tab.page.locator(".plot [aria-live]").allTextContents();
const names = (tab) => tab.page.locator(".pupil-games b").allTextContents();
const persistedData = (tab) =>
  tab.page.evaluate(() => JSON.stringify([{ ...localStorage }, history.state, location.href]));

async function openCompare(hash, options) {
  const tab = await open(hash, options);
  for (const name of ["Games", "Lead a class"]) await tab.press(name);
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
      'word "friday", round 1. The number was 59.',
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
        expected.push(`Pupil ${pupil}: ${guesses.length}`);
      }

      const teacher = await openCompare("", PROJECTOR);
      await paste(teacher, [...chat, chat[1]].join("\n"));
      await teacher.shows("Added 28 games to other rounds. 1 link had come before.");
      await teacher.page.getByRole("button", { name: ": 28 games" }).click();
      await teacher.shows("28 of 28 found it, in 2 guesses on average.");
      const stacks = await teacher.page
        .locator(".plots:last-child .column")
        .evaluateAll((all) => all.map((stack) => stack.querySelectorAll("i").length));
      expect(stacks.slice(0, 4)).toEqual([10, 9, 9, 0]);
      const { y, height } = await teacher.page.locator(".plot").last().boundingBox();
      expect(y + height).toBeLessThan(1080);
      await teacher.press("See the games");
      await teacher.shows(title);
      expect(await teacher.text("main")).not.toContain("Pupil");

      await teacher.press("Show names");
      const cards = await teacher.page
        .locator(".pupil-games li:not(.perfect)")
        .evaluateAll((all) =>
          all.map(
            (card) =>
              `${card.querySelector("b").textContent}: ${Number.parseInt(card.querySelector("span").textContent, 10)}`,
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
    for (const name of ["Done", "Games", "Lead a class"]) await pupil.press(name);
    await paste(pupil, `${first} ${second}`);
    await expect
      .poll(() => headings(pupil))
      .toEqual(["1 of 1 found it, in 2 guesses on average.", "0 of 1 found it."]);

    const friend = await open(first);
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
    await friend.page.goto(PAGE + first.slice(0, -1));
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
    await expect.poll(() => tab.page.evaluate(() => window.copied)).toMatch(/^#in=2\w+$/);
  });

  test("a replayed link is handed in as a second try, which counts only on request", async () => {
    const tab = await open("#seed=friday&no-save");
    await tab.guess(50, 59);
    const again = await openTab(tab.context, `${PAGE}#seed=FRIDAY`);
    await again.guess(59);
    expect(await again.text(".primary")).toBe("Hand in");
    const link = await handIn(again, "");
    for (const name of ["Done", "Games", "Lead a class"]) await again.press(name);
    await paste(again, link);
    await again.shows("1 second try is not counted.");
    expect(await again.text("main")).not.toContain("found it");
    for (const name of ["See the games", "Count it", "Back to the plots"]) await again.press(name);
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

  test("paper games join the chosen plot, and a line that cannot be read waits in the box", async () => {
    const tab = await openCompare("");
    await paste(tab, "Zoe: 50 59\nLee 59");
    await tab.shows('"Lee 59": A name needs a colon');
    await tab.page.reload();
    expect(await box(tab).inputValue()).toBe("Lee 59");
    await paste(tab, handInHash(applyMove(roundAt("#seed=friday"), 59), 1, "Zoe"));
    expect(await box(tab).inputValue()).toBe("Lee 59");
    await box(tab).fill("");
    await tab.press("After");
    await typeLine(tab, "Zoe: 7");
    await tab.shows("Added a game of 1 guess to After.");
    expect(await headings(tab)).toEqual([
      "1 of 1 found it, in 2 guesses on average.",
      "1 of 1 found it, in 1 guess on average.",
    ]);
    const everything = async () =>
      (await tab.page.locator("main").innerHTML()) + (await box(tab).inputValue());
    expect(await everything()).not.toContain("Zoe");
    for (const name of ["Clear", "Yes, clear"]) await tab.press(name);
    expect(await tab.page.evaluate(() => JSON.stringify({ ...sessionStorage }))).not.toContain(
      "Zoe",
    );
  });

  test("a cut link is listed, and its sender is named only on request", async () => {
    const tab = await openCompare("");
    await paste(
      tab,
      `Hello\nZoe: ${handInHash(applyMove(roundAt("#seed=friday"), 59), 1, "").slice(0, -3)}`,
    );
    await tab.shows("Line 2: The handed-in game was cut short");
    expect(await tab.text("main")).not.toContain("Zoe");
    await tab.press("Show whose");
    await tab.shows('Line 2, near "Zoe:"');
    await paste(tab, "Bo: 1");
    await tab.press("See the games");
    expect(await names(tab)).toEqual(["Game 1"]);
  });

  test("a removed game hides its name, stays out when pasted again, and can be counted after all", async () => {
    const tab = await openCompare("#seed=friday");
    const link = handInHash(applyMove(roundAt("#seed=friday"), 59), 1, "Rude");
    await paste(tab, link);
    for (const name of ["See the games", "Show names", "Remove Rude", "Back to the plots"])
      await tab.press(name);
    await paste(tab, link);
    await tab.shows("Nothing new was added. 1 link had come before.");
    await tab.press("See the games");
    expect(await names(tab)).toEqual(["Perfect play", "Game 1"]);
    await tab.press("Count it");
    expect(await names(tab)).toEqual(["Rude", "Perfect play"]);
  });

  test("taps on a phone have large buttons that stay put, and last through a game and a reload", async () => {
    const tab = await openCompare("", PHONE);
    await tab.press("Count by tapping");
    const { x, y, width, height } = await tab.button("5").boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    for (const _ of [1, 2, 3, 4]) await tab.page.touchscreen.tap(x + width / 2, y + height / 2);
    expect(await tab.focused()).not.toBe("games");
    for (const name of ["9", "not found", "12", "Undo", "Take one out", "5"]) await tab.press(name);
    await tab.page.goto(`${PAGE}#number=1`);
    await tab.guess(1);
    await tab.page.reload();
    for (const name of ["Games", "Lead a class"]) await tab.press(name);
    await tab.shows("4 of 5 found it, in 6 guesses on average.");
    await tab.shows("Tap each pupil's");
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
    for (const name of ["Games", "Lead a class"]) await tab.press(name);
    await paste(tab, "Zoe: 43");
    await tab.shows("1 of 1 found it");
    const other = await openTab(tab.context, PAGE);
    for (const name of ["Stats", "Clear history", "Yes, delete"]) await other.press(name);
    await expect.poll(() => headings(tab)).toEqual(["No games yet.", "No games yet."]);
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

  test("paper games can be sorted, and one opens as its picture", async () => {
    const tab = await openCompare("", PROJECTOR);
    await paste(tab, "<i>Zoe</i>: 90 43\nBen: 50 25 37 44 43");
    await tab.press("See the games");
    await expect.poll(() => names(tab)).toEqual(["Game 1", "Game 2"]);
    for (const name of ["Show names", "Best choices"]) await tab.press(name);
    expect(await names(tab)).toEqual(["Ben", "<i>Zoe</i>"]);
    await tab.shows("Ben5 guesses4 of 5 best");
    await tab.page.getByRole("button", { name: /^<i>Zoe/ }).click();
    await tab.shows("From 1–100, the best guesses were 37–64.");
    expect((await tab.page.locator(".picture").boundingBox()).width).toBeGreaterThan(1500);
  });

  test("a lesson from a file, with a mistyped word and a pupil who runs ahead, fills two plots", async () => {
    const teacher = await openCompare("", { viewport: { width: 1280, height: 720 } });
    await teacher.page.getByLabel("The class's word").fill("friday");
    expect(await teacher.page.locator("canvas").count()).toBe(0);
    expect(await teacher.text("main")).not.toMatch(/halving|more than 7/i);

    const pupil = await open("", PHONE);
    for (const name of ["Games", "Join a class"]) await pupil.press(name);
    await pupil.page.keyboard.type("Friday \n");
    await pupil.guess(10, 20, 30, 40, 50, 60, 58, 59);
    expect(await pupil.text("main")).not.toMatch(/middle|half|coach|best|Play again/i);
    const chat = [await handIn(pupil, "Zoe")];
    for (const name of ["Done", "Start round 2", "Yes, start round 2"]) await pupil.press(name);
    await pupil.page.reload();
    await pupil.shows("The coach will tell you");
    await pupil.guess(roundAt("#seed=friday", undefined, 2).origin.number);
    chat.push(await handIn(pupil, "Zoe"), handInHash(applyMove(roundAt("#seed=firday"), 1), 1, ""));
    expect(await pupil.button("Play again").count()).toBe(0);

    const word = teacher.page.getByLabel("The class's word");
    await teacher.paste(word, chat.join("\n"));
    await teacher.shows('word "firday", round 1: 1 game');
    await word.press("x");
    expect(await word.inputValue()).toBe("friday");
    await teacher.press("What is always enough?");
    expect(await headings(teacher)).toEqual([
      "1 of 1 took more than 7 guesses.",
      "0 of 1 took more than 7 guesses.",
    ]);
    await teacher.shows("Halving never needs more than 7");
    const [axis, bar] = await Promise.all(
      [".axis", ".news"].map((part) => teacher.page.locator(part).boundingBox()),
    );
    expect(axis.y + axis.height).toBeLessThanOrEqual(bar.y);
  });

  test("a column's height is its count, however tall it is", async () => {
    const tab = await openCompare("", PROJECTOR);
    await paste(tab, "1\n".repeat(30) + "1 2\n".repeat(10));
    await tab.shows("40 of 40");
    const [tall, short] = await tab.page
      .locator(".column > span:has(i)")
      .evaluateAll((all) =>
        all.map(
          (stack) =>
            stack.firstChild.getBoundingClientRect().bottom -
            stack.lastChild.getBoundingClientRect().top,
        ),
      );
    expect(tall / short).toBeCloseTo(3, 1);
  });

  test("the sheet for paper prints as one page, with no buttons", async () => {
    const tab = await openCompare("");
    await tab.press("Sheet for paper");
    await tab.shows("from 1 to 100");
    await tab.page.emulateMedia({ media: "print" });
    const buttons = await tab.page.getByRole("button").count();
    await tab.page.emulateMedia({ media: null });
    expect(buttons).toBe(0);
    expect((await tab.page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  });

  test("a paste of over 500,000 characters is refused, and the earlier games stay", async () => {
    const tab = await openCompare("#number=1");
    await typeLine(tab, "Zoe: 1");
    await paste(tab, "A 1\n".repeat(200_000));
    await tab.shows("up to 1,000 games, and 500,000 characters at once");
    await tab.shows("1 of 1 found it");
  });
});
