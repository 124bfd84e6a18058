import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { root } from "../scripts/set-up.js";

const SOURCE = join(root, "src");
/** A folder of the core may import only those before it. */
const LAYERS = [
  "text",
  "game",
  "numbers",
  "coach",
  "liar",
  "variants",
  "daily",
  "modes",
  "round",
  "reverse",
  "report",
  "compare",
  "history",
  "stats",
];

function mayImport([side, folder], [otherSide, otherFolder]) {
  if (side !== "core") return otherSide === "core" || otherSide === side;
  const isEarlier = folder === "index.ts" || LAYERS.indexOf(otherFolder) <= LAYERS.indexOf(folder);
  return otherSide === "core" && isEarlier;
}

test("LAYERS lists every folder of src/core", () => {
  const folders = readdirSync(join(SOURCE, "core")).filter((name) => !name.includes("."));
  expect(LAYERS.toSorted()).toEqual(folders);
});

test("a core folder imports only earlier layers, and the front ends share only the core", () => {
  const files = readdirSync(SOURCE, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const wrong = files.flatMap((file) =>
    [...readFileSync(join(SOURCE, file), "utf8").matchAll(/"(\.\.?\/.*\.js)"/g)]
      .map(([, path]) => relative(SOURCE, join(SOURCE, dirname(file), path)))
      .filter((imported) => !mayImport(file.split(sep), imported.split(sep)))
      .map((imported) => `${file} imports ${imported}`),
  );
  expect(wrong).toEqual([]);
});
