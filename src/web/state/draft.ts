// A draft is the content of the form on the Games tab. This file edits one and makes its link.

import * as v from "valibot";
import type { Rules } from "../../core/game/types.js";
import {
  DIFFICULTIES,
  type Difficulty,
  readDifficulty,
  STANDARD,
} from "../../core/modes/difficulty.js";
import { MODE_NAMES, MODES, type ModeName } from "../../core/modes/modes.js";
import {
  chosenLine,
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

/** What was entered in the form. A setting stays in it, whichever game is chosen. */
export interface Draft {
  readonly card: string;
  readonly fields: Options;
  /** How many times the form was submitted with an error since it was last valid. */
  readonly refusals: number;
  /** A seed or number that was typed before another origin was chosen. It returns with its origin. */
  readonly setAside?: Options;
  /** A range or step that was typed before a card with a range of its own was pressed. */
  readonly earlierRange?: Options;
  /** Which round of its seed to start with, if not the first. */
  readonly round?: number;
}

export const DRAFT_SCHEMA: v.GenericSchema<Draft> = v.object({
  card: v.string(),
  fields: v.record(v.string(), v.string()),
  refusals: v.number(),
  earlierRange: v.optional(v.record(v.string(), v.string())),
  round: v.optional(v.number()),
});

export const FRESH_DRAFT: Draft = { card: STANDARD.name, fields: {}, refusals: 0 };

export function cardOf({ card }: Draft): Card {
  return CARDS.find(({ name }) => name === card) ?? difficultyCard(STANDARD);
}

export function withCard(draft: Draft, card: string): Draft {
  const next = { ...draft, card, refusals: 0 };
  const { min, max, step, ...others } = draft.fields;
  const isTyped = [min, max, step].some((text) => text?.trim());
  const { about, rules } = cardOf(next);
  const printsRange = about.includes(format.range(rules));
  return isTyped && printsRange
    ? { ...next, fields: others, earlierRange: { min, max, step } }
    : next;
}

export function withEarlierRange({ earlierRange, ...draft }: Draft): Draft {
  const { min, max, step, ...others } = draft.fields;
  return { ...draft, fields: { ...others, ...earlierRange } };
}

/** The form with the link's game and settings. A liar's `lie` is left out, since a chip would tell it. */
export function draftOf({ mode, options, round }: Link): Draft {
  const { difficulty = STANDARD.name, lie, line, ...fields } = options;
  const card = mode === "magic" ? (readDifficulty(difficulty) ?? STANDARD).name : mode;
  return {
    card,
    fields: { ...fields, "no-line": chosenLine(options) === false ? "" : undefined },
    round,
    refusals: 0,
  };
}

export function acceptsOption(draft: Draft, option: OptionName): boolean {
  return optionsOf(cardOf(draft).mode).includes(option);
}

/** Whether the chosen game uses a setting. The liar's game has a lie without being asked. */
export function isInForce(draft: Draft, option: OptionName): boolean {
  return (
    acceptsOption(draft, option) || (option === "liar" && MODES[cardOf(draft).mode].liar === true)
  );
}

/** The options that are set. An empty range or limit field means the default, so it is left out. */
export function settingsIn({ fields }: Draft): OptionName[] {
  const isSet = (option: OptionName): boolean =>
    ["min", "max", "step", "limit"].includes(option)
      ? Boolean(fields[option]?.trim())
      : fields[option] !== undefined;
  return (Object.keys(OPTION_KINDS) as OptionName[]).filter(isSet);
}

export function withField(draft: Draft, option: OptionName, value: string | undefined): Draft {
  return { ...draft, fields: { ...draft.fields, [option]: value } };
}

export function originOf(draft: Draft): (typeof ORIGIN_OPTIONS)[number] | "random" {
  const { options } = toLink(draft);
  return ORIGIN_OPTIONS.find((option) => options[option] !== undefined) ?? "random";
}

export function withOrigin(draft: Draft, origin: string): Draft {
  const { seed = draft.setAside?.seed, number = draft.setAside?.number } = draft.fields;
  const setAside: Options = { seed, number };
  return ORIGIN_OPTIONS.reduce<Draft>(
    (next, option) =>
      withField(next, option, option === origin ? (setAside[option] ?? "") : undefined),
    { ...draft, setAside },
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
  const options: Options = Object.fromEntries(
    optionsOf(mode).map((option) => [option, all[option]]),
  );
  return { mode, options, round: options.seed === undefined ? undefined : draft.round };
}

export function draftProblem(draft: Draft, today: string): OptionProblem | undefined {
  const { mode, options } = toLink(draft);
  const read = readMode(mode, options, today);
  return read.ok ? undefined : read;
}

function difficultyCard({ name, title, range }: Difficulty): Card {
  return { name, title, about: format.range(range), mode: "magic", rules: range };
}
