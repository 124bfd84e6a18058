// Reads an assignment's YAML file. A mistake in it is named with its line.

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import * as v from "valibot";
import {
  type Alias,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  LineCounter,
  parseDocument,
  visit,
} from "yaml";
import { reasonFor, usageError } from "../../cli/io/failure.js";
import { quoted } from "../../core/text/safe.js";
import {
  ASSIGNMENT_SCHEMA,
  BOT_REQUIREMENT_IDS,
  noRequirementText,
  REQUIREMENT_IDS,
} from "./schema.js";

const BUILT_IN_ASSIGNMENTS = ["classic", "secret", "bot"];

const TEXT_KEYS = "title higher lower correct name about ask source code program build run".split(
  " ",
);
const NEEDS_QUOTES =
  'YAML reads #, * and ! as signs of its own. Put this text in quotation marks, as in title: "Lab #5"';
const SECOND_DOCUMENT =
  "This --- begins a second assignment, and a file holds one. Delete the line.";
const NO_BREAK_SPACE =
  "This line has a no-break space, as a web page gives when it is copied. Type its spaces again.";

export type AssignmentFile = v.InferOutput<typeof ASSIGNMENT_SCHEMA> & {
  readonly path: string;
  /** Where a key is in the file, for the start of a message: "lab5.yaml, line 4". */
  readonly locationOf: (...path: unknown[]) => string;
};

/** `name` is a file's path, or the name of an assignment that we ship. */
export function readAssignmentFile(name: string): AssignmentFile {
  const path = BUILT_IN_ASSIGNMENTS.includes(name)
    ? join(__dirname, "../../assignments", `${name}.yaml`)
    : resolve(name);
  const lineCounter = new LineCounter();
  const at = (offset = 0): string => `${name}, line ${lineCounter.linePos(offset).line}`;
  const text = readAssignmentText(path, name);
  // The failsafe schema leaves every value a string, so that we can read "1,000" ourselves.
  const document = parseDocument(text.replace(/\n---\s*$/, ""), {
    schema: "failsafe",
    lineCounter,
    prettyErrors: false,
  });
  const refusal = (message: string): Error => {
    const space = /^[^#"'\n]*\u00a0/m.exec(text);
    return usageError(space ? `${at(space.index)}: ${NO_BREAK_SPACE}` : message);
  };
  const unquoted = unquotedTextIn(document, text);
  if (unquoted !== undefined) throw refusal(`${at(unquoted)}: ${NEEDS_QUOTES}`);
  const alias = aliasWithoutAnchor(document);
  if (alias) throw refusal(`${at(alias.range?.[0])}: ${noAnchorText(alias.source)}`);
  const [error] = document.errors;
  if (error?.code === "MULTIPLE_DOCS") throw refusal(`${at(error.pos[0])}: ${SECOND_DOCUMENT}`);
  if (error)
    throw refusal(
      `${at(error.pos[0])}: This is not YAML. ${error.message}. If a text has a colon or begins with a symbol, put it in quotes.`,
    );

  const locationOf = (...path: unknown[]): string => {
    const parent = document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : document.getIn(path, true);
    return at([node, parent].find(isNode)?.range?.[0]);
  };
  const result = v.safeParse(ASSIGNMENT_SCHEMA, document.toJS());
  if (result.success) return checkRequirementIds({ ...result.output, path, locationOf });
  // A misspelt key also causes a "missing key" issue, but the misspelling is more helpful.
  const { path: keyPath = [], message } =
    result.issues.find((each) => each.expected === "never") ?? result.issues[0];
  throw refusal(`${locationOf(...keyPath.map(({ key }) => key))}: ${message}`);
}

/** Where a text with no quotes has a sign that YAML would drop or obey, as in `title: Lab #5`. */
function unquotedTextIn(document: Document, text: string): number | undefined {
  let offset: number | undefined;
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !TEXT_KEYS.includes(`${key.value}`) || !isNode(value) || !value.range)
        return;
      const losesEnd =
        isScalar(value) &&
        value.type === "PLAIN" &&
        /^[ \t]*#(\S| ?\d+\s*$)/.test(text.slice(value.range[1]).split("\n")[0] ?? "");
      if (losesEnd || value.tag || (isAlias(value) && !/^[\w-]+$/.test(value.source)))
        offset ??= key.range?.[0];
    },
  });
  return offset;
}

function aliasWithoutAnchor(document: Document): Alias | undefined {
  let found: Alias | undefined;
  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document)) found ??= alias;
    },
  });
  return found;
}

function noAnchorText(name: string): string {
  return `${quoted(`*${name}`)} repeats the value that is marked ${quoted(`&${name}`)}, and no earlier line has that mark. Write the value out here. If the * is part of a text, put the text in quotation marks.`;
}

/** Refuses unknown requirements, and a rubric that needs a requirement which is not listed. */
function checkRequirementIds(file: AssignmentFile): AssignmentFile {
  const { bot, requirements, rubric = [], locationOf } = file;
  const known: readonly string[] = bot ? BOT_REQUIREMENT_IDS : REQUIREMENT_IDS;
  for (const [index, id] of requirements.entries())
    if (!known.includes(id))
      throw usageError(`${locationOf("requirements", index)}: ${noRequirementText(id, known)}`);
  for (const [row, { levels }] of rubric.entries())
    for (const [level, { needs, "max-errors": maxErrors }] of levels.entries()) {
      const id = [...needs, ...(maxErrors === undefined ? [] : ["errors"])].find(
        (each) => !requirements.includes(each),
      );
      if (id)
        throw usageError(
          `${locationOf("rubric", row, "levels", level)}: ${quoted(id)} is not in requirements.`,
        );
    }
  return file;
}

function readAssignmentText(path: string, name: string): string {
  if (!existsSync(path))
    throw usageError(
      `There is no assignment called ${quoted(name)}. Choose classic or secret, or bot for marking, or name a file such as lab5.yaml.`,
    );
  try {
    return legacyHookDecode(readFileSync(path));
  } catch (error) {
    throw usageError(`Cannot read ${name}. ${reasonFor(error)}`);
  }
}
