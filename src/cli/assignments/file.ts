// Reads an assignment's YAML file. A mistake in it is named with its line.

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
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

const BOT_REQUIREMENT_IDS = ["finds", "limit", "liar", "liar-limit"] as const;

const SHIPPED = ["classic", "secret", "bot"];

export function noRequirementText(typed: string, ids: readonly string[] = REQUIREMENT_IDS): string {
  return `${quoted(typed)} is no requirement. Choose from ${ids.join(", ")}.`;
}

/** An object schema that refuses unknown keys, since a misspelt key would change the marks. */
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

function listOf<Item extends v.GenericSchema>(item: Item) {
  return v.pipe(
    v.array(item, "This should be a list, as in [one, two]."),
    v.nonEmpty("This list is empty."),
  );
}

const ID = v.pipe(TEXT, v.transform(readWord));

const POINTS = v.pipe(
  TEXT,
  v.regex(/^\d+(\.\d+)?$/, "points should be a number, as in 1.4."),
  v.transform(Number),
);

const PATTERN = v.pipe(
  TEXT,
  v.check((text) => !text.includes("\b"), "Put a pattern in single quotes, or its \\b is lost."),
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
    try {
      return new RegExp(value, "m");
    } catch (error) {
      addIssue({ message: reasonFor(error) });
      return NEVER;
    }
  }),
);

const RUBRIC_ROW = keys({
  name: TEXT,
  levels: listOf(
    keys({
      points: POINTS,
      needs: v.optional(v.array(ID, "needs should be a list, as in [hints]."), []),
      source: v.optional(PATTERN),
      about: v.optional(TEXT),
    }),
  ),
});
export type RubricRow = v.InferOutput<typeof RUBRIC_ROW>;

const FILE = v.pipe(
  keys({
    title: v.optional(TEXT),
    min: wholeNumber("min", WIDEST_RANGE),
    max: wholeNumber("max", WIDEST_RANGE),
    limit: v.optional(wholeNumber("limit", ALLOWED_LIMITS)),
    texts: v.optional(
      keys({ higher: v.optional(TEXT), lower: v.optional(TEXT), correct: v.optional(TEXT) }),
    ),
    requirements: listOf(ID),
    bot: v.optional(
      v.pipe(
        ID,
        v.picklist(["true", "false"], "bot should be true or false."),
        v.transform((word) => word === "true"),
      ),
    ),
    build: v.optional(TEXT),
    run: v.optional(TEXT),
    files: v.optional(v.array(TEXT, "files should be a list, as in [library.o]."), []),
    rubric: v.optional(listOf(RUBRIC_ROW)),
  }),
  v.forward(
    v.check(({ min, max }) => min <= max, "max is below min."),
    ["max"],
  ),
);

export type AssignmentFile = v.InferOutput<typeof FILE> & {
  readonly path: string;
  /** The place of a key in the file, for the start of a message: "lab5.yaml, line 4". */
  readonly placeOf: (...path: unknown[]) => string;
};

/** `name` is a file's path, or the name of an assignment that we ship. */
export function readAssignmentFile(name: string): AssignmentFile {
  const path = SHIPPED.includes(name)
    ? join(__dirname, "../../assignments", `${name}.yaml`)
    : resolve(name);
  const lineCounter = new LineCounter();
  const at = (offset = 0): string => `${name}, line ${lineCounter.linePos(offset).line}`;
  // The failsafe schema leaves every value a string, so that we can read "1,000" ourselves.
  const document = parseDocument(textOf(path, name), {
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
  if (result.success) return withKnownIds({ ...result.output, path, placeOf });
  // A misspelt key also causes a "missing key" issue, but the misspelling is more helpful.
  const { path: keyPath = [], message } =
    result.issues.find((each) => each.expected === "never") ?? result.issues[0];
  throw usageError(`${placeOf(...keyPath.map(({ key }) => key))}: ${message}`);
}

/** Refuses unknown requirements, and a rubric that needs a requirement which is not listed. */
function withKnownIds(file: AssignmentFile): AssignmentFile {
  const { bot, requirements, rubric = [], placeOf } = file;
  const known: readonly string[] = bot ? BOT_REQUIREMENT_IDS : REQUIREMENT_IDS;
  for (const [place, id] of requirements.entries())
    if (!known.includes(id))
      throw usageError(`${placeOf("requirements", place)}: ${noRequirementText(id, known)}`);
  for (const [row, { levels }] of rubric.entries())
    for (const [level, { needs }] of levels.entries()) {
      const id = needs.find((each) => !requirements.includes(each));
      if (id)
        throw usageError(
          `${placeOf("rubric", row, "levels", level)}: ${quoted(id)} is not in requirements.`,
        );
    }
  return file;
}

function textOf(path: string, name: string): string {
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
