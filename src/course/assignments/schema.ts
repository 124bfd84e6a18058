// The schema of an assignment's YAML file, with an error message for each mistake.

import * as v from "valibot";
import { reasonFor } from "../../cli/io/failure.js";
import { ALLOWED_LIMITS } from "../../core/game/game.js";
import { WIDEST_RANGE } from "../../core/game/range.js";
import type { Range } from "../../core/game/types.js";
import { PLAIN } from "../../core/numbers/format.js";
import { readNumber } from "../../core/numbers/read.js";
import { wrongValueText } from "../../core/numbers/words.js";
import { quoted } from "../../core/text/safe.js";
import { readWord } from "../../core/text/typed.js";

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

export const BOT_REQUIREMENT_IDS = ["finds", "limit", "liar", "liar-limit"] as const;

export function noRequirementText(typed: string, ids: readonly string[] = REQUIREMENT_IDS): string {
  return `${quoted(typed)} is no requirement. Choose from ${ids.join(", ")}.`;
}

/** An object schema that refuses unknown keys, since a misspelt key would change the marks. */
function strictObject<const Entries extends v.ObjectEntries>(entries: Entries) {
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
  v.string("This should be a text. Put it in quotation marks."),
  // A text that was pasted from a web page may have no-break spaces, which nobody can see.
  v.transform((text) => text.replaceAll("\u00a0", " ")),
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
  v.check(
    (text) => !/\[:[a-z]+:\]|(?<!\\)\\[<>]/.test(text),
    "A pattern is in JavaScript's syntax, and not grep's. Write \\s for [[:space:]], \\d for [[:digit:]], and \\b for \\< or \\>.",
  ),
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
    try {
      return new RegExp(value, "m");
    } catch (error) {
      addIssue({ message: reasonFor(error) });
      return NEVER;
    }
  }),
);

const RUBRIC_LEVEL = v.pipe(
  strictObject({
    points: v.optional(POINTS),
    ask: v.optional(TEXT),
    needs: v.optional(v.array(ID, "needs should be a list, as in [hints]."), []),
    "max-errors": v.optional(wholeNumber("max-errors", { min: 0, max: 1000 })),
    source: v.optional(PATTERN),
    code: v.optional(PATTERN),
    about: v.optional(TEXT),
  }),
  v.check(
    ({ points, ask }) => (points === undefined) !== (ask === undefined),
    "A level needs either points or ask.",
  ),
);

const RUBRIC_ROW = strictObject({ name: TEXT, levels: listOf(RUBRIC_LEVEL) });
export type RubricRow = v.InferOutput<typeof RUBRIC_ROW>;

export const ASSIGNMENT_SCHEMA = v.pipe(
  strictObject({
    title: v.optional(TEXT),
    min: wholeNumber("min", WIDEST_RANGE),
    max: wholeNumber("max", WIDEST_RANGE),
    limit: v.optional(wholeNumber("limit", ALLOWED_LIMITS)),
    texts: v.optional(
      strictObject({
        higher: v.optional(TEXT),
        lower: v.optional(TEXT),
        correct: v.optional(TEXT),
      }),
    ),
    requirements: listOf(ID),
    bot: v.optional(
      v.pipe(
        ID,
        v.picklist(["true", "false"], "bot should be true or false."),
        v.transform((word) => word === "true"),
      ),
    ),
    program: v.optional(TEXT),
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
