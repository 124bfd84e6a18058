import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, test } from "vitest";
import { goToSchool, inBrowser, open, PAGE, PHONE, PROJECTOR } from "../../support/page.js";

const FIXTURE = readFileSync(new URL("../../fixtures/history-v1.jsonl", import.meta.url));

/** Walks through every view, and calls `check` in each. */
async function tour(tab, check) {
  const visit = async (hash) => {
    await tab.page.goto(PAGE + hash);
    if (await tab.button("Yes, start").isVisible()) await tab.press("Yes, start");
  };
  await tab.page.evaluate(axe.source);
  await check("start");
  await visit("#game=classic&number=504&coach");
  await tab.guess(450, 700, 700, 510, 500, "x");
  await tab.press("Hint");
  await check("mid-game");
  await tab.guess(504);
  await check("ending");
  await tab.press("Show details");
  await tab.page.locator(".picture summary").first().click();
  await check("review");
  await visit("#difficulty=easy&number=7");
  for (const tile of ["3", "9"])
    await tab.page.locator(".tiles").getByRole("button", { name: tile, exact: true }).click();
  await check("small range");
  await visit("#min=-1000000000000&max=1000000000000&seed=a");
  await tab.guess(-999_999_999_999, 999_999_999_999);
  await check("widest range");
  await tab.press("Give up");
  await check("question");
  await tab.press("Yes, give up");
  await tab.press("Challenge a friend");
  await check("widest review");
  await visit("#game=daily");
  await tab.press("Give up");
  await tab.press("Yes, give up");
  await check("daily");
  await visit("#game=liar&max=20&number=3&lie=1");
  await tab.guess(10, 15);
  await check("liar");
  await tab.press("How to play");
  await check("how to play");
  await tab.press("Got it");
  await tab.guess(3);
  await check("liar's ending");
  await tab.press("Hand in");
  await tab.press("Copy link");
  await check("handing in");
  const link = await tab.text(".hand-in code");
  await tab.press("Done");
  for (const name of ["Games", "Join a class"]) await tab.press(name);
  await check("joining a class");
  await visit("#max=20");
  for (const name of ["Games", "Lead a class"]) await tab.press(name);
  await check("a class's word");
  await tab.paste(tab.page.getByLabel("Paste the pupils'"), "Maximiliana-Theodora: 10 3\nB: 99");
  for (const name of ["Count by tapping", "not found", "What is always enough?"])
    await tab.press(name);
  await check("a class's plots");
  await tab.press("Sheet for paper");
  await check("the sheet");
  for (const name of ["Back to the class", "See the games", "Show names"]) await tab.press(name);
  await check("a class's games");
  await tab.page.getByRole("button", { name: /^Max/ }).click();
  await check("a compared game");
  await visit(link);
  await check("a handed-in game");
  await visit("#step=1/8&min=-3&max=3&number=1");
  await tab.guess("-1/2");
  await check("fractions");
  await visit("#two-player");
  await check("two players");
  await visit("#game=reverse");
  await tab.press("Lower");
  await check("reverse");
  await visit("#game=reverse&max=1");
  await tab.press("Lower");
  await check("contradiction");
  await visit("#game=chess");
  await check("notice");
  await tab.settings();
  await tab.page.getByLabel("Standard").click();
  await tab.type(tab.page.getByLabel("Guess limit"), "0");
  await tab.press("Start");
  await check("games, with an error");
  await tab.press("Stats");
  await tab.importFile(FIXTURE);
  await tab.shows("games added");
  await check("stats");
  await tab.page.getByRole("button", { name: /Won in 5/ }).click();
  await check("past game");
  await tab.press("Back to Stats");
  await tab.press("Clear history");
  await check("confirmation");
  await goToSchool(tab);
  await tab.page.evaluate(axe.source);
  for (const name of ["Games", "QR code"]) await tab.press(name);
  await check("QR code");
}

/** Runs in the page. Lists what axe finds, a page that scrolls sideways, and a lost focus. */
async function faultsInView(runOnly) {
  const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
  const { scrollWidth, clientWidth } = document.documentElement;
  return [
    ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    ...(scrollWidth > clientWidth ? ["scrolls sideways"] : []),
    ...(document.activeElement === document.body ? ["has no focus"] : []),
  ];
}

/** Runs in the page. Lists what is wider than a small phone when text is twice its size. */
async function tooWideWithLargeText() {
  const setTextSize = async (size) => {
    document.documentElement.style.fontSize = size;
    dispatchEvent(new Event("resize"));
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  };
  await setTextSize("200%");
  const tooWide = [...document.querySelectorAll("html, .frame, .stage, .dock, dialog")]
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1 || clientWidth > 320)
    .map(({ tagName, className }) => `${tagName} ${className}`);
  await setTextSize("");
  return tooWide;
}

