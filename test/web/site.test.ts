// `guess web --site`, in a subfolder of a server of our own on loopback.

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { findBrowser } from "../../scripts/browser.js";
import { guess, newFolder } from "../support/command.js";
import { openTab } from "../support/page.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };
const canRun = findBrowser() && spawnSync("openssl", ["version"]).status === 0;

async function serveSite(protocol) {
  const top = newFolder();
  const folder = join(top, "maths", "guess");
  expect(guess(["web", "--site", folder]).code).toBe(0);
  const pem = spawnSync(
    "openssl",
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout -".split(" "),
  ).stdout;
  const site = { folder, isHanging: false };
  const answer = ({ url }, response) => {
    if (site.isHanging) return;
    const file = join(top, url.replace(/\?.*/, "").replace(/\/$/, "/index.html"));
    const headers = {
      "Content-Type": TYPES[extname(file)] ?? "text/plain",
      "Cache-Control": "max-age=600",
    };
    if (existsSync(file)) response.writeHead(200, headers).end(readFileSync(file));
    else response.writeHead(404).end();
  };
  const server =
    protocol === "https"
      ? https.createServer({ key: pem, cert: pem }, answer)
      : http.createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.stop = () => server.close().closeAllConnections();
  site.address = `${protocol}://127.0.0.1:${server.address().port}/maths/guess/`;

  // A profile of its own, since a private window installs nothing.
  site.context = await chromium.launchPersistentContext(newFolder(), {
    executablePath: findBrowser(),
    args: ["--ignore-certificate-errors", "--disable-quic"],
  });
  onTestFinished(async () => {
    await site.context.close();
    site.stop();
  });
  return site;
}

describe.skipIf(!canRun)("the site", () => {
  test("installs, takes a new release on the next load, and opens links with no network", async () => {
    const { folder, context, address, ...site } = await serveSite("https");
    const { page } = await openTab(context, address);
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null))
      .toBe(true);
    const tools = await context.newCDPSession(page);
    expect(await tools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });

    const index = join(folder, "index.html");
    writeFileSync(index, readFileSync(index, "utf8").replace("<title>", "<title>New "));
    expect(await (await openTab(context, address)).page.title()).toBe("New Guess My Number");

    site.stop();
    const offline = await openTab(context, `${address}index.html?fbclid=1#game=secret&number=42`);
    await offline.guess(42);
    await offline.says("a total of 1 guess!");
    expect(await offline.page.title()).toBe("New Guess My Number");
  });

  test("opens when the network never answers, and saves a copy that needs no site", async () => {
    const site = await serveSite("https");
    const first = await openTab(site.context, `${site.address}#seed=ada-lovelace`);
    await expect
      .poll(() => first.page.evaluate(() => navigator.serviceWorker.controller !== null))
      .toBe(true);
    site.isHanging = true;
    await first.page.reload();
    await first.press("Games");
    const [download] = await Promise.all([
      first.page.waitForEvent("download"),
      first.press("Save this page"),
    ]);
    const file = join(newFolder(), download.suggestedFilename());
    await download.saveAs(file);
    const text = readFileSync(file, "utf8");
    expect(text).toMatch(/preact\n.*MIT/s);
    expect(text).not.toMatch(/ada-lovelace|<link rel="manifest"/);

    const copy = await openTab(site.context, `${pathToFileURL(file)}#number=42`);
    await copy.guess(42);
    await copy.says("in 1 turn!");
  });

  test("leaves no worker behind on plain http", async () => {
    const { context, address } = await serveSite("http");
    await context.addInitScript(() => {
      navigator.serviceWorker.register = () => (window.hasRegistered = true);
    });
    const tab = await openTab(context, `${address}#number=42`);
    await tab.guess(42);
    await tab.says("in 1 turn!");
    expect(await tab.page.evaluate(() => window.hasRegistered)).toBeUndefined();
  });
});
