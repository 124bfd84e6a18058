// Turns options, from the command line or from a link, into a set-up that can be played.
import { accept, type Checked, refuse } from "../game/checked.js";
import { ALLOWED_LIMITS } from "../game/game.js";
import { WIDEST_RANGE } from "../game/range.js";
import type { Range, Rules } from "../game/vocabulary.js";
import { type Refusal, readNumber } from "../numbers/read.js";
import { isTooLong } from "../text/typed.js";
import { dayNumber, isDate } from "./calendar.js";
import { dailyRules } from "./daily.js";
import { readDifficulty } from "./difficulty.js";
import { type GuessingModeName, MODES } from "./modes.js";
import { chosenLine, type OptionName, type Options, ORIGIN_OPTIONS } from "./options.js";

/** Where the number is to come from. */
export type OriginChoice =
  | { readonly kind: "random" | "devious" }
  | { readonly kind: "number" | "two-player"; readonly number: number }
  | { readonly kind: "seed"; readonly seed: string }
  | { readonly kind: "daily"; readonly puzzle: string };

export interface Setup {
  readonly mode: GuessingModeName;
  readonly rules: Rules;
  /** "ask" is for two players, the first of whom has yet to type the number. */
  readonly origin: OriginChoice | { readonly kind: "ask" };
  readonly coach: boolean;
  /** Undefined leaves the number line to the front end's default. */
  readonly line: boolean | undefined;
  readonly save: boolean;
}

export type OptionProblem = { readonly option: OptionName } & (
  | { readonly cause: "number"; readonly typed: string; readonly refusal: Refusal }
  | { readonly cause: "unclear-difficulty" | "not-a-date" | "future-date"; readonly typed: string }
  | { readonly cause: "min-above-max"; readonly range: Range; readonly unset?: OptionName }
  | { readonly cause: "two-origins"; readonly other: OptionName }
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
    return accept({ ...common, rules: dailyRules(puzzle), origin: { kind: "daily", puzzle } });
  }
  const rules = readRules(MODES[mode].rules, options);
  if (!rules.ok) return rules;
  const origin = readOrigin(options, rules.value);
  return origin.ok ? accept({ ...common, rules: rules.value, origin: origin.value }) : origin;
}

export function readRules(defaults: Rules, options: Options): Read<Rules> {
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
    const number = readOption(option, typed, option === "limit" ? ALLOWED_LIMITS : WIDEST_RANGE);
    if (!number.ok) return number;
    rules = { ...rules, [option]: number.value };
  }
  if (rules.min <= rules.max) return accept(rules);
  const unset = (["min", "max"] as const).find((end) => options[end] === undefined);
  const option = unset === "min" ? "max" : "min";
  return refuse({ cause: "min-above-max", option, range: rules, unset });
}

function readOption(option: OptionName, typed: string, allowed: Range): Read<number> {
  const number = readNumber(typed, allowed);
  return number.ok ? number : refuse({ cause: "number", option, typed, refusal: number });
}

function readOrigin(options: Options, range: Range): Read<Setup["origin"]> {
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
      const number = readOption(option, typed, range);
      return number.ok ? accept({ kind: "number", number: number.value }) : number;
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

/** The set-up of a later round: a given number is used once, and a seed goes on as "friday/2". */
export function setupForRound(setup: Setup, roundNumber: number): Setup {
  const { origin } = setup;
  if (roundNumber === 1) return setup;
  if (origin.kind === "number") return { ...setup, origin: { kind: "random" } };
  if (origin.kind !== "seed") return setup;
  return { ...setup, origin: { kind: "seed", seed: `${origin.seed}/${roundNumber}` } };
}
