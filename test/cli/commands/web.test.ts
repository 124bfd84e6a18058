import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import jsQR from "jsqr";
import { expect, test } from "vitest";
import { drawQrCode } from "../../../src/cli/draw/qr-code.js";
import { guess, newFolder, newPlayer } from "../../support/command.js";
import { openTerminal } from "../../support/terminal.js";

const PAGE = readFileSync(new URL("../../../dist/index.html", import.meta.url), "utf8");

async function serve(options = "") {
  const { seen } = newPlayer().start(`web --port 0 ${options}`);
  await expect.poll(() => seen.out).toContain("Ctrl-C");
  return { out: seen.out, url: new URL(seen.out.match(/http:\S+/)[0]) };
}

test("guess web serves the page on 127.0.0.1, and refuses other paths and methods", async () => {
  const { url } = await serve();
  expect(url.hostname).toBe("127.0.0.1");
  expect(await (await fetch(url)).text()).toBe(PAGE);
  for (const path of ["guess.cjs", "..%2fpackage.json"]) {
    expect((await fetch(url + path)).status).toBe(404);
  }
  expect((await fetch(url, { method: "POST" })).status).toBe(405);
});

test("--host prints the address for pupils to type", async () => {
  expect((await serve("--host")).out).toMatch(/Pupils type: http:\/\/[\d.]+:\d+\/|on no network/);
});

test.skipIf(process.platform !== "linux")(
  "in a terminal, --host opens the pupils' address, and draws its QR code",
  async () => {
    const folder = newFolder();
    writeFileSync(join(folder, "xdg-open"), '#!/bin/sh\necho "$1" > "$0.log"', { mode: 0o755 });
    const terminal = openTerminal("web --port 0 --host", {
      env: { PATH: `${folder}:${process.env.PATH}` },
    });
    await terminal.waitFor("Ctrl-C");
    const opened = () => readFileSync(join(folder, "xdg-open.log"), "utf8").trim();
    await expect.poll(opened).toMatch(/^http/);
    terminal.type("\x03");
    const { screen } = await terminal.finish();
    const pupils = /Pupils type: (\S+)/.exec(screen)?.[1];
    expect(opened()).toBe(pupils ?? /is at (\S+)/.exec(screen)[1]);
    expect(screen.includes("▀")).toBe(pupils !== undefined);
  },
);

test("the terminal's QR code can be scanned", () => {
  const rows = drawQrCode("http://school.test:7100/").flatMap((line) =>
    ["▀█", "▄█"].map((lit) => [...line].map((cell) => (lit.includes(cell) ? 255 : 0))),
  );
  const thrice = (item) => [item, item, item];
  const pixels = rows
    .flatMap(thrice)
    .flatMap((row) => row.flatMap(thrice).flatMap((grey) => [grey, grey, grey, 255]));
  expect(jsQR(Uint8ClampedArray.from(pixels), rows[0].length * 3, rows.length * 3).data).toBe(
    "http://school.test:7100/",
  );
});

test("a port that is in use exits with 1 and says so", async () => {
  const { port } = (await serve()).url;
  expect(guess(`web --port ${port}`)).toMatchObject({
    code: 1,
    err: expect.stringContaining("already in use"),
  });
});

test("--out writes the page to a file, and exits with 1 if the path is a folder", () => {
  const file = join(newFolder(), "guess.html");
  expect(guess(["web", "--out", file]).code).toBe(0);
  expect(readFileSync(file, "utf8")).toBe(PAGE);
  expect(guess(["web", "--out", newFolder()])).toMatchObject({
    code: 1,
    err: expect.stringContaining("Cannot write"),
  });
});

test.each([
  ["%23game=classic&seed=a%26b", "/#game=classic&seed=a%26b"],
  ["index.html%23game%3Dclassic%26seed%3Da%2526b", "/#game=classic&seed=a%26b"],
])("a link whose # was escaped, as in /%s, is redirected", async (path, location) => {
  const { url } = await serve();
  const { status, headers } = await fetch(url + path, { redirect: "manual" });
  expect([status, headers.get("location")]).toEqual([302, location]);
});
