// Runs every game in fixtures/games. A game's opening comments give the options (`check:`), and the
// requirements that fail (`fails:`), may fail (`either:`), must pass (`passes:`) and must be unknown.

import { execFile, execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { describe, test } from "vitest";
import { command, root } from "../../../scripts/set-up.js";
import { isWindows, newFolder } from "../../support/command.js";

const GAMES = join(root, "test", "fixtures", "games");
// The check starts each game dozens of times, so Python skips any version manager's wrapper and,
// with -S, its site packages.
const PYTHON = execFileSync("python3", ["-c", "import sys; print(sys.executable, end='')"]);
const RUNNERS = {
  ".sh": ["bash"],
  ".pl": ["perl"],
  ".py": [`${PYTHON}`, "-S"],
  ".js": [process.execPath],
};

function commandFor(file, folder) {
  // With no package.json beside it, a module needs the extension .mjs.
  const name = basename(file).replace(/\.js$/, ".mjs");
  copyFileSync(file, join(folder, name));
  if (extname(file) !== ".c") return [...RUNNERS[extname(file)], name];
  execFileSync("cc", [name, "-o", "game"], { cwd: folder });
  return ["./game"];
}

describe.skipIf(isWindows).each(["right", "wrong", "unread"])("a game that is %s", (verdict) => {
  test.concurrent.for(readdirSync(join(GAMES, verdict)))(
    "%s gets the verdicts that its header lists",
    { timeout: 240_000 },
    async (name, { expect }) => {
      const [file, folder] = [join(GAMES, verdict, name), newFolder()];
      const header = (key) =>
        new RegExp(`${key}: (.*)`).exec(readFileSync(file, "utf8"))?.[1] ?? "";
      const args = [
        "check",
        ...header("check").split(" "),
        "--json",
        "--",
        ...commandFor(file, folder),
      ];
      const before = readdirSync(folder);
      const { code, out } = await new Promise((resolve) =>
        execFile(process.execPath, [command, ...args], { cwd: folder }, (error, out) =>
          resolve({ code: error?.code ?? 0, out }),
        ),
      );

      const { requirements, report } = JSON.parse(out);
      const ids = (wanted) =>
        requirements.filter(({ result }) => result === wanted).map(({ id }) => id);
      const listed = (key) => header(key).match(/[\w-]+/g) ?? [];
      const fails = ids("fail").filter((id) => !listed("either").includes(id));
      expect([code, fails.join(", ") || "none"], report).toEqual([
        verdict === "right" ? 0 : 1,
        header("fails"),
      ]);
      expect(ids("pass"), report).toEqual(expect.arrayContaining(listed("passes")));
      expect(ids("unknown"), report).toEqual(expect.arrayContaining(listed("unknown")));
      expect(readdirSync(folder)).toEqual(before);
    },
  );
});
