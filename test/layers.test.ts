import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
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

/** The only files outside src/course that may import it, so that no game loads it. */
const COURSE_COMMANDS = /^cli\/commands\/(judge|check|mark)\.ts$/;

function mayImport(file, imported) {
  const [[side, folder], [otherSide, otherFolder]] = [file.split("/"), imported.split("/")];
  if (side === "core") {
    const isEarlier =
      folder === "index.ts" || LAYERS.indexOf(otherFolder) <= LAYERS.indexOf(folder);
    return otherSide === "core" && isEarlier;
  }
  if (otherSide === "core" || otherSide === side) return true;
  if (side === "course") return /^cli\/(io|draw)\//.test(imported);
  return otherSide === "course" && COURSE_COMMANDS.test(file);
}

const FILES = readdirSync(SOURCE, { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => ({
    file: file.replaceAll(sep, "/"),
    text: readFileSync(join(SOURCE, file), "utf8"),
  }));

const IMPORTS = FILES.flatMap(({ file, text }) =>
  Array.from(text.matchAll(/"(\.\.?\/.*\.js)"/g), ([, path]) => ({
    file,
    imported: posix.join(posix.dirname(file), path),
  })),
);

test("LAYERS lists every folder of src/core", () => {
  const folders = readdirSync(join(SOURCE, "core")).filter((name) => !name.includes("."));
  expect(LAYERS.toSorted()).toEqual(folders);
});

test("the core imports only earlier layers, the front ends share only it, and no game loads course", () => {
  expect(IMPORTS.filter(({ file, imported }) => !mayImport(file, imported))).toEqual([]);
});