inBrowser("accessibility", () => {
  test("on a small dark phone, no view fails axe, overflows or loses the focus", async () => {
    const viewport = { width: 320, height: 900 };
    const tab = await open("", { ...PHONE, viewport, colorScheme: "dark" });
    await tour(tab, async (view) => {
      expect.soft(await tab.page.evaluate(faultsInView), view).toEqual([]);
      expect.soft(await tab.page.evaluate(tooWideWithLargeText), view).toEqual([]);
    });
  }, 120_000);

  test("on a light projector, no view lacks contrast, overflows or loses the focus", async () => {
    // The markup is the phone's, so only the rules that depend on colour or layout are repeated.
    const rules = ["color-contrast", "scrollable-region-focusable"];
    const tab = await open("", PROJECTOR);
    await tour(tab, async (view) => {
      expect.soft(await tab.page.evaluate(faultsInView, rules), view).toEqual([]);
    });
  }, 120_000);

  test("in a right-to-left translation, ranges and minus signs still read left to right", async () => {
    const tab = await open("#min=-20&max=100&number=50&coach");
    await tab.guess(-15);
    await tab.press("Hint");
    const reversed = await tab.page.evaluate(() => {
      document.documentElement.dir = "rtl";
      const walker = document.createTreeWalker(
        document.querySelector("main"),
        NodeFilter.SHOW_TEXT,
      );
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) text.data = text.data.replace(/[a-z]+/gi, "عدد");
      const leftOf = (text, index) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + 1);
        return range.getBoundingClientRect().left;
      };
      const numbers = texts.flatMap((text) =>
        [...text.data.matchAll(/\d*[-–]\d+/g)].map((found) => ({ text, found })),
      );
      return numbers.map(
        ({ text, found }) =>
          leftOf(text, found.index) > leftOf(text, found.index + found[0].length - 1),
      );
    });
    expect(reversed.length).toBeGreaterThan(4);
    expect(reversed).not.toContain(true);
  });

  test.each([
    ["#game=liar&number=30&lie=0", [50, 20], "1–19,"],
    ["#min=-20&max=20&number=-7&limit=1", [0], "-7."],
    ["#step=1/8&max=9&number=11/8&limit=1", [5], "1 3/8."],
  ])(
    "in %s, the punctuation after a number cannot wrap onto the next line",
    async (link, guesses, kept) => {
      const tab = await open(link);
      await tab.guess(...guesses);
      // A line may always break after an inline block, so the mark must be inside it.
      await expect.poll(() => tab.page.locator("main bdi").allTextContents()).toContain(kept);
    },
  );

  test("when a translator replaces every text node, the page still updates correctly", async () => {
    const translate = () => {
      const walker = document.createTreeWalker(
        document.querySelector("main"),
        NodeFilter.SHOW_TEXT,
      );
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    };
    const [plain, translated] = [
      await open("#number=42&coach&limit=9"),
      await open("#number=42&coach&limit=9"),
    ];
    const steps = [
      ...[50, 45, "x", "?", 25, 42].map((typed) => (tab) => tab.guess(typed)),
      ...["Show details", "Hide the line", "Stats", "Export", "Games"].map(
        (name) => (tab) => tab.press(name),
      ),
      (tab) => tab.page.goto(`${PAGE}#game=reverse`),
      ...["Higher", "Lower", "Undo"].map((name) => (tab) => tab.press(name)),
    ];
    for (const step of steps) {
      await translated.page.evaluate(translate);
      await step(plain);
      await step(translated);
      await expect
        .poll(async () => (await translated.text("main")) === (await plain.text("main")))
        .toBe(true);
    }
    await translated.says("50 numbers left: 51 to 100.");
  });

  test("in forced-colours mode, the number line, its pins and the bars stay visible", async () => {
    const tab = await open("#number=42&limit=1", { forcedColors: "active" });
    await tab.type(tab.field, 50);
    const edges = await tab.page.evaluate(() => [
      getComputedStyle(document.querySelector(".track")).outlineStyle,
      getComputedStyle(document.querySelector(".pin.aim")).borderLeftStyle,
    ]);
    expect(edges).toEqual(["solid", "solid"]);
    await tab.guess(50);
    await tab.page.locator(".picture summary").click();
    const styles = await tab.page.evaluate(() => {
      const style = (selector, part) => getComputedStyle(document.querySelector(selector), part);
      return {
        fills: [style("html"), style(".band"), style(".bar-best"), style(".bar-guess")].map(
          (s) => s.backgroundColor,
        ),
      };
    });
    expect(new Set(styles.fills).size).toBe(4);
  });

  test.each([
    ["no script", { javaScriptEnabled: false }],
    ["an old browser", { before: () => delete Array.prototype.findLast }],
  ])("with %s, the page says that it cannot run", async (_, options) => {
    const { page } = await open("", options);
    expect(await page.getByText("cannot run here").isVisible()).toBe(true);
  });

  test("the page uses nothing that Safari 15.4, Chrome 97 or Firefox 104 lacks", () => {
    const [, style, script] = /<style>(.*)<\/style>.*<script>(.*)<\/script>/s.exec(
      readFileSync(new URL(PAGE), "utf8"),
    );
    expect(
      style.match(
        /:has\(|subgrid|color-mix|@container|[{;](translate|scale|rotate|text-decoration):/,
      )?.[0],
    ).toBeUndefined();
    expect(script.match(/\.to(Sorted|Reversed|Spliced)\(|\(\?<[=!]/)?.[0]).toBeUndefined();
  });

  test.each([
    ["reduce", false],
    ["no-preference", true],
  ])(
    "with prefers-reduced-motion set to %s, whether the page animates is %s",
    async (reducedMotion, glides) => {
      const tab = await open("#number=42", { reducedMotion });
      const duration = await tab.page
        .locator(".band")
        .first()
        .evaluate((band) => getComputedStyle(band).transitionDuration);
      expect(Number.parseFloat(duration) > 0).toBe(glides);
      await tab.guess(42);
      expect(await tab.page.locator(".confetti").isVisible()).toBe(glides);
    },
  );
});
