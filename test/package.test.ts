// The project as users get it: a fresh clone, and the packed tarball.
import { execSync, spawnSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, relative } from "node:path";
import { publint } from "publint";
import { beforeAll, describe, expect, test } from "vitest";
import { root } from "../scripts/set-up.js";
import { isWindows, newFolder } from "./support/command.js";

const LIBRARY_DOC = readFileSync(join(root, "docs", "library.md"), "utf8");
const env = {
  ...process.env,
  NODE_EXTRA_CA_CERTS: process.env.GUESS_TEST_CA_CERTS,
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};

function freshClone() {
  const clone = join(newFolder(), "a fresh clone");
  const isTracked = (path) => !["node_modules", "dist", ".git"].includes(relative(root, path));
  cpSync(root, clone, { recursive: true, filter: isTracked });
  return clone;
}

describe.skipIf(isWindows)("a fresh clone", () => {
  test("guess.sh installs and plays from any folder, even after a killed install", () => {
    const clone = freshClone();
    mkdirSync(join(clone, "node_modules", "axe-core"), { recursive: true });
    writeFileSync(join(clone, "node_modules", "axe-core", "package.json"), "");
    const options = { cwd: newFolder(), input: "504\n", encoding: "utf8", env };
    const play = () => spawnSync(join(clone, "guess.sh"), ["--number", "504"], options);
    const stdout =
      "Guess my number, an integer between 1 and 1000 inclusive: You guessed my number!\n";
    expect(play()).toMatchObject({
      stdout,
      stderr: expect.stringContaining("Installing"),
      status: 0,
    });
    expect(play()).toMatchObject({ stdout, stderr: "", status: 0 });
  }, 300_000);

  test("a read-only clone exits with 1 and a one-line error", () => {
    const clone = freshClone();
    // Root may write anywhere, so the script switches to the user "nobody" once it has loaded.
    const script = `const { start } = await import("./scripts/set-up.js");
      if (process.getuid() === 0) process.setuid(65534);
      start();`;
    for (const folder of [join(clone, ".."), join(clone, "..", "..")]) chmodSync(folder, 0o755);
    chmodSync(clone, 0o555);
    const options = { cwd: clone, encoding: "utf8" };
    const { stderr, status } = spawnSync(
      process.execPath,
      ["--input-type=module", "-e", script],
      options,
    );
    chmodSync(clone, 0o755);
    expect(stderr).toMatch(/^guess: Cannot set up .* cannot be written to.*\n$/);
    expect(status).toBe(1);
  });
});

test.each(["scripts/start.js", "scripts/prepare.js", "dist/guess.cjs"])(
  "%s says in one line that Node is too old",
  (script) => {
    const pretend =
      'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.18.3"})';
    expect(
      spawnSync(process.execPath, ["--import", pretend, join(root, script)], { encoding: "utf8" }),
    ).toMatchObject({
      stderr: "guess: Node.js 20.19 or later is needed, and this is 20.18.3.\n",
      status: 1,
    });
  },
);

test("under npm start, --out page.html is written in the user's current folder", () => {
  const cwd = newFolder();
  execSync(`npm start -s --prefix "${join(root, ".")}" -- web --out page.html`, { cwd, env });
  expect(readdirSync(cwd)).toEqual(["page.html"]);
});

describe("the packed tarball", () => {
  const project = newFolder();
  const run = (line, input) =>
    execSync(line, { cwd: project, input, encoding: "utf8", env, stdio: "pipe" });

  beforeAll(() => {
    run(`npm pack "${join(root, ".")}"`);
    const [tarball] = readdirSync(project);
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    run(`npm install ./${tarball}`);
  });

  test("plays a game, writes the page, and installs no dependency but node-pty", () => {
    expect(run("npm exec -- guess secret --number 42", "42\n")).toContain("a total of 1 guess!");
    run("npm exec -- guess web --out page.html");
    expect(existsSync(join(project, "page.html"))).toBe(true);
    expect(readdirSync(join(project, "node_modules")).filter((name) => name[0] !== ".")).toEqual([
      "@lydell",
      "guess-my-number",
    ]);
  });

  test.skipIf(isWindows)(
    "without node-pty, guess check says what is missing, and games still play",
    () => {
      const game = join(root, "test/fixtures/games/right/own-opening.sh");
      const check = () => run(`npm exec -- guess check classic --timeout 20 -- bash "${game}"`);
      expect(check()).toContain("8 passed");
      rmSync(join(project, "node_modules", "@lydell"), { recursive: true });
      expect(check).toThrow("needs the optional package");
      expect(run("npm exec -- guess secret --number 42", "42\n")).toContain("a total of 1 guess!");
    },
  );

  test("has no packaging mistake, and carries the licences of what it bundles", async () => {
    const pkgDir = join(project, "node_modules", "guess-my-number");
    expect((await publint({ pkgDir, pack: false, level: "warning" })).messages).toEqual([]);
    const notices = readFileSync(join(pkgDir, "dist", "NOTICES.txt"), "utf8");
    for (const name of [
      "@exodus/bytes",
      "commander",
      "d3-dsv",
      "lean-qr",
      "cross-spawn",
      "p-map",
      "env-paths",
      "preact",
      "valibot",
    ])
      expect(notices).toContain(`${name}\n`);
  });

  test("exports exactly the functions that docs/library.md lists", () => {
    writeFileSync(
      join(project, "list.js"),
      'console.log(Object.keys(await import("guess-my-number")).join())',
    );
    const documented = [...LIBRARY_DOC.matchAll(/^\| `(\w+)\(/gm)].map(([, name]) => name);
    expect(run("node list.js").trim().split(",")).toEqual(documented.sort());
  });

  test("the example in docs/library.md type-checks, and prints what it shows", () => {
    const [, example] = /```js\n(.*?)```/s.exec(LIBRARY_DOC);
    writeFileSync(join(project, "example.js"), example);
    const shown = [...example.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => `${line}\n`);
    expect(run("node example.js")).toBe(shown.join(""));
    const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
    expect(run(`node "${tsc}" --strict --checkJs --noEmit --module nodenext example.js`)).toBe("");
  });
});
