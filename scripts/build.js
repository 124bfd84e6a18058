// Builds dist/: the library and its types, the page, the command, and the licence notices.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { buildSync } from "esbuild";
import { command, root } from "./set-up.js";

process.chdir(root);
rmSync("dist", { recursive: true, force: true });

/** @type {import("esbuild").BuildOptions} */
const common = { absWorkingDir: root, bundle: true, target: "es2022", logLevel: "warning" };

buildSync({ ...common, entryPoints: ["src/core/index.ts"], format: "esm", outdir: "dist" });
execFileSync(
  process.execPath,
  ["node_modules/typescript/bin/tsc", "-p", "src/core/tsconfig.library.json"],
  { stdio: "inherit" },
);

const script = bundle({ entryPoints: ["src/web/main.tsx"], minify: true });
const style = bundle({ entryPoints: ["src/web/styles/index.css"], minify: true });
/** @type {Record<string, string>} */
const parts = {
  policy: `default-src 'none'; script-src ${hash(script.text)}; style-src ${hash(style.text)}; img-src data:; base-uri 'none'; form-action 'none'`,
  style: `<style>${style.text}</style>`,
  script: `<script>${script.text}</script>`,
  notices: `<!--\n${notices(["."].concat(script.packages))}-->`,
};
const template = readFileSync("src/web/index.html", "utf8");
writeFileSync(
  "dist/index.html",
  template.replace(/(?:<!-- )?%(\w+)%(?: -->)?/g, (text, name) => parts[name] ?? text),
);

// CommonJS, because Node starts it sooner than a module. launch.ts calls it as a function.
const cli = bundle({ entryPoints: ["src/cli/main.ts"], platform: "node", minify: true });
const main = `(function (require, __dirname) {${cli.text}})`;
writeFileSync("dist/main.js", main);
writeFileSync(`dist/main.${process.platform}-${process.arch}.bytecode`, compile(main));
writeFileSync("dist/NOTICES.txt", notices([...new Set([...cli.packages, ...script.packages])]));
const launcher = bundle({ entryPoints: ["src/cli/launch.ts"], platform: "node" });
writeFileSync(command, `#!/usr/bin/env node\n${launcher.text}`, { mode: 0o755 });

/**
 * Bytecode for every function, where V8 would leave each until it is first called.
 * @param {string} source
 */
function compile(source) {
  setFlagsFromString("--no-lazy");
  const compiled = new Script(source);
  // V8 accepts bytecode only if it was saved under the flags in force.
  setFlagsFromString("--lazy");
  return compiled.createCachedData();
}

/**
 * The bundled text, and the folders of the packages that went into it.
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(options) {
  const { outputFiles, metafile } = buildSync({
    ...common,
    ...options,
    write: false,
    metafile: true,
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  return { text: outputFiles[0]?.text ?? "", packages: [...new Set(folders)] };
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

/** @param {string} text */
function hash(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
