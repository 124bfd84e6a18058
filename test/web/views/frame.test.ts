import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inBrowser, open, PAGE, PHONE } from "../../support/page.js";

const SIZES = [
  { width: 320, height: 568 },
  { width: 375, height: 667 },
  { width: 667, height: 375 },
];

/** These are played with the coach. Their guesses are poor, to get the longest verdicts. */
const COACHED = [
  ["game=classic&number=504", "300", "6500", "301", "100"],
  ["game=secret&seed=friday&no-save", "1", "q", "2"],
  ["difficulty=easy&number=7", "1", "2"],
  ["max=30&number=22&limit=5", "1", "2"],
  ["min=-15&max=14&number=3", "-15", "-9"],
  [
    "min=-1000000000000&max=1000000000000&limit=41&number=1",
    "-999999999999",
    "1.000",
    "-999999999998",
  ],
  ["step=0.1&number=0.3", "0.55", "1.0"],
  ["step=1/8&min=-3&max=3&number=1&limit=6", "-2 7/8", "1/3", "-2 5/8"],
  ["no-line&devious", "1", "x", "2"],
  ["game=liar&max=1000&limit=15&devious", "1", "1000", "999"],
  ["game=liar&number=42&lie=1", "50", "75", "62", "56", "0", "53", "51", "2"],
  ["game=liar&max=30&number=3&lie=1", "15", "23", "19", "17", "16"],
  ["game=liar&step=1/8&min=-3&max=3&number=-2&lie=1", "-1/8", "1 3/8", "5/8", "2/8"],
];
const UNCOACHED = [
  ["number=42", "50", "x", "25"],
  ["game=liar&number=42&lie=1", "50", "75", "62"],
  ["game=daily&date=2024-02-29", "543", "1", "544"],
  ["game=daily&liar&date=2024-02-29", "143", "1", "150", "146"],
  ["two-player", "500", "37"],
  ["game=reverse&max=30&liar", "Higher", "Lower", "Lower", "Higher", "Lower", "Undo"],
  ["game=reverse&max=1000&liar", ...Array(6).fill(["Higher", "Lower"]).flat()],
  ["game=reverse&max=3", "Higher", "Lower", "Undo", "Correct"],
];

/**
 * Runs in the page, which is far faster than pressing each key from outside. It plays a game,
 * and lists each key that moves and whatever is off the screen or clipped.
 */
async function faultsInGame([link, ...moves]) {
  const boxOf = (element) => element.getBoundingClientRect();
  const drawn = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length > 0);
  const button = (name) => drawn("button").find(({ textContent }) => textContent === name);
  // Preact applies the state that a layout effect sets in a microtask.
  const rendered = () => Promise.resolve();

  const isUnusable = (control) => {
    const { top, left, right, bottom, width, height } = boxOf(control);
    const isOffScreen = top < 0 || left < 0 || right > innerWidth || bottom > innerHeight;
    const isCut =
      control.scrollWidth > control.clientWidth + 1 && !control.querySelector(".icon-or-label");
    return isOffScreen || isCut || Math.min(width, height) < 38;
  };
  const overflows = (label) => boxOf(label).bottom > boxOf(label.closest(".scale")).bottom + 1;
  const keyBoxes = () =>
    JSON.stringify(
      drawn(".dock :is(.tile, .keypad button, .entry > *, .actions > button)").map(boxOf),
    );
  const play = (move) => {
    const [field] = drawn("#number");
    if (/^[A-Z]/.test(move)) return button(move).click();
    if (!field)
      return drawn(".tile .numeral")
        .find((each) => each.textContent === move)
        .click();
    field.value = move;
    field.dispatchEvent(new Event("input"));
    field.nextElementSibling.click();
  };

  await new Promise((resolve) => {
    addEventListener("hashchange", resolve, { once: true });
    location.hash = link;
  });
  button("Yes, start")?.click();
  // Visiting another view gives the game a new stage, as a fresh page would have.
  button("Games").click();
  button(link.includes("daily") ? "Daily" : "Play").click();
  await rendered();

  const start = keyBoxes();
  const faults = [];
  for (const move of [undefined, ...moves]) {
    if (move) play(move);
    await rendered();
    const [stage] = drawn(".stage");
    const found = [
      start === "[]" && "no keys",
      keyBoxes() !== start && "keys moved",
      drawn(".slots .chip").some((chip) => chip.scrollWidth > chip.clientWidth) && "slot too small",
      drawn(".tip").some((tip) => boxOf(tip).top < boxOf(drawn(".scale")[0]).bottom - 8) &&
        "tip on labels",
      stage.scrollHeight > stage.clientHeight + 1 && "stage too tall",
      stage.scrollWidth > stage.clientWidth + 1 && "stage too wide",
      ...drawn(".dock button").map((each) => isUnusable(each) && `button ${each.textContent}`),
      ...drawn(".tick .fraction").map((each) => overflows(each) && `label ${each.textContent}`),
    ];
    faults.push(...found.filter(Boolean).map((fault) => `${fault} after ${move ?? "no move"}`));
  }
  return faults;
}

