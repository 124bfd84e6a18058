import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { root } from "../scripts/set-up.js";

const SOURCE = join(root, "src");
const MANUAL = readFileSync(join(root, "docs", "architecture.md"), "utf8");
/** The one list of the core's rooms is the tree in the manual. */
const ROOMS = MANUAL.split("src/cli/")[0].match(/(?<=^ {2})\w+(?=\/)/gm);

function mayImport([side, room], [otherSide, otherRoom]) {
  if (side !== "core") return otherSide === "core" || otherSide === side;
  const isEarlier = room === "index.ts" || ROOMS.indexOf(otherRoom) <= ROOMS.indexOf(room);
  return otherSide === "core" && isEarlier;
}

test("the manual lists every room of the core", () => {
  const folders = readdirSync(join(SOURCE, "core")).filter((name) => !name.includes("."));
  expect(ROOMS.toSorted()).toEqual(folders);
});

test("a room imports only earlier ones, and the front ends share only the core", () => {
  const files = readdirSync(SOURCE, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const wrong = files.flatMap((file) =>
    [...readFileSync(join(SOURCE, file), "utf8").matchAll(/"(\.\.?\/.*\.js)"/g)]
      .map(([, path]) => relative(SOURCE, join(SOURCE, dirname(file), path)))
      .filter((imported) => !mayImport(file.split(sep), imported.split(sep)))
      .map((imported) => `${file} imports ${imported}`),
  );
  expect(wrong).toEqual([]);
});
