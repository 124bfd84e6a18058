// `guess web --site`, behind a log-in, in a subfolder of the test's own server on loopback.

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { describe, expect, onTestFinished, test } from "vitest";
import { findBrowser, launchOptions } from "../../scripts/browser.js";
import { guess, newFolder } from "../support/command.js";
import { openTab, uncaughtErrors } from "../support/page.js";

const TYPES = {
  ".html": "text/html; charset=iso-8859-1",
  ".js": "text/javascript",
  ".png": "image/png",
};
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
  const answer = ({ url, headers: { cookie } }, response) => {
    if (site.isHanging) return;
    if (site.instead && url.endsWith("/guess/")) return site.instead(response);
    if (cookie !== "pupil=1") return response.writeHead(401).end();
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

  // Use a persistent profile, since a private window cannot install a site.
  site.context = await chromium.launchPersistentContext(
    newFolder(),
    launchOptions(["--ignore-certificate-errors"]),
  );
  await site.context.addCookies([{ name: "pupil", value: "1", url: site.address }]);
  const errors = uncaughtErrors(site.context);
  onTestFinished(async () => {
    await site.context.close();
    site.stop();
    expect(errors).toEqual([]);
  });
  return site;
}

test("--site overwrites its own files, and refuses a folder with someone else's index.html", () => {
  const [ours, theirs] = [newFolder(), newFolder()];
  guess(["web", "--site", ours]);
  for (const name of ["index.html", "worker.js"]) appendFileSync(join(ours, name), "\n");
  expect(guess(["web", "--site", ours]).code).toBe(0);

  const own = '<title>Guess My Number</title><a href="guess-my-number.html">';
  writeFileSync(join(theirs, "index.html"), own);
  expect(guess(["web", "--site", theirs])).toMatchObject({
    code: 1,
    err: expect.stringContaining("index.html"),
  });
  expect([readdirSync(theirs), readFileSync(join(theirs, "index.html"), "utf8")]).toEqual([
    ["index.html"],
    own,
  ]);
});

describe.skipIf(!canRun)("the site", () => {
  test("installs, updates on the next load, and opens links with no network", async () => {
    const { folder, context, address, ...site } = await serveSite("https");
    const { page } = await openTab(context, address);
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null))
      .toBe(true);
    const tools = await context.newCDPSession(page);
    expect(await tools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    expect((await tools.send("Page.getAppManifest")).data).toContain("Guess My Number");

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

  test("a log-in page, a server's error or a truncated download never replaces the cached page", async () => {
    const site = await serveSite("https");
    const { page, says } = await openTab(site.context, site.address);
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null))
      .toBe(true);
    const whole = readFileSync(join(site.folder, "index.html"));
    const html = { "Content-Type": "text/html" };
    writeFileSync(join(site.folder, "log-in.html"), "Log in");
    const answers = [
      [(response) => response.writeHead(302, { Location: "log-in.html" }).end(), "Log in"],
      [(response) => response.writeHead(403, html).end("Forbidden"), "Forbidden"],
      [(response) => response.writeHead(503, html).end("Unavailable"), "Find the magic"],
      [
        (response) => response.writeHead(200, html).end("<html>Blocked: guess-my-number</html>"),
        "Blocked",
      ],
      [(response) => response.writeHead(200, html).end(whole.subarray(0, 9000)), "Find the magic"],
      [
        (response) =>
          response
            .writeHead(200, { ...html, "Content-Length": whole.length })
            .write(whole.subarray(0, 9000), () => response.destroy()),
        "Find the magic",
      ],
    ];
    for (const [answer, shown] of answers) {
      site.instead = answer;
      await page.goto(site.address);
      await expect.poll(() => page.locator("body").innerText()).toContain(shown);
      site.instead = (response) => response.destroy();
      await page.goto(site.address);
      await says("Find the magic number");
    }
  });

  test("registers no service worker on plain http", async () => {
    const { context, address } = await serveSite("http");
    await context.addInitScript(() => {
      if (navigator.serviceWorker)
        navigator.serviceWorker.register = () => (window.hasRegistered = true);
    });
    const tab = await openTab(context, `${address}#number=42`);
    await tab.guess(42);
    await tab.says("in 1 turn!");
    expect(await tab.page.evaluate(() => window.hasRegistered)).toBeUndefined();
  });
});
