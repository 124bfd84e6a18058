import { expect, test } from "vitest";
import { jsonLines, savedGame } from "../../support/games.js";
import { inBrowser, open, PAGE, PHONE, PROJECTOR } from "../../support/page.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const box = (tab) => tab.page.getByLabel("one game a line");
const names = (tab) => tab.page.locator(".entrants b").allTextContents();
const lasting = (tab) =>
  tab.page.evaluate(() => JSON.stringify([{ ...localStorage }, history.state, location.href]));

async function handIn(tab, name) {
  await tab.press("Hand in");
  await tab.page.getByLabel("Your name").fill(name);
  await tab.page.keyboard.press("Enter");
  await tab.shows("Copied.");
  return tab.page.evaluate(() => navigator.clipboard.readText());
}

inBrowser("a class hands in its games", () => {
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
    "28 games on %s go from phones, through a chat, to a teacher who has played nothing",
    async (_, link, title, miss, hit) => {
      const phone = await open("", { ...PHONE, ...CLIPBOARD });
      const [chat, expected] = [[], []];
      for (let pupil = 0; pupil < 28; pupil++) {
        const guesses = [
          ...Array.from({ length: pupil % 3 }, (_, turn) => miss(pupil + turn)),
          hit,
        ];
        await phone.page.goto(PAGE + link);
        await phone.guess(...guesses);
        chat.push(
          `Di 10:${pupil + 10}`,
          `[10:${pupil + 10}] P${pupil}: done! ${await handIn(phone, `Pupil ${pupil}`)}.`,
        );
        expected.push(`Pupil ${pupil}: ${guesses.join("; ")}`);
        await phone.press("Done");
      }
      expect(await lasting(phone)).not.toContain("Pupil");

      const teacher = await open("", PROJECTOR);
      for (const name of ["Games", "Compare games"]) await teacher.press(name);
      await box(teacher).fill([...chat, chat[1]].join("\n"));
      await teacher.shows(title);
      await teacher.shows(
        "28 other lines were left out. 1 link repeats a game, which counts once.",
      );
      await teacher.shows("28 of 28 found it, in 2 guesses on average.");
      const stacks = await teacher.page
        .locator(".dots > div")
        .evaluateAll((all) => all.map((stack) => stack.querySelectorAll("i").length));
      expect(stacks.slice(0, 4)).toEqual([10, 9, 9, 0]);
      const { y, height } = await teacher.page.locator(".plot").boundingBox();
      expect(y + height).toBeLessThan(1080);
      expect(await teacher.text(".compare-class")).not.toContain("Pupil");

      for (const name of ["Show names", "Show guesses"]) await teacher.press(name);
      const cards = await teacher.page
        .locator(".entrants button:not(.perfect)")
        .evaluateAll((all) =>
          all.map(
            (card) =>
              `${card.querySelector("b").textContent}: ${card.querySelector("small").textContent}`,
          ),
        );
      expect(cards.sort()).toEqual(expected.sort());
      expect(await lasting(teacher)).not.toMatch(/Pupil|#in=/);
    },
    180_000,
  );

  test("another round's games are one press away, and a friend can play the number first", async () => {
    const pupil = await open("#seed=friday", CLIPBOARD);
    await pupil.guess(50, 59);
    const first = await handIn(pupil, "<i>Zoe</i>");
    for (const name of ["Done", "Play again"]) await pupil.press(name);
    await pupil.guess(1);
    for (const name of ["Give up", "Yes, give up"]) await pupil.press(name);
    const second = await handIn(pupil, "Zoe");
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
    await friend.shows("2 guesses. Perfect play takes 5.8");
    await friend.press("Stats");
    await friend.shows("holds 1 game.");
    await friend.page.goto(first.slice(0, -1));
    await friend.shows("cut short or changed");
  });

  test("any other game, and any past one, is handed in from its details, on plain HTTP too", async () => {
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
    await expect.poll(() => tab.page.evaluate(() => window.copied)).toMatch(/#in=1\w+$/);
  });
});

inBrowser("typed lines", () => {
  test("they are drawn, sorted and opened, and a wrong one leads to its place", async () => {
    const tab = await open("#number=43", PROJECTOR);
    await tab.guess(43);
    for (const name of ["Show details", "Compare games"]) await tab.press(name);
    await box(tab).fill("<i>Zoe</i> 90 43\nEd 5O\nBen\t50\t25\t37\t44\t43");
    await expect.poll(() => names(tab)).toEqual(["Game 1", "Perfect play", "Game 2"]);
    await tab.press('Line 2: The guess "5O": That is not a number.');
    expect(
      await box(tab).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd)),
    ).toBe("Ed 5O");
    for (const name of ["Show names", "Best choices"]) await tab.press(name);
    expect(await names(tab)).toEqual(["Perfect play", "Ben", "<i>Zoe</i>"]);
    await tab.shows("Ben5 guesses4 of 5 best50; 25; 37; 44; 43");
    await tab.page.getByRole("button", { name: /Zoe/ }).click();
    await tab.shows("2 guesses. Perfect play takes 5.8");
  });

  test("their round is named and can be changed, and they last until they are cleared", async () => {
    const tab = await open("#seed=friday");
    for (const name of ["Games", "Compare games"]) await tab.press(name);
    await tab.shows('seed "friday", round 1');
    expect(await tab.page.locator("main").innerHTML()).not.toContain("59");
    await box(tab).fill("Zoe 50 59");
    await tab.shows("1 of 1 found it");
    await tab.press("Later round");
    await tab.shows("0 of 1 found it");

    await tab.page.reload();
    await tab.page.goto(`${PAGE}#number=1`);
    await tab.guess(1);
    for (const name of ["Daily", "Stats", "Games", "Compare games"]) await tab.press(name);
    await tab.shows('seed "friday", round 2');
    expect(await box(tab).inputValue()).toBe("Zoe 50 59");
    await tab.press("Use the round under Play");
    await tab.shows("The number was 1.");

    for (const name of ["Clear", "Yes, clear"]) await tab.press(name);
    expect(await box(tab).inputValue()).toBe("");
    await box(tab).fill("Zoe 1");
    await tab.shows("1 of 1 found it");
    for (const name of ["Stats", "Clear history", "Yes, delete"]) await tab.press(name);
    expect(await tab.page.evaluate(() => JSON.stringify({ ...sessionStorage }))).not.toContain(
      "Zoe",
    );
  });

  test("a paste past the limit is refused, and what was there stays", async () => {
    const tab = await open("#number=1", CLIPBOARD);
    for (const name of ["Games", "Compare games"]) await tab.press(name);
    await box(tab).fill("Zoe 1");
    await tab.shows("1 of 1 found it");
    await tab.page.evaluate(() => navigator.clipboard.writeText("A 1\n".repeat(200_000)));
    await tab.page.keyboard.press("ControlOrMeta+V");
    await tab.shows("up to 1,000 games, in 500,000 characters");
    expect(await box(tab).inputValue()).toBe("Zoe 1");
  });

  test("the round and the form that the second release stored still open", async () => {
    const stored = {
      "guess-my-number:compared": jsonLines(savedGame({ host: "number" })),
      "guess-my-number:draft": '{"card":"hard","fields":{"coach":""},"used":{},"refusals":0}',
    };
    const before = `if (location.protocol === "file:") {
      Object.assign(sessionStorage, ${JSON.stringify(stored)});
      history.replaceState({ name: "compare", line: 2 }, "");
    }`;
    const tab = await open("", { before });
    await box(tab).fill("Zoe 25");
    await tab.shows("The number was 25.");
    await tab.press("Games");
    await tab.shows("Magic: 1 to 1000, no limit, with the coach.");
  });
});
