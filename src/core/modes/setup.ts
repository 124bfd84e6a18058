// Turns options, from the command line or from a link, into a set-up that can be played.

import { ALLOWED_LIMITS } from "../game/game.js";
import { contains, WIDEST_RANGE } from "../game/range.js";
import { accept, type Range, type Result, type Rules, refuse } from "../game/vocabulary.js";
import { isTooLong, MAX_LINE_LENGTH, parseInteger } from "../numbers/read.js";
import { quoted, withCommas } from "../text/text.js";
import { dayNumber, isDate } from "./calendar.js";
import { dailyRules } from "./daily.js";
import { parseDifficulty } from "./difficulty.js";
import { GAMES, type GameName } from "./modes.js";

const RULE_OPTIONS = ["min", "max", "limit"] as const;
export const HOST_OPTIONS = ["number", "seed", "devious", "two-player"] as const;
const LINE_OPTIONS = ["line", "no-line"] as const;
const BASE_OPTIONS = [
  ...RULE_OPTIONS,
  ...HOST_OPTIONS,
  "coach",
  ...LINE_OPTIONS,
  "no-save",
] as const;

/** Which options each way to play takes. */
export const OPTIONS_OF = {
  classic: BASE_OPTIONS,
  secret: BASE_OPTIONS,
  magic: ["difficulty", ...BASE_OPTIONS],
  daily: ["date", ...LINE_OPTIONS],
  reverse: ["min", "max"],
} as const;

export type Mode = keyof typeof OPTIONS_OF;
export type OptionName = (typeof OPTIONS_OF)[Mode][number];
/** Values as they were typed. A flag without a value is the empty text. */
export type Options = { readonly [Name in OptionName]?: string };
/** How a front end names an option in a message: "--min" in the terminal. */
export type Label = (option: OptionName) => string;

export type HostChoice =
  | { readonly kind: "random" | "devious" | "two-player" }
  | { readonly kind: "number"; readonly number: number }
  | { readonly kind: "seed"; readonly seed: string }
  | { readonly kind: "daily"; readonly date: string };

export interface Setup {
  readonly name: GameName;
  readonly rules: Rules;
  readonly host: HostChoice;
  readonly coach: boolean;
  /** Undefined leaves the number line to the front end's default. */
  readonly line: boolean | undefined;
  readonly save: boolean;
}

export function readSetup(
  name: GameName,
  options: Options,
  today: string,
  label: Label,
): Result<Setup> {
  const given = (option: OptionName): boolean => options[option] !== undefined;
  const coach = given("coach");
  const line = chosenLine(options) ?? (coach || undefined);
  const common = { name, coach, line, save: !given("no-save") };

  if (name === "daily") {
    const date = readDate(options.date?.trim() ?? today, today, label);
    if (!date.ok) return date;
    const host = { kind: "daily", date: date.value } as const;
    return accept({ ...common, rules: dailyRules(date.value), host });
  }
  const rules = readRules(GAMES[name].rules, options, label);
  if (!rules.ok) return rules;
  const host = readHost(options, rules.value, label);
  return host.ok ? accept({ ...common, rules: rules.value, host: host.value }) : host;
}

/** Of `line` and `no-line`, the later wins. */
export function chosenLine(options: Options): boolean | undefined {
  const last = Object.entries(options).findLast(
    ([name, value]) => (name === "line" || name === "no-line") && value !== undefined,
  );
  return last && last[0] === "line";
}

export function readRules(defaults: Rules, options: Options, label: Label): Result<Rules> {
  let rules = defaults;
  if (options.difficulty !== undefined) {
    const difficulty = parseDifficulty(options.difficulty);
    if (!difficulty) {
      const wrong = `${label("difficulty")} ${quoted(options.difficulty)}`;
      return refuse("difficulty", `${wrong} is unclear. Choose easy, standard, hard or expert.`);
    }
    rules = { ...rules, ...difficulty.range };
  }
  for (const option of RULE_OPTIONS) {
    const typed = options[option];
    if (typed === undefined) continue;
    const number = readNumber(
      label(option),
      typed,
      option === "limit" ? ALLOWED_LIMITS : undefined,
    );
    if (!number.ok) return number;
    rules = { ...rules, [option]: number.value };
  }
  if (rules.min <= rules.max) return accept(rules);
  const problem = `${label("min")} (${rules.min}) is above ${label("max")} (${rules.max}).`;
  const unset = (["min", "max"] as const).find((end) => options[end] === undefined);
  return refuse("min", unset ? `${problem} Set ${label(unset)} too.` : problem);
}

export function readNumber(what: string, typed: string, allowed = WIDEST_RANGE): Result<number> {
  const number = parseInteger(typed);
  if (!number.ok) return refuse(number.cause, `${what} ${quoted(typed)}: ${number.message}`);
  if (contains(allowed, number.value)) return number;
  const range = `it must be from ${allowed.min} to ${allowed.max}`;
  return refuse("out-of-range", `${what} ${quoted(typed)} is out of range: ${range}.`);
}

function readHost(options: Options, range: Range, label: Label): Result<HostChoice> {
  const [kind, second] = HOST_OPTIONS.filter((option) => options[option] !== undefined);
  if (!kind) return accept({ kind: "random" });
  if (second) {
    const both = `${label(kind)} and ${label(second)}`;
    return refuse("host", `${both} cannot be used together: each decides the number.`);
  }
  const typed = options[kind] ?? "";
  if (kind === "number") {
    const number = readNumber(label(kind), typed, range);
    return number.ok ? accept({ kind, number: number.value }) : number;
  }
  if (kind !== "seed") return accept({ kind });
  const seed = typed.trim();
  if (seed !== "" && !isTooLong(seed)) return accept({ kind, seed });
  return refuse("seed", `${label(kind)} needs 1 to ${withCommas(MAX_LINE_LENGTH)} characters.`);
}

function readDate(date: string, today: string, label: Label): Result<string> {
  const wrong = `${label("date")} ${quoted(date)}`;
  if (!isDate(date)) return refuse("date", `${wrong} is not a real date written as YYYY-MM-DD.`);
  // Tomorrow is allowed because a friend may be a time zone ahead.
  if (dayNumber(date) <= dayNumber(today) + 1) return accept(date);
  return refuse("date", `${wrong} is in the future. The latest puzzle is tomorrow's.`);
}

/** The host of a later round: a fixed number is used once, and a seed goes on as "friday/2". */
export function hostForRound(host: HostChoice, roundNumber: number): HostChoice {
  if (roundNumber === 1) return host;
  if (host.kind === "seed") return { kind: "seed", seed: `${host.seed}/${roundNumber}` };
  return host.kind === "number" ? { kind: "random" } : host;
}
