// The executable. It runs the bundle of main.ts with the bytecode that the build compiled, which
// shortens start-up. Under another version of Node, V8 ignores that and compiles the bundle afresh.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const filename = join(__dirname, "main.js");
// V8 checks the version, but not the kind of machine.
const bytecode = join(__dirname, `main.${process.platform}-${process.arch}.bytecode`);
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
const main = new Script(readFileSync(filename, "utf8"), {
  filename,
  cachedData,
}).runInThisContext();
main(require, __dirname);
