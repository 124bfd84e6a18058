// Opens the built page in a real browser.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { findBrowser, launchBrowser } from "../../scripts/browser.js";
import { root } from "../../scripts/set-up.js";

export const PAGE = pathToFileURL(join(root, "dist", "index.html")).href;

let browser: Browser;

export function inBrowser(name, tests) {
  describe.skipIf(!findBrowser())(name, () => {
    beforeAll(async () => {
      browser = await launchBrowser();
    });
    afterAll(() => browser.close());
    tests();
  });
}

/** Opens the page. Any error on it, including a content policy violation, fails the test. */
export async function open(hash = "", { before, time, address = PAGE, ...options } = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  if (time) await context.clock.setFixedTime(time);
  await context.addInitScript(stopEventTime);
  if (before) await context.addInitScript(before);
  return openTab(context, address + hash);
}

export const openAt = (time, hash, options) => open(hash, { time, timezoneId: "UTC", ...options });

/** Freezes event timestamps, so that double presses do not depend on how busy the machine is. */
function stopEventTime() {
  window.eventTime = 0;
  const stamp = (event) => Object.defineProperty(event, "timeStamp", { value: window.eventTime });
  for (const type of ["keydown", "click"]) addEventListener(type, stamp, { capture: true });
}

export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export async function openTab(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  const field = page.getByLabel("Your guess");
  const button = (name) => page.getByRole("button", { name, exact: true });
  const text = (selector) => page.locator(selector).first().textContent();
  return {
    page,
    context,
    field,
    button,
    text,
    async press(name) {
      await page.evaluate(() => (window.eventTime += 750));
      await button(name).click();
    },
    /** Advances event time, so that the next Enter or tap does not count as a double press. */
    pause: () => page.evaluate(() => (window.eventTime += 750)),
    async settings() {
      await button("Games").click();
      if (!(await page.locator(".options").isVisible())) await page.getByText("Settings").click();
    },
    notes: (words) => expect.poll(() => text("#note")).toContain(words),
    async guess(...typed) {
      for (const guess of typed) {
        await field.fill(String(guess));
        await field.press("Enter");
      }
    },
    says: (words) => expect.poll(() => text("#message")).toContain(words),
    shows: (words) => expect.poll(() => text("main")).toContain(words),
    focused: () =>
      page.evaluate(() => document.activeElement.id || document.activeElement.textContent),
    importFile: (content) =>
      page.getByLabel("History file").setInputFiles({
        name: "games.jsonl",
        mimeType: "text/plain",
        buffer: Buffer.from(content),
      }),
  };
}
