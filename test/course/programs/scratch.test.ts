import { spawnSync } from "node:child_process";
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratchMaker } from "../../../src/course/programs/scratch.js";
import { folderOf, isWindows, newFolder } from "../../support/command.js";

const numbered = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`data/${index}`, "kept"]));

test("a scratch copy keeps the modification times of files and folders", () => {
  const [original, then] = [folderOf({ "src/game.c": "" }), new Date("2020-01-01")];
  const paths = ["src/game.c", "src"];
  for (const path of paths) utimesSync(join(original, path), then, then);
  const { cwd } = scratchMaker(original, ["make"])();
  expect(paths.map((path) => statSync(join(cwd, path)).mtime)).toEqual([then, then]);
});

test.skipIf(isWindows)(
  "writing to any file of the copy, however large, late or linked, spares the original",
  () => {
    const files = {
      ...numbered(300),
      large: "kept".repeat(1e5),
      "../proj/game.py": "kept",
      "../proj/best": "kept",
      "../far": "kept",
    };
    const top = folderOf(
      Object.fromEntries(Object.entries(files).map(([path, text]) => [join("here", path), text])),
    );
    const original = join(top, "here");
    symlinkSync("../far", join(original, "link"));
    const { cwd, command } = scratchMaker(original, ["python3", "../proj/game.py"])();
    const beside = join(dirname(command[1]), "best");
    for (const path of [...Object.keys(numbered(300)), "large", "link", command[1], beside]) {
      expect(readFileSync(join(cwd, path), "utf8")).toMatch(/^kept/);
      writeFileSync(join(cwd, path), "changed");
    }
    expect(
      Object.keys(files).filter(
        (path) => readFileSync(join(original, path), "utf8") !== files[path],
      ),
    ).toEqual([]);
  },
);

test.each([
  ["a file", ({ cwd }) => writeFileSync(join(cwd, "data/0"), "lost")],
  ["a folder", ({ cwd }) => mkdirSync(join(cwd, "data/new"))],
  ["the home", ({ env }) => mkdirSync(join(env.HOME, "new"))],
])("a copy is used again, unless %s was changed", (_, change) => {
  const newScratch = scratchMaker(folderOf(numbered(1)), ["make"]);
  const first = newScratch();
  first.release();
  expect(newScratch()).toBe(first);
  change(first);
  first.release();
  const { cwd, env } = newScratch();
  expect([
    readdirSync(join(cwd, "data")),
    readFileSync(join(cwd, "data/0"), "utf8"),
    readdirSync(env.HOME),
  ]).toEqual([["0"], "kept", []]);
});

test("a folder of over 2,000 files is refused, with what to do", () => {
  expect(() => scratchMaker(folderOf(numbered(2001)), ["make"])).toThrow(
    /over 2000 files.*folder of its own/,
  );
});

test.skipIf(isWindows)("a command in another folder finds its modules, also through a link", () => {
  const game = '#!/usr/bin/env node\nrequire("./words.cjs"); require("helper");';
  const project = folderOf({
    "package.json": "{}",
    "src/game.cjs": game,
    "src/words.cjs": "",
    "node_modules/game/cli.cjs": game,
    "node_modules/game/words.cjs": "",
    "node_modules/helper/index.js": "console.log('Loaded')",
    "node_modules/.bin/other": "",
  });
  symlinkSync("../game/cli.cjs", join(project, "node_modules/.bin/game"));
  symlinkSync("src/game.cjs", join(project, "play"));
  for (const path of ["node_modules/.bin/game", "play", "src/game.cjs"]) {
    const {
      command: [name],
      cwd,
    } = scratchMaker(newFolder(), [join(project, path)])();
    expect(spawnSync(name, { cwd, encoding: "utf8" }), path).toMatchObject({
      stdout: "Loaded\n",
      stderr: "",
    });
  }
});
