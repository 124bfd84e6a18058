// What the form under "Games" offers, and how its fields become a link.

import type { Rules } from "../../../core/game/vocabulary.js";
import {
  DIFFICULTIES,
  type Difficulty,
  readDifficulty,
  STANDARD,
} from "../../../core/modes/difficulty.js";
import { MODE_NAMES, MODES, type ModeName } from "../../../core/modes/modes.js";
import { type OptionName, type Options, ORIGIN_OPTIONS } from "../../../core/modes/options.js";
import { write } from "../../parts/write.js";
import { type Link, optionsOf } from "../../state/link.js";

export interface Choice {
  readonly name: string;
  readonly title: string;
  readonly about: string;
  readonly mode: ModeName;
  /** What holds when the custom fields stay empty. */
  readonly rules?: Rules;
}

export const CHOICES: readonly Choice[] = MODE_NAMES.flatMap((mode) => {
  const { title, card, rules, options } = MODES[mode];
  if (options.includes("difficulty")) return DIFFICULTIES.map(difficultyChoice);
  return { name: mode, title, about: card, mode, rules };
});

export const HOSTS = {
  random: "The computer, at random",
  devious: "A devious host that dodges",
  "two-player": "Another player",
  seed: "A seed",
  number: "A number that I set",
} as const;

export const FIELD_LABELS: { readonly [Name in OptionName]?: string } = {
  min: "Lowest number",
  max: "Highest number",
  limit: "Guess limit",
  seed: "Seed",
  number: "Number",
  date: "Date",
};

export interface Draft {
  readonly choice: Choice;
  readonly fields: Options;
}

export function toDraft({ mode, options }: Link): Draft {
  const difficulty = difficultyChoice(readDifficulty(options.difficulty ?? "") ?? STANDARD);
  const choice = CHOICES.find(({ name }) => name === mode) ?? difficulty;
  return { choice, fields: { ...options, line: undefined } };
}

/** Another game should not quietly take over the range or the number of the one being played. */
export function withChoice({ fields }: Draft, choice: Choice, current: Link): Draft {
  const typedHere = (["min", "max", "limit", "seed", "number", "date"] as const).map((option) => [
    option,
    fields[option] === current.options[option] ? undefined : fields[option],
  ]);
  return { choice, fields: { ...fields, ...Object.fromEntries(typedHere) } };
}

export function hostOf({ fields }: Draft): keyof typeof HOSTS {
  return ORIGIN_OPTIONS.find((option) => fields[option] !== undefined) ?? "random";
}

export function withHost(draft: Draft, host: string): Draft {
  const hosts = ORIGIN_OPTIONS.map((option) => [option, option === host ? "" : undefined]);
  return { ...draft, fields: { ...draft.fields, ...Object.fromEntries(hosts) } };
}

export function toLink({ choice, fields }: Draft): Link {
  const all: { -readonly [Name in OptionName]?: string } = { ...fields, difficulty: choice.name };
  // An empty field means the game's own rule.
  for (const option of ["min", "max", "limit", "date"] as const)
    all[option] = fields[option]?.trim() || undefined;
  const taken = optionsOf(choice.mode).map((option) => [option, all[option]]);
  return { mode: choice.mode, options: Object.fromEntries(taken) };
}

function difficultyChoice({ name, title, range }: Difficulty): Choice {
  return { name, title, about: write.range(range), mode: "magic", rules: range };
}
