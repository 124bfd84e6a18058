// Turns options, from the command line or from a link, into a set-up that can be played.

import { dayNumber, isDate } from "../daily/calendar.js";
import { dailyRules } from "../daily/puzzle.js";
import { accept, type Checked, refuse } from "../game/checked.js";
import { ALLOWED_LIMITS, MAX_GUESSES } from "../game/game.js";
import { size, WIDEST_RANGE } from "../game/range.js";
import type { Range, Rules } from "../game/types.js";
import { type Refusal, readNumber } from "../numbers/read.js";
import { readStep, type Step } from "../numbers/step.js";
import { isTooLong } from "../text/typed.js";
import type { Terms } from "../variants/board.js";
import { type Variant, variantOf } from "../variants/variant.js";
import { readDifficulty } from "./difficulty.js";
import { type GuessingModeName, MODES, type Mode, type ModeName } from "./modes.js";
import { chosenLine, type OptionName, type Options, ORIGIN_OPTIONS } from "./options.js";

/** Where the number is to come from. */
export type OriginChoice =
  | { readonly kind: "random" | "devious" }
  | { readonly kind: "number" | "two-player"; readonly number: number; readonly lie?: number }
  | { readonly kind: "seed"; readonly seed: string }
  | { readonly kind: "daily"; readonly puzzle: string };

export interface Setup extends Terms {
  readonly mode: GuessingModeName;
  /** "ask" is for two players, the first of whom has yet to type the number. */
  readonly origin: OriginChoice | { readonly kind: "ask" };
  readonly coach: boolean;
  /** Undefined leaves the number line to the front end's default. */
  readonly line: boolean | undefined;
  readonly save: boolean;
}

/** A set-up as unchecked text, from a link or from the form on the Games screen. */
export interface Link {
  readonly mode: ModeName;
  readonly options: Options;
  /** Which round of its seed is meant, if not the first. */
  readonly round?: number;
  /** A pupil's link into a lesson, which has no advice in round 1 and the coach in round 2. */
  readonly isClass?: boolean;
}

export type OptionProblem = { readonly option: OptionName } & (
  | { readonly cause: "number"; readonly typed: string; readonly refusal: Refusal }
  | {
      readonly cause: "unclear-difficulty" | "not-a-step" | "not-a-date" | "future-date";
      readonly typed: string;
    }
  | {
      readonly cause: "min-above-max";
      readonly range: Range;
      readonly step?: Step;
      readonly unset?: OptionName;
    }
  | { readonly cause: "two-origins" | "two-ranges" | "needs"; readonly other: OptionName }
  | { readonly cause: "too-many-for-liar"; readonly count: number }
  | { readonly cause: "seed-length" }
);

type Read<Value> = Checked<Value, OptionProblem>;

export function readSetup(mode: GuessingModeName, options: Options, today: string): Read<Setup> {
  const coach = options.coach !== undefined;
  const line = chosenLine(options) ?? (coach || undefined);
  const common = { mode, coach, line, save: options["no-save"] === undefined };

  if (mode === "daily") {
    const date = readDate(options.date?.trim() ?? today, today);
    if (!date.ok) return date;
    const puzzle = date.value;
    const variant = readVariant(MODES.daily, options);
    const rules = dailyRules({ date: puzzle, variant });
    return accept({ ...common, rules, variant, origin: { kind: "daily", puzzle } });
  }
  const terms = readTerms(MODES[mode], options);
  if (!terms.ok) return terms;
  const origin = readOrigin(options, terms.value);
  if (!origin.ok) return origin;
  const { rules, variant } = terms.value;
  const limit = rules.limit ?? variant.defaultLimit(rules);
  return accept({ ...common, ...terms.value, rules: { ...rules, limit }, origin: origin.value });
}

/** Parses any mode's options. Reverse needs no `origin`, since the player picks the number. */
export function readMode(mode: ModeName, options: Options, today: string): Read<Terms | Setup> {
  return mode === "reverse" ? readTerms(MODES.reverse, options) : readSetup(mode, options, today);
}

