// Reads an assignment's YAML file. A mistake in it is named with its line.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import * as v from "valibot";
import { isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import { ALLOWED_LIMITS } from "../../core/game/game.js";
import { WIDEST_RANGE } from "../../core/game/range.js";
import type { Range } from "../../core/game/vocabulary.js";
import { readNumber } from "../../core/numbers/read.js";
import { wrongValueText } from "../../core/numbers/words.js";
import { PLAIN } from "../../core/numbers/write.js";
import { quoted } from "../../core/text/safe.js";
import { readWord } from "../../core/text/typed.js";
import { reasonFor, usageError } from "../io/failure.js";

export const REQUIREMENT_IDS = [
  "hints",
  "random",
  "range",
  "limit",
  "reveal",
  "bad-input",
  "count",
  "again",
  "errors",
  "texts",
] as const;

const SHIPPED = ["classic", "secret"];

export function noRequirementText(typed: string): string {
  return `${quoted(typed)} is no requirement. Choose from ${REQUIREMENT_IDS.join(", ")}.`;
}

/** Refuses a key that it does not know, since a misspelt one would silently change the marks. */
function keys<const Entries extends v.ObjectEntries>(entries: Entries) {
  const known = Object.keys(entries).join(", ");
  return v.strictObject(entries, ({ expected, input }) => {
    if (expected === "Object") return `This should be lines of "key: value", from ${known}.`;
    if (expected === "never")
      return `${quoted(String(input))} is no key here. Choose from ${known}.`;
    return `The key ${expected} is missing.`;
  });
}

function wholeNumber(name: string, allowed: Range) {
  return v.pipe(
    v.string(`${name} should be a number.`),
    v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
      const number = readNumber(value, allowed);
      if (number.ok) return number.value;
      addIssue({ message: wrongValueText(name, value, number, PLAIN) });
      return NEVER;
    }),
  );
}

const TEXT = v.pipe(
  v.string("This should be a text. If it has a colon, put it in quotes."),
  v.trim(),
  v.nonEmpty("This text is empty."),
  v.check((text) => !/^[“„‘].*[”“’]$/.test(text), 'Use straight quotes (") around a text.'),
);

const REQUIREMENT = v.pipe(
  TEXT,
  v.transform(readWord),
  v.picklist(REQUIREMENT_IDS, ({ input }) => noRequirementText(String(input))),
);

const FILE = v.pipe(
  keys({
    title: v.optional(TEXT),
    min: wholeNumber("min", WIDEST_RANGE),
    max: wholeNumber("max", WIDEST_RANGE),
    limit: v.optional(wholeNumber("limit", ALLOWED_LIMITS)),
    texts: v.optional(
      keys({ higher: v.optional(TEXT), lower: v.optional(TEXT), correct: v.optional(TEXT) }),
    ),
    requirements: v.pipe(
      v.array(REQUIREMENT, "This should be a list, as in [hints, random]."),
      v.nonEmpty("This list is empty."),
    ),
  }),
  v.forward(
    v.check(({ min, max }) => min <= max, "max is below min."),
    ["max"],
  ),
);

export type AssignmentFile = v.InferOutput<typeof FILE> & {
  /** Where a key stands, to begin a message with: "lab5.yaml, line 4". */
  readonly placeOf: (...path: unknown[]) => string;
};

/** `name` is a file's path, or the name of an assignment that we ship. */
export function readAssignmentFile(name: string): AssignmentFile {
  const lineCounter = new LineCounter();
  const at = (offset = 0): string => `${name}, line ${lineCounter.linePos(offset).line}`;
  // With the failsafe schema every value is a text, so "No" stays a word and "1,000" is ours to read.
  const document = parseDocument(textOf(name), {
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

  const placeOf = (...path: unknown[]): string => {
    const parent = document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : document.getIn(path, true);
    return at([node, parent].find(isNode)?.range?.[0]);
  };
  const result = v.safeParse(FILE, document.toJS());
  if (result.success) return { ...result.output, placeOf };
  // A misspelt key also makes a key go missing, and the misspelling is the one to name.
  const { path = [], message } =
    result.issues.find((each) => each.expected === "never") ?? result.issues[0];
  throw usageError(`${placeOf(...path.map(({ key }) => key))}: ${message}`);
}

function textOf(name: string): string {
  const path = SHIPPED.includes(name) ? join(__dirname, "../../assignments", `${name}.yaml`) : name;
  if (!existsSync(path))
    throw usageError(
      `There is no assignment called ${quoted(name)}. Choose classic or secret, or name a file, as in: guess check lab5.yaml -- ./game`,
    );
  try {
    return legacyHookDecode(readFileSync(path));
  } catch (error) {
    throw usageError(`Cannot read ${name}. ${reasonFor(error)}`);
  }
}
