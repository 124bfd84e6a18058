// What the form under "Games" offers, and how its fields become a link.

import type { Rules } from "../../../core/game/vocabulary.js";
import {
  DIFFICULTIES,
  type Difficulty,
  parseDifficulty,
  STANDARD,
} from "../../../core/modes/difficulty.js";
import { GAMES } from "../../../core/modes/modes.js";
import { REVERSE_RANGE } from "../../../core/modes/reverse.js";
import {
  HOST_OPTIONS,
  type Mode,
  type OptionName,
  type Options,
} from "../../../core/modes/setup.js";
import { rangeText } from "../../../core/text/text.js";
import { type Link, optionsOf } from "../../state/link.js";

export interface Choice {
  readonly name: string;
  readonly about: string;
  readonly mode: Mode;
  /** What holds when the custom fields stay empty. */
  readonly rules?: Rules;
}

export const CHOICES: readonly Choice[] = [
  ...DIFFICULTIES.map(difficultyChoice),
  { name: "classic", about: "1–1000, ten guesses", mode: "classic", rules: GAMES.classic.rules },
  { name: "secret", about: "1–100, no limit", mode: "secret", rules: GAMES.secret.rules },
  { name: "daily", about: "The same for all", mode: "daily" },
  { name: "reverse", about: "You think, I guess", mode: "reverse", rules: REVERSE_RANGE },
];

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
  const difficulty = difficultyChoice(parseDifficulty(options.difficulty ?? "") ?? STANDARD);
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
  return HOST_OPTIONS.find((option) => fields[option] !== undefined) ?? "random";
}

export function withHost(draft: Draft, host: string): Draft {
  const hosts = HOST_OPTIONS.map((option) => [option, option === host ? "" : undefined]);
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

function difficultyChoice({ name, range }: Difficulty): Choice {
  return { name, about: rangeText(range), mode: "magic", rules: range };
}
