// The two assignments, and how a course fits one to its own version.

import { size } from "../../core/game/range.js";
import type { Answer, Rules } from "../../core/game/vocabulary.js";
import { MODES } from "../../core/modes/modes.js";
import type { Options } from "../../core/modes/options.js";
import { readTerms } from "../../core/modes/setup.js";
import { quoted } from "../../core/text/safe.js";
import { readWord } from "../../core/text/typed.js";
import { orUsageError } from "../io/arguments.js";
import { usageError } from "../io/failure.js";
import type { RunOptions } from "../programs/options.js";

const REQUIREMENTS = [
  "hints",
  "random",
  "range",
  "limit",
  "reveal",
  "bad-input",
  "count",
  "errors",
  "texts",
] as const;
export type Requirement = (typeof REQUIREMENTS)[number];

export interface Assignment {
  readonly rules: Rules;
  /** What the game says for each answer. "higher" is for a guess that was too low. */
  readonly phrases: Readonly<Record<Answer, string>>;
  readonly requirements: readonly Requirement[];
  /** Lines to type before the game. */
  readonly first: readonly string[];
}

export interface CheckOptions extends RunOptions, Partial<Record<Answer, string>> {
  readonly also?: readonly string[];
  readonly skip?: readonly string[];
  readonly first?: readonly string[];
}

const ASSIGNMENTS: ReadonlyMap<string, Omit<Assignment, "first">> = new Map([
  [
    "classic",
    {
      rules: MODES.classic.rules,
      phrases: { higher: "higher", lower: "lower", correct: "you guessed my number" },
      requirements: ["hints", "random", "range", "limit", "reveal", "bad-input", "errors", "texts"],
    },
  ],
  [
    "secret",
    {
      rules: MODES.secret.rules,
      phrases: { higher: "too low", lower: "too high", correct: "correct" },
      requirements: ["hints", "random", "range", "count", "errors"],
    },
  ],
]);

/** Fewer numbers leave no room to miss on both sides. */
const FEWEST_NUMBERS = 5;

export function readAssignment(name: string, options: Options, given: CheckOptions): Assignment {
  const usual = ASSIGNMENTS.get(name);
  if (!usual)
    throw usageError(
      `There is no assignment called ${quoted(name)}. Choose classic or secret, as in: guess check classic -- ./guess.sh`,
    );
  const { rules } = orUsageError(readTerms(usual, options));
  if (size(rules) < FEWEST_NUMBERS)
    throw usageError(`A game to check needs at least ${FEWEST_NUMBERS} numbers.`);

  const phrase = (answer: Answer): string => (given[answer] ?? usual.phrases[answer]).trim();
  const phrases = { higher: phrase("higher"), lower: phrase("lower"), correct: phrase("correct") };
  const distinct = new Set(Object.values(phrases).map(readWord).filter(Boolean));
  if (distinct.size < 3)
    throw usageError("--higher, --lower and --correct need three different texts, and none empty.");

  const [also, skip] = [
    readRequirements("--also", given.also),
    readRequirements("--skip", given.skip),
  ];
  const isReworded = (given.higher ?? given.lower ?? given.correct) !== undefined;
  const isUsual = (id: Requirement): boolean =>
    id === "limit"
      ? rules.limit !== undefined
      : usual.requirements.includes(id) && !(id === "texts" && isReworded);
  const requirements = REQUIREMENTS.filter(
    (id) => (isUsual(id) || also.includes(id)) && !skip.includes(id),
  );
  if (requirements.length === 0) throw usageError("--skip leaves no requirement to check.");
  return { rules, phrases, requirements, first: given.first ?? [] };
}

function readRequirements(option: string, typed: readonly string[] = []): Requirement[] {
  return typed
    .flatMap((list) => list.split(","))
    .map((word) => {
      const id = REQUIREMENTS.find((each) => each === readWord(word));
      if (!id)
        throw usageError(
          `${option} ${quoted(word)} is no requirement. Choose from ${REQUIREMENTS.join(", ")}.`,
        );
      return id;
    });
}
