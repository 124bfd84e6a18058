// The benchmark's times in a real browser.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { launchBrowser } from "./browser.js";
import { root } from "./set-up.js";

const PAGE = pathToFileURL(join(root, "dist", "index.html")).href;
const PAIRS = 15;

/** @param {string[]} lines Saved games. */
export async function timePage(lines) {
  const browser = await launchBrowser();
  const [empty, full] = [await browser.newContext(), await browser.newContext()];
  const [importing, watching] = [await openStats(full), await openStats(full)];

  const start = performance.now();
  await importLines(importing, lines.slice(0, 3000));
  await watching.getByText("holds 3000 games").waitFor();
  const followSeconds = (performance.now() - start) / 1000;

  await importLines(importing, lines.slice(3000, 15_000));
  await watching.getByText("holds 15,000 games").waitFor();
  await Promise.all([importing.close(), watching.close()]);
  const ratios = [];
  for (let pair = 0; pair < PAIRS; pair++)
    ratios.push((await timeOpening(full)) / (await timeOpening(empty)));
  const compareSeconds = await timeComparing(empty);
  await browser.close();
  return { ratios, followSeconds, compareSeconds };
}

/**
 * The seconds from pasting a chat with 300 handed-in liar games until they are painted.
 * @param {import("playwright-core").BrowserContext} context
 */
async function timeComparing(context) {
  const page = await context.newPage();
  await page.goto(PAGE);
  for (const name of ["Games", "Lead a class"]) await page.getByRole("button", { name }).click();
  await context.grantPermissions(["clipboard-write"]);
  await page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(await classChat())})`);
  const start = performance.now();
  await page.keyboard.press("ControlOrMeta+V");
  // Check on every frame, since Playwright's own polling slows to every half second.
  await page.evaluate(`new Promise(function look(painted) {
    const press = (label) =>
      [...document.querySelectorAll("button:not([aria-pressed=true])")]
        .find((button) => button.textContent.endsWith(label))?.click();
    const isShown = document.querySelectorAll(".game").length >= 300;
    press(": 300 games");
    press("See the games");
    requestAnimationFrame(() => (isShown ? setTimeout(painted) : look(painted)));
  })`);
  return (performance.now() - start) / 1000;
}

/** @returns {Promise<string>} */
async function classChat() {
  const entryPoints = [join(root, "scripts", "bench-class.js")];
  const [bundle] = buildSync({
    entryPoints,
    bundle: true,
    format: "esm",
    write: false,
  }).outputFiles;
  return (await import(`data:text/javascript,${encodeURIComponent(bundle?.text ?? "")}`)).chat;
}

/** @param {import("playwright-core").BrowserContext} context */
async function openStats(context) {
  const page = await context.newPage();
  await page.goto(PAGE);
  await page.getByRole("button", { name: "Stats" }).click();
  return page;
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string[]} lines
 */
function importLines(page, lines) {
  const file = {
    name: "games.jsonl",
    mimeType: "text/plain",
    buffer: Buffer.from(lines.join("\n")),
  };
  return page.getByLabel("History file").setInputFiles(file);
}

/**
 * From asking for the page in a new tab until it has run its script.
 * @param {import("playwright-core").BrowserContext} context
 * @returns {Promise<number>}
 */
async function timeOpening(context) {
  const page = await context.newPage();
  await page.goto(PAGE);
  const time = await page.evaluate('performance.getEntriesByType("navigation")[0].loadEventStart');
  await page.close();
  return Number(time);
}
