// Builds dist/: the library and its types, the page and its site, the command, and the notices.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { build } from "esbuild";
import { command, root } from "./set-up.js";

process.chdir(root);
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/commands", { recursive: true });

/** @type {Set<string>} */
const bundledPackages = new Set();

writeFileSync("dist/index.js", await bundle("src/core/index.ts", { format: "esm", minify: false }));
execFileSync(
  process.execPath,
  ["node_modules/typescript/bin/tsc", "-p", "src/core/tsconfig.library.json"],
  { stdio: "inherit" },
);
await buildPage();
await buildCommand();

async function buildPage() {
  const target = ["safari15.4", "chrome97", "firefox104"];
  const script = toAscii(await bundle("src/web/main.tsx", { target }));
  const style = await bundle("src/web/styles/index.css", { target });
  const template = readFileSync("src/web/index.html", "utf8");
  const page = (/** @type {string} */ allowed, links = "") => {
    /** @type {Record<string, string>} */
    const parts = {
      policy: `default-src 'none'; script-src ${hash(script)}; style-src ${hash(style)}; ${allowed}; base-uri 'none'; form-action 'none'`,
      links,
      style: `<style>${style}</style>`,
      // The notices precede the script, so that the page has them when it saves a copy of itself.
      notices: `<!--\n${toAscii(notices([".", ...bundledPackages]))}-->`,
      script: `<script>${script}</script>`,
    };
    return template.replace(/(?:<!-- )?%(\w+)%(?: -->)?/g, (text, name) => parts[name] ?? text);
  };
  writeFileSync("dist/index.html", page("img-src data:"));

  cpSync("src/web/site", "dist/site", {
    recursive: true,
    filter: (path) => !/\.(ts|json)$/.test(path),
  });
  writeFileSync("dist/site/worker.js", await bundle("src/web/site/worker.ts", { target }));
  writeFileSync(
    "dist/site/index.html",
    page(
      // Safari 15.4 has no worker-src, and goes by child-src.
      "img-src data: 'self'; manifest-src 'self'; child-src 'self'; worker-src 'self'",
      '<link rel="manifest" href="manifest.webmanifest" crossorigin="use-credentials"><link rel="apple-touch-icon" href="icon-192.png">',
    ),
  );
}

/** Each command is its own bundle, so a start parses only what it runs. CommonJS loads faster. */
async function buildCommand() {
  /** @type {import("esbuild").BuildOptions} */
  const node = {
    platform: "node",
    external: ["@lydell/node-pty"],
    supported: { "dynamic-import": false },
  };
  for (const file of readdirSync("src/cli/commands")) {
    const text = await bundle(`src/cli/commands/${file}`, node);
    writeFileSync(`dist/commands/${file.replace(/ts$/, "cjs")}`, text);
  }
  /** @type {import("esbuild").Plugin} */
  const commandsApart = {
    name: "commands-apart",
    setup: ({ onResolve }) =>
      onResolve({ filter: /^\.\/commands\// }, ({ path }) => ({
        path: path.replace(/js$/, "cjs"),
        external: true,
      })),
  };
  // The entry point uses old syntax, so that an old Node can parse it and reach the version check.
  const main = await bundle("src/cli/main.ts", {
    ...node,
    target: "node12",
    plugins: [commandsApart],
  });
  const check = readFileSync("scripts/check-node.js", "utf8");
  writeFileSync("dist/NOTICES.txt", notices([...bundledPackages]));
  // Renamed into place, so that a build that is killed never looks finished.
  writeFileSync(`${command}.new`, `#!/usr/bin/env node\n${check}${main}`, { mode: 0o755 });
  renameSync(`${command}.new`, command);
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    absWorkingDir: root,
    bundle: true,
    minify: true,
    target: "es2022",
    logLevel: "warning",
    ...options,
    write: false,
    metafile: true,
  });
  for (const path of Object.keys(metafile.inputs)) {
    const [folder] = path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/) ?? [];
    if (folder) bundledPackages.add(folder);
  }
  return outputFiles[0]?.text ?? "";
}

/** @param {string[]} folders */
function notices(folders) {
  return folders
    .map((folder) => {
      const { name } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
      const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
      return `${name}\n\n${readFileSync(`${folder}/${licence}`, "utf8").trim()}\n`;
    })
    .join("\n\n");
}

/**
 * A server may declare any character set, which would change the script and break its hash. esbuild
 * escapes strings, but leaves regular expressions as they are.
 * @param {string} text
 */
function toAscii(text) {
  return text.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** @param {string} text */
function hash(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
