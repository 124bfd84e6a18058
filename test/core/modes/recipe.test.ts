// Follows "Adding a mode" in docs/architecture.md, on a copy of the command.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { root } from "../../../scripts/set-up.js";
import { lines, newPlayer } from "../../support/command.js";

const [, RECIPE] = /```ts\s+(const sprint.*?)```/s.exec(
  readFileSync(join(root, "docs", "architecture.md"), "utf8"),
);

const addSprint = {
  name: "add-sprint",
  setup: ({ onLoad }) =>
    onLoad({ filter: /modes\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        "export const GUESSING_MODES = {",
        `${RECIPE}$& sprint,`,
      ),
      loader: "ts",
    })),
};

test("the example mode in docs/architecture.md can be played, and its games reach the stats", async () => {
  const player = newPlayer();
  const outfile = join(player.folder, "guess.cjs");
  const entryPoints = [join(root, "src", "cli", "main.ts")];
  await build({ entryPoints, outfile, bundle: true, platform: "node", plugins: [addSprint] });
  const run = (args, input) =>
    spawnSync(process.execPath, [outfile, ...args.split(" ")], {
      input,
      env: player.env,
      encoding: "utf8",
    });

  expect(run("sprint", lines(10)).stdout).toMatch(/^Find the magic number between 1 and 20\./);
  expect(run("sprint --liar", lines(10)).stdout).toContain("I may lie once");
  expect(JSON.parse(run("stats --json").stdout)).toMatchObject({ played: 2, skipped: 0 });
  expect(player.run("stats").err).toContain("2 from a newer version");
});
