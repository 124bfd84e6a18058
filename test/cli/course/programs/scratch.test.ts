import { mkdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { makeScratch } from "../../../../src/cli/course/programs/scratch.js";
import { newFolder } from "../../../support/command.js";

test("a scratch copy keeps the modification times of files and folders", () => {
  const [original, then] = [newFolder(), new Date("2020-01-01")];
  const paths = ["src/game.c", "src"];
  mkdirSync(join(original, "src"));
  writeFileSync(join(original, "src/game.c"), "");
  for (const path of paths) utimesSync(join(original, path), then, then);
  const { cwd, remove } = makeScratch(original, ["make"]);
  onTestFinished(remove);
  expect(paths.map((path) => statSync(join(cwd, path)).mtime)).toEqual([then, then]);
});

test("writing to all 100 files of a copied subfolder leaves the originals unchanged", () => {
  const original = newFolder();
  const paths = Array.from({ length: 100 }, (_, index) => `data/${index}.txt`);
  mkdirSync(join(original, "data"));
  for (const path of paths) writeFileSync(join(original, path), "kept");
  const { cwd, remove } = makeScratch(original, ["make"]);
  onTestFinished(remove);
  for (const path of paths) writeFileSync(join(cwd, path), "changed");
  expect(paths.filter((path) => readFileSync(join(original, path), "utf8") !== "kept")).toEqual([]);
});
