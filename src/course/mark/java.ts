// Finds the class names needed to compile and run a Java file. `code` has no comments in it.

import { STRINGS } from "./languages.js";

const NAME = String.raw`[\p{L}\p{N}_$]+`;
const TYPE = String.raw`\b(?:class|interface|enum|record)\s+(${NAME})`;

/** Java needs a file to be named after its public class, but students often rename their files. */
export function publicClassIn(code: string): string | undefined {
  let topLevel = withoutStrings(code);
  while (/\{[^{}]*\}/.test(topLevel)) topLevel = topLevel.replace(/\{[^{}]*\}/g, ";");
  return new RegExp(String.raw`\bpublic\s[\w\s]*?${TYPE}`, "u").exec(topLevel)?.[1];
}

/** The qualified name of the class that has `main`, which may be a later or a nested class. */
export function mainClassIn(code: string): string | undefined {
  const tokens = new RegExp(String.raw`${TYPE}|[{}]|\bvoid\s+main\s*\(`, "gu");
  const blocks: (string | undefined)[] = [];
  let declared: string | undefined;
  for (const [token, name] of withoutStrings(code).matchAll(tokens)) {
    if (name) declared = name;
    else if (token === "}") blocks.pop();
    else if (token !== "{") break;
    else {
      blocks.push(declared);
      declared = undefined;
    }
  }
  const inPackage = /^\s*package\s+([^\s;]+)/m.exec(code)?.[1];
  const name = blocks.filter(Boolean).join("$");
  return name ? [inPackage, name].filter(Boolean).join(".") : undefined;
}

function withoutStrings(code: string): string {
  return code.replace(new RegExp(STRINGS, "g"), "");
}
