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

test("a requirement imports only the evidence and plans, which cannot reach a reply's text", () => {
  const TEXT_FREE = /^course\/check\/(judging\/|(evidence|words|playing\/plans)\.[jt]s$)/;
  const HOLDS_TEXT = /^course\/(check\/|programs\/terminal)/;
  const reaching = IMPORTS.filter(
    ({ file, imported }) =>
      TEXT_FREE.test(file) && HOLDS_TEXT.test(imported) && !TEXT_FREE.test(imported),
  );
  expect(reaching).toEqual([]);
});

test("the check reads what a program printed in one place, apart from passing it on", () => {
  const users = FILES.filter(
    ({ file, text }) =>
      file.startsWith("course/check/") && /[.{] ?printed\b|, printed\b/.test(text),
  );
  expect(users.map(({ file }) => posix.basename(file)).sort()).toEqual([
    "errors.ts",
    "exchange.ts",
    "player.ts",
    "report.ts",
  ]);
});

test("no two exported types share a name", () => {
  const names = FILES.flatMap(
    ({ text }) => text.match(/(?<=^export (?:type|interface) )\w+/gm) ?? [],
  );
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