inBrowser("the frame", () => {
  const coached = COACHED.map(([link, ...moves]) => [`${link}&coach`, "Hint", ...moves, "Hint"]);
  test.each(SIZES)(
    "at $width×$height the keys never move during a game, and no text is cut off",
    async (viewport) => {
      const { page } = await open("", { ...PHONE, viewport });
      for (const game of [...coached, ...UNCOACHED])
        expect.soft(await page.evaluate(faultsInGame, game), game[0]).toEqual([]);
    },
  );

  test("Play again is in view at every size, after a long game too", async () => {
    const tab = await open("#game=liar&limit=30&number=42&lie=1", PHONE);
    await tab.guess(...Array(20).fill(50), 42);
    for (const viewport of SIZES) {
      await tab.page.setViewportSize(viewport);
      const { y, height } = await tab.button("Play again").boundingBox();
      expect(await tab.page.evaluate(() => scrollY)).toBe(0);
      expect(y + height).toBeLessThanOrEqual(viewport.height);
    }
  });

  test("a class round's buttons are all in view on a small phone", async () => {
    const tab = await open("#number=42", { ...PHONE, viewport: SIZES[0] });
    await tab.guess(50, 42);
    const { y, height } = await tab.button("Show details").boundingBox();
    expect(y + height).toBeLessThanOrEqual(SIZES[0].height);
  });

  test("on a landscape phone, opening Settings scrolls them into view", async () => {
    const tab = await open("", { ...PHONE, viewport: SIZES[2] });
    await tab.press("Games");
    await tab.page.getByText("Settings").tap();
    const top = async (locator) => (await locator.boundingBox()).y;
    const [coach, start] = [
      tab.page.getByText("Keep track in your head"),
      tab.page.locator("#setup"),
    ];
    await expect.poll(async () => (await top(start)) - (await top(coach))).toBeGreaterThan(20);
  });

  test.each(SIZES)(
    "at $width×$height the seed's field opens above the Start bar",
    async (viewport) => {
      const tab = await open("", { ...PHONE, viewport });
      await tab.settings();
      await tab.page.getByLabel("Who picks the number").selectOption("seed");
      const field = await tab.page.getByLabel("Seed", { exact: true }).boundingBox();
      const bar = await tab.page.locator(".within-reach").boundingBox();
      expect([field.y > 0, field.y + field.height <= bar.y]).toEqual([true, true]);
    },
  );

  test("an import's report is on a phone's screen, although the stats grew above it", async () => {
    const tab = await open("", PHONE);
    await tab.press("Stats");
    await tab.importFile(readFileSync(new URL("../../fixtures/history-v1.jsonl", import.meta.url)));
    await tab.shows("12 games added");
    const { y, height } = await tab.page.getByText("12 games added").boundingBox();
    expect([y > 0, Math.floor(y + height) <= PHONE.viewport.height]).toEqual([true, true]);
  });

  test("Games fits a phone, with the classic games first", async () => {
    const tab = await open("", PHONE);
    await tab.press("Games");
    expect(await tab.page.evaluate(() => document.documentElement.scrollHeight)).toBe(667);
    expect((await tab.page.locator(".choices b").allTextContents()).join(" ")).toBe(
      "Magic Easy Standard Hard Expert Classic Secret Liar Reverse",
    );
  });

  test("in a sandboxed iframe, the game works without taking focus or scrolling", async () => {
    const { context } = await open();
    const host = await context.newPage();
    await host.setContent(
      '<input><div style="height: 3000px"></div><iframe sandbox="allow-scripts" width="900" height="700"></iframe>',
    );
    await host.locator("input").focus();
    await host
      .locator("iframe")
      .evaluate((frame, page) => (frame.srcdoc = page), readFileSync(new URL(PAGE), "utf8"));
    const game = host.frameLocator("iframe");
    await game.getByText("Find the magic number").waitFor();
    expect(await host.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([
      0,
      "INPUT",
    ]);

    await game.getByLabel("Your guess").press("x");
    await game.getByLabel("Your guess").press("Enter");
    await game.getByText("That is not a number.").waitFor();
    await game.getByRole("button", { name: "Copy the seed" }).click();
    expect(await game.locator(".copied code").textContent()).toMatch(/^\w{10}$/);
  });
});
