// What the form under "Games" offers, and how its fields become a link.
import { DIFFICULTIES, parseDifficulty, STANDARD } from "../../core/difficulty.js";
import { GAMES } from "../../core/games.js";
import { REVERSE_RANGE } from "../../core/reverse.js";
import { type Mode, OPTIONS_OF, type OptionName, type Options } from "../../core/setup.js";
import { rangeText } from "../../core/text.js";
import type { Rules } from "../../core/vocabulary.js";
import type { Link } from "../link.js";

export interface Choice {
  readonly name: string;
  readonly about: string;
  readonly mode: Mode;
  /** What holds when the custom fields stay empty. */
  readonly rules?: Rules;
}

export const CHOICES: readonly Choice[] = [
  ...DIFFICULTIES.map(
    ({ name, range }): Choice => ({ name, about: rangeText(range), mode: "magic", rules: range }),
  ),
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
  readonly choice: string;
  readonly host: string;
  readonly fields: Options;
}

export function toDraft({ mode, options }: Link): Draft {
  const difficulty = parseDifficulty(options.difficulty ?? "") ?? STANDARD;
  const host = Object.keys(HOSTS).find((name) =>
    Object.entries(options).some(([key, value]) => key === name && value !== undefined),
  );
  // The number stays out of the form, which may be on a projector.
  const fields = { ...options, number: undefined };
  return {
    choice: mode === "magic" ? difficulty.name : mode,
    host: host === undefined || host === "number" ? "random" : host,
    fields,
  };
}

export function takes(mode: Mode, option: OptionName): boolean {
  return OPTIONS_OF[mode].some((name) => name === option);
}

export function toLink({ host, fields }: Draft, { mode, name }: Choice): Link {
  const typed = (option: OptionName): string | undefined => fields[option]?.trim() || undefined;
  const ofHost = (option: OptionName, value = ""): string | undefined =>
    host === option ? value : undefined;
  const all: Options = {
    difficulty: name,
    min: typed("min"),
    max: typed("max"),
    limit: typed("limit"),
    date: typed("date"),
    seed: ofHost("seed", fields.seed),
    number: ofHost("number", fields.number),
    devious: ofHost("devious"),
    "two-player": ofHost("two-player"),
    coach: fields.coach,
  };
  const taken = Object.fromEntries(OPTIONS_OF[mode].map((option) => [option, all[option]]));
  return { mode, options: { ...taken, "no-line": fields["no-line"] } };
}
