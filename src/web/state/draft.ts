// A draft is the content of the form on the Games tab. This file edits one and makes its link.

import * as v from "valibot";
import type { Rules } from "../../core/game/types.js";
import { DIFFICULTIES, type Difficulty, STANDARD } from "../../core/modes/difficulty.js";
import { MODE_NAMES, MODES, type ModeName } from "../../core/modes/modes.js";
import {
  OPTION_KINDS,
  type OptionName,
  type Options,
  ORIGIN_OPTIONS,
} from "../../core/modes/options.js";
import { type Link, type OptionProblem, readMode } from "../../core/modes/setup.js";
import { format } from "./format.js";
import { optionsOf } from "./link.js";

export interface Card {
  readonly name: string;
  readonly title: string;
  readonly about: string;
  readonly mode: ModeName;
  /** The rules that apply while the form's fields are empty. */
  readonly rules: Rules;
}

/** The games to choose from. The daily puzzle is left out, since it has its own tab. */
export const CARDS: readonly Card[] = MODE_NAMES.flatMap((mode) => {
  const { title, card, rules } = MODES[mode];
  if (mode === "daily") return [];
  return mode === "magic"
    ? DIFFICULTIES.map(difficultyCard)
    : { name: mode, title, about: card, mode, rules };
});

/** What was entered in the form. Nothing is copied into it from the game being played. */
export interface Draft {
  readonly card: string;
  readonly fields: Options;
  /** How many times the form was submitted with an error since it was last valid. */
  readonly refusals: number;
  /** The settings that were removed because the newly chosen game cannot use them. */
  readonly dropped?: readonly OptionName[];
}

/** The schema of a stored draft. `dropped` is only a notice, so it does not survive a reload. */
export const DRAFT_SCHEMA: v.GenericSchema<Draft> = v.object({
  card: v.string(),
  fields: v.record(v.string(), v.string()),
  refusals: v.number(),
});

export const FRESH_DRAFT: Draft = { card: STANDARD.name, fields: {}, refusals: 0 };

export function cardOf({ card }: Draft): Card {
  return CARDS.find(({ name }) => name === card) ?? difficultyCard(STANDARD);
}

const RANGE_OPTIONS: readonly OptionName[] = ["min", "max", "step"];

/** Selects a game's card. That resets the range, and keeps the other settings that still apply. */
export function withCard(draft: Draft, card: string, today: string): Draft {
  const without = (from: Draft, options: readonly OptionName[]): Draft =>
    options.reduce((next, option) => withField(next, option, undefined), from);
  const next = without({ ...draft, card, refusals: 0 }, RANGE_OPTIONS);
  const supported = optionsOf(cardOf(next).mode);
  const isNumberInvalid =
    next.fields.number?.trim() && draftProblem(next, today)?.option === "number";
  const dropped = settingsIn(next).filter(
    (option) => !supported.includes(option) || (isNumberInvalid && option === "number"),
  );
  return { ...without(next, dropped), dropped: dropped.length > 0 ? dropped : undefined };
}

/** The options that are set. An empty range or limit field means the default, so it is left out. */
export function settingsIn({ fields }: Draft): OptionName[] {
  const isSet = (option: OptionName): boolean =>
    [...RANGE_OPTIONS, "limit"].includes(option)
      ? Boolean(fields[option]?.trim())
      : fields[option] !== undefined;
  return (Object.keys(OPTION_KINDS) as OptionName[]).filter(isSet);
}

export function withField(draft: Draft, option: OptionName, value: string | undefined): Draft {
  return { ...draft, dropped: undefined, fields: { ...draft.fields, [option]: value } };
}

export function originOf(draft: Draft): (typeof ORIGIN_OPTIONS)[number] | "random" {
  const { options } = toLink(draft);
  return ORIGIN_OPTIONS.find((option) => options[option] !== undefined) ?? "random";
}

export function withOrigin(draft: Draft, origin: string): Draft {
  return ORIGIN_OPTIONS.reduce(
    (next, option) => withField(next, option, option === origin ? "" : undefined),
    draft,
  );
}

export function toLink(draft: Draft): Link {
  const { name, mode } = cardOf(draft);
  const all: { -readonly [Name in OptionName]?: string } = {
    ...draft.fields,
    difficulty: mode === "magic" && !draft.fields.step ? name : undefined,
  };
  // An empty field means the game's default.
  for (const option of ["min", "max", "limit"] as const) {
    all[option] = all[option]?.trim() || undefined;
  }
  return {
    mode,
    options: Object.fromEntries(optionsOf(mode).map((option) => [option, all[option]])),
  };
}

export function draftProblem(draft: Draft, today: string): OptionProblem | undefined {
  const { mode, options } = toLink(draft);
  const read = readMode(mode, options, today);
  return read.ok ? undefined : read;
}

function difficultyCard({ name, title, range }: Difficulty): Card {
  return { name, title, about: format.range(range), mode: "magic", rules: range };
}
