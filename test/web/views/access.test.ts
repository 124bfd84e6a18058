import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import { inBrowser, open, PAGE } from "../../support/page.js";

const FIXTURE = readFileSync(new URL("../../fixtures/history-v1.jsonl", import.meta.url));

/** Walks through every view, and calls `check` in each. */
async function tour(tab, check) {
  const visit = async (hash) => {
    await tab.page.goto("about:blank");
    await tab.page.goto(PAGE + hash);
  };
  await check("start");
  await visit("#game=classic&number=504&coach");
  await tab.guess(450, 700, 700, 510, 500, "x");
  await tab.press("Hint");
  await check("mid-game");
  await tab.guess(504);
  await tab.press("Show perfect play");
  await check("review");
  await visit("#difficulty=easy&number=7");
  await tab.guess(3, 9);
  await check("small range");
  await visit("#min=-1000000000000&max=1000000000000&seed=a");
  await tab.guess(-999_999_999_999, 999_999_999_999);
  await check("widest range");
  await tab.press("Give up");
  await tab.press("Challenge a friend");
  await check("widest review");
  await visit("#game=daily");
  await tab.press("Give up");
  await check("daily");
  await visit("#two-player");
  await check("two players");
  await visit("#game=reverse");
  await tab.press("Lower");
  await check("reverse");
  await visit("#game=chess");
  await tab.press("Games");
  await check("games, with a notice");
  await tab.press("Stats");
  await tab.importFile(FIXTURE);
  await tab.shows("games added");
  await check("stats");
  await tab.press("Clear history");
  await check("confirmation");
}

inBrowser("access", () => {
  test.each([
    ["light", 320],
    ["dark", 320],
    ["light", 1920],
  ])(
    "in %s at %d px, no view fails axe, scrolls sideways or loses the focus",
    async (colorScheme, width) => {
      const tab = await open("", { colorScheme, viewport: { width, height: 1080 } });
      await tour(tab, async (view) => {
        const { violations } = await new AxeBuilder({ page: tab.page }).analyze();
        const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
        const state = await tab.page.evaluate(() => ({
          overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
          hasFocus: document.activeElement !== document.body,
        }));
        expect({ faults, ...state }, view).toEqual({ faults: [], overflow: 0, hasFocus: true });
      });
    },
    180_000,
  );

  test.each([100, 30])(
    "with a phone's keyboard open, the board of 1 to %d is in view",
    async (max) => {
      const tab = await open(`#number=22&max=${max}`, {
        viewport: { width: 360, height: 640 },
        isMobile: true,
      });
      await tab.guess(15, 28);
      await tab.page.setViewportSize({ width: 360, height: 290 });
      const isInView = async () => {
        const { y, height } = await tab.page.locator(".board").boundingBox();
        return y >= -1 && y + height <= 290;
      };
      await expect.poll(isInView).toBe(true);
    },
  );

  test.each([
    ["reduce", false],
    ["no-preference", true],
  ])("with reduced motion %s, gliding is %s", async (reducedMotion, glides) => {
    const tab = await open("", { reducedMotion });
    const duration = await tab.page
      .locator(".band")
      .first()
      .evaluate((band) => getComputedStyle(band).transitionDuration);
    expect(Number.parseFloat(duration) > 0).toBe(glides);
  });
});
