import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { guess, newFolder, newPlayer } from "../../support/command.js";

const PAGE = readFileSync(new URL("../../../dist/index.html", import.meta.url), "utf8");

async function serve(options = "") {
  const { seen } = newPlayer().start(`web --port 0 ${options}`);
  await expect.poll(() => seen.out).toContain("Ctrl-C");
  return { out: seen.out, url: new URL(seen.out.match(/http:\S+/)[0]) };
}

test("serves the page on this computer, and nothing else", async () => {
  const { url } = await serve();
  expect(url.hostname).toBe("127.0.0.1");
  expect(await (await fetch(url)).text()).toBe(PAGE);
  for (const path of ["guess.cjs", "..%2fpackage.json"]) {
    expect((await fetch(url + path)).status).toBe(404);
  }
  expect((await fetch(url, { method: "POST" })).status).toBe(405);
});

test("--host says what pupils type", async () => {
  expect((await serve("--host")).out).toMatch(/Pupils type: http:\/\/[\d.]+:\d+\/|on no network/);
});

test("a busy port gets a clear message", async () => {
  const { port } = (await serve()).url;
  expect(guess(`web --port ${port}`)).toMatchObject({
    code: 1,
    err: expect.stringContaining("already in use"),
  });
});

test("--out writes the page, or says why not", () => {
  const file = join(newFolder(), "guess.html");
  expect(guess(["web", "--out", file]).code).toBe(0);
  expect(readFileSync(file, "utf8")).toBe(PAGE);
  expect(guess(["web", "--out", newFolder()])).toMatchObject({
    code: 1,
    err: expect.stringContaining("Cannot write"),
  });
});
