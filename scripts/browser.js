// Finds and starts a browser for the page's tests and its screenshot.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const HOW_TO_GET_ONE =
  "Install Chromium, Chrome or Edge (on Debian: apt-get install chromium-headless-shell), or set CHROME_PATH.";

/** The headless shell comes first, since it runs the page's tests in two thirds of the time. */
const LINUX_NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "microsoft-edge",
];

/** @returns {string | undefined} */
export function findBrowser() {
  const { CHROME_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROME_PATH) return existsSync(CHROME_PATH) ? CHROME_PATH : undefined;
  const linux = LINUX_NAMES.flatMap((name) =>
    PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const macOs = ["Chromium", "Google Chrome", "Microsoft Edge"].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  );
  const windows = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].flatMap((folder) =>
    ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"].map((path) =>
      join(folder ?? "", path),
    ),
  );
  return [...linux, ...macOs, ...windows].find((path) => existsSync(path));
}

const UNWANTED_FEATURES = [
  // Hidden pages for the address bar, and spare processes and frames, make each page load slower.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,RenderDocument",
  // Our list replaces Playwright's, so it repeats the features that keep the browser off the
  // network, and those that would change how a page loads.
  "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
  "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding",
].join();

/** The page draws nothing in 3D, and each process that a browser starts costs time. */
const FEWER_PROCESSES = ["--disable-gpu", "--disable-software-rasterizer", "--in-process-gpu"];

/** @param {string[]} [args] */
export function launchOptions(args = []) {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(`No browser was found. ${HOW_TO_GET_ONE}`);
  return {
    executablePath,
    args: [
      "--disable-quic",
      ...FEWER_PROCESSES,
      `--disable-features=${UNWANTED_FEATURES}`,
      ...args,
    ],
  };
}

/** @param {string[]} [args] */
export function launchBrowser(args) {
  return chromium.launch(launchOptions(args));
}
