// Opens the built page in a real browser.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { findBrowser, launchBrowser } from "../../scripts/browser.js";
import { root } from "../../scripts/set-up.js";

export const PAGE = pathToFileURL(join(root, "dist", "index.html")).href;

/** This page clears the storage, which every file:// page shares. */
const CLEARING_PAGE = pathToFileURL(join(root, "test", "fixtures", "clear-storage.html")).href;

let browser: Browser;
/** A new window costs more than most tests, so finished ones are kept here by their options. */
const spareWindows = new Map();

export function inBrowser(name, tests) {
  describe.skipIf(!findBrowser())(name, () => {
    beforeAll(async () => {
      browser = await launchBrowser();
    });
    afterAll(async () => {
      spareWindows.clear();
      await browser.close();
    });
    tests();
  });
}

/** A list that collects the uncaught errors of every page in this window. */
export function uncaughtErrors(context) {
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  return errors;
}

async function newWindow(options) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ reducedMotion: "reduce", permissions, ...options });
  const errors = uncaughtErrors(context);
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await context.addInitScript(stopEventTime);
  return { context, errors, page: await context.newPage() };
}

/** Opens the page with empty storage. Any error on it, or breach of its policy, fails the test. */
export async function open(
  hash = "",
  { before, time, address = PAGE, viewport = DESK, ...options } = {},
) {
  const key = JSON.stringify([options, Boolean(time)]);
  const { context, errors, page } = spareWindows.get(key) ?? (await newWindow(options));
  spareWindows.delete(key);
  const script = before && (await context.addInitScript(before));
  onTestFinished(async () => {
    await script?.dispose();
    for (const other of context.pages()) if (other !== page) await other.close();
    await page.goto(CLEARING_PAGE);
    expect(errors).toEqual([]);
    spareWindows.set(key, { context, errors, page });
  });
  if (time) await context.clock.setFixedTime(time);
  await page.setViewportSize(viewport);
  await page.goto(address + hash);
  return tabOf(page);
}

export const openAt = (time, hash, options) => open(hash, { time, timezoneId: "UTC", ...options });

/** Freezes event timestamps, so that double presses do not depend on how busy the machine is. */
function stopEventTime() {
  window.eventTime = 0;
  const stamp = (event) => Object.defineProperty(event, "timeStamp", { value: window.eventTime });
  for (const type of ["keydown", "click"]) addEventListener(type, stamp, { capture: true });
}

const DESK = { width: 1280, height: 720 };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export const SCHOOL = "https://school.test/guess.html";

/** Opens the page at a school's address. The request is intercepted, so no network is used. */
export async function goToSchool(tab) {
  await tab.context.route(SCHOOL, (route) =>
    route.fulfill({ contentType: "text/html", body: readFileSync(new URL(PAGE)) }),
  );
  await tab.page.goto(SCHOOL);
}

export async function openTab(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  return tabOf(page);
}

function tabOf(page) {
  const field = page.getByLabel("Your guess");
  const button = (name) => page.getByRole("button", { name, exact: true });
  const text = (selector) => page.locator(selector).first().textContent();
  /** Replaces a field's text with real key presses. */
  const type = async (target, typed) => {
    await target.press("ControlOrMeta+A");
    await (typed === "" ? page.keyboard.press("Delete") : page.keyboard.type(String(typed)));
  };
  return {
    page,
    type,
    async paste(target, pasted) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), pasted);
      await target.press("ControlOrMeta+V");
    },
    context: page.context(),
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
        await type(field, guess);
        await page.keyboard.press("Enter");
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
