// Reads an assignment's YAML file. A mistake in it is named with its line.

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import * as v from "valibot";
import { isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import { quoted } from "../../../core/text/safe.js";
import { reasonFor, usageError } from "../../io/failure.js";
import {
  ASSIGNMENT_SCHEMA,
  BOT_REQUIREMENT_IDS,
  noRequirementText,
  REQUIREMENT_IDS,
} from "./schema.js";

const BUILT_IN_ASSIGNMENTS = ["classic", "secret", "bot"];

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
  // The failsafe schema leaves every value a string, so that we can read "1,000" ourselves.
  const document = parseDocument(readAssignmentText(path, name), {
    schema: "failsafe",
    lineCounter,
    prettyErrors: false,
  });
  const [error] = document.errors;
  if (error) {
    const advice =
      error.code === "BLOCK_AS_IMPLICIT_KEY" ? " Put quotes around a text with a colon." : "";
    throw usageError(`${at(error.pos[0])}: This is not YAML. ${error.message}.${advice}`);
  }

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
  throw usageError(`${locationOf(...keyPath.map(({ key }) => key))}: ${message}`);
}

/** Refuses unknown requirements, and a rubric that needs a requirement which is not listed. */
function checkRequirementIds(file: AssignmentFile): AssignmentFile {
  const { bot, requirements, rubric = [], locationOf } = file;
  const known: readonly string[] = bot ? BOT_REQUIREMENT_IDS : REQUIREMENT_IDS;
  for (const [index, id] of requirements.entries())
    if (!known.includes(id))
      throw usageError(`${locationOf("requirements", index)}: ${noRequirementText(id, known)}`);
  for (const [row, { levels }] of rubric.entries())
    for (const [level, { needs }] of levels.entries()) {
      const id = needs.find((each) => !requirements.includes(each));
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
