// Builds an assignment from its file and the command line's options, which override the file.

import { orUsageError } from "../../cli/io/arguments.js";
import { usageError } from "../../cli/io/failure.js";
import { size } from "../../core/game/range.js";
import type { Answer, Rules } from "../../core/game/types.js";
import type { Options } from "../../core/modes/options.js";
import { readTerms } from "../../core/modes/setup.js";
import { readWord } from "../../core/text/typed.js";
import type { ProgramFlags } from "../programs/options.js";
import type { AssignmentFile } from "./file.js";
import { noRequirementText, REQUIREMENT_IDS } from "./schema.js";

export type RequirementId = (typeof REQUIREMENT_IDS)[number];

/** What a game says for each answer. "higher" is for a guess that was too low. */
export type Texts = Readonly<Partial<Record<Answer, string>>>;

export interface Assignment {
  readonly rules: Rules;
  readonly texts: Texts;
  readonly requirements: readonly RequirementId[];
  /** The lines to type before the first guess, such as a name or a menu choice. */
  readonly introLines: readonly string[];
}

export interface CheckOptions extends ProgramFlags, Texts {
  readonly also?: readonly string[];
  readonly skip?: readonly string[];
  readonly first?: readonly string[];
}

/** The check needs enough numbers to guess both too low and too high. */
const MIN_NUMBERS = 5;

export function assignmentFrom(
  file: AssignmentFile,
  options: Options,
  typed: CheckOptions,
): Assignment {
  if (file.bot)
    throw usageError("That assignment is for a bot. Try yours with: guess judge -- python3 bot.py");
  const { min, max, limit } = file;
  const { rules } = orUsageError(readTerms({ rules: { min, max, limit } }, options));
  if (size(rules) < MIN_NUMBERS)
    throw usageError(`A game to check needs at least ${MIN_NUMBERS} numbers.`);

  const given: Texts = Object.fromEntries(
    (["higher", "lower", "correct"] as const).flatMap((answer) =>
      typed[answer] === undefined ? [] : [[answer, typed[answer].trim()]],
    ),
  );
  const texts = { ...file.texts, ...given };
  const all = Object.values(texts).map(readWord);
  if (new Set(all).size < all.length || all.includes(""))
    throw usageError("higher, lower and correct need three different texts, and none empty.");

  const [also, skip] = [readIds("--also", typed.also), readIds("--skip", typed.skip)];
  const isReworded = Object.keys(given).length > 0;
  const wanted = [
    ...file.requirements.filter((id) => !(id === "texts" && isReworded)),
    ...(options.limit === undefined ? [] : ["limit"]),
    ...also,
  ];
  const requirements = REQUIREMENT_IDS.filter((id) => wanted.includes(id) && !skip.includes(id));
  if (requirements.length === 0) throw usageError("--skip leaves no requirement to check.");

  const location = file.locationOf("requirements");
  if (requirements.includes("texts") && all.length === 0)
    throw usageError(
      `${also.includes("texts") ? "--also" : location}: texts has no texts to compare.`,
    );
  const unmet = requirements.find(
    (id) => (id === "limit" || id === "reveal") && !also.includes(id),
  );
  if (unmet && rules.limit === undefined)
    throw usageError(`${location}: ${unmet} needs a limit, as in "limit: 10".`);
  return { rules, texts, requirements, introLines: typed.first ?? [] };
}

function readIds(option: string, typed: readonly string[] = []): RequirementId[] {
  return typed
    .flatMap((list) => list.split(","))
    .map((word) => {
      const id = REQUIREMENT_IDS.find((each) => each === readWord(word));
      if (!id) throw usageError(`${option} ${noRequirementText(word)}`);
      return id;
    });
}