export function readTerms(mode: Pick<Mode, "rules" | "liar">, options: Options): Read<Terms> {
  const typed = options.step;
  const step = typed === undefined ? undefined : readStep(typed);
  if (typed !== undefined && !step) return refuse({ cause: "not-a-step", option: "step", typed });
  if (step && options.difficulty !== undefined)
    return refuse({ cause: "two-ranges", option: "step", other: "difficulty" });
  const rules = readRules(
    step ? { ...mode.rules, min: 0, max: step.parts } : mode.rules,
    options,
    step,
  );
  if (!rules.ok) return rules;
  const variant = readVariant(mode, options);
  if (size(rules.value) > variant.maxNumbers) {
    const option = (["max", "min"] as const).find((end) => options[end] !== undefined) ?? "step";
    return refuse({ cause: "too-many-for-liar", option, count: size(rules.value) });
  }
  return accept({ rules: rules.value, variant, step });
}

function readVariant(mode: Pick<Mode, "liar">, options: Options): Variant {
  return variantOf(mode.liar ?? options.liar !== undefined);
}

function readRules(defaults: Rules, options: Options, step?: Step): Read<Rules> {
  let rules = defaults;
  if (options.difficulty !== undefined) {
    const typed = options.difficulty;
    const difficulty = readDifficulty(typed);
    if (!difficulty) return refuse({ cause: "unclear-difficulty", option: "difficulty", typed });
    rules = { ...rules, ...difficulty.range };
  }
  for (const option of ["min", "max", "limit"] as const) {
    const typed = options[option];
    if (typed === undefined) continue;
    const number =
      option === "limit"
        ? readOption(option, typed, ALLOWED_LIMITS)
        : readOption(option, typed, WIDEST_RANGE, step);
    if (!number.ok) return number;
    rules = { ...rules, [option]: number.value };
  }
  if (rules.min <= rules.max) return accept(rules);
  const unset = (["min", "max"] as const).find((end) => options[end] === undefined);
  const option = unset === "min" ? "max" : "min";
  return refuse({ cause: "min-above-max", option, range: rules, step, unset });
}

function readOption(option: OptionName, typed: string, allowed: Range, step?: Step): Read<number> {
  const number = readNumber(typed, allowed, step);
  return number.ok ? number : refuse({ cause: "number", option, typed, refusal: number });
}

export function readOrigin(options: Options, terms: Terms): Read<Setup["origin"]> {
  const { rules, step } = terms;
  const { liar } = terms.variant;
  if (options.lie !== undefined && (!liar || options.number === undefined)) {
    return refuse({ cause: "needs", option: "lie", other: liar ? "number" : "liar" });
  }
  const [option, other] = ORIGIN_OPTIONS.filter((name) => options[name] !== undefined);
  if (!option) return accept({ kind: "random" });
  if (other) return refuse({ cause: "two-origins", option, other });
  const typed = options[option] ?? "";
  switch (option) {
    case "devious":
      return accept({ kind: "devious" });
    case "two-player":
      return accept({ kind: "ask" });
    case "number": {
      const number = readOption(option, typed, rules, step);
      if (!number.ok) return number;
      if (options.lie === undefined) return accept({ kind: "number", number: number.value });
      const lie = readOption("lie", options.lie, { min: 0, max: MAX_GUESSES });
      return lie.ok ? accept({ kind: "number", number: number.value, lie: lie.value }) : lie;
    }
    case "seed": {
      const seed = typed.trim();
      if (seed === "" || isTooLong(seed)) return refuse({ cause: "seed-length", option });
      return accept({ kind: "seed", seed });
    }
  }
}

function readDate(typed: string, today: string): Read<string> {
  if (!isDate(typed)) return refuse({ cause: "not-a-date", option: "date", typed });
  // Tomorrow is allowed because a friend may be a time zone ahead.
  if (dayNumber(typed) <= dayNumber(today) + 1) return accept(typed);
  return refuse({ cause: "future-date", option: "date", typed });
}

/**
 * The set-up for round `roundNumber`. A fixed number applies to round 1 only, and the seed "friday"
 * becomes "friday/2" in round 2.
 */
export function setupForRound(setup: Setup, roundNumber: number): Setup {
  const { origin } = setup;
  if (roundNumber === 1) return setup;
  if (origin.kind === "number") return { ...setup, origin: { kind: "random" } };
  if (origin.kind !== "seed") return setup;
  return { ...setup, origin: { kind: "seed", seed: `${origin.seed}/${roundNumber}` } };
}

/** The mode and options for a coached game with a daily's range and limit, but a new number. */
export function practiceLinkFor({ rules, variant }: Terms): {
  mode: GuessingModeName;
  options: Options;
} {
  const [min, max, limit] = [rules.min, rules.max, rules.limit].map(String);
  return { mode: variant.mode, options: { min, max, limit, coach: "" } };
}
