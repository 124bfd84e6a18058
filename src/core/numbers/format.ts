// Every number that a person reads is formatted here.

import type { Range } from "../game/types.js";
import type { Step } from "./step.js";

/** Messages take a formatter, so that each front end decides how numbers look. */
export interface Formatter {
  /** Formats a guess or a secret number. */
  readonly number: (number: number) => string;
  /** "1–100", or "-20 to 20", where a dash would read as another minus. */
  readonly range: (range: Range) => string;
  /** "1–49, 76–100". */
  readonly ranges: (ranges: readonly Range[]) => string;
  /** How many of something, bare or with its noun: "7", "7 games". */
  readonly count: (count: number, one?: string, many?: string) => string;
  readonly guesses: (count: number) => string;
  /** Returns a formatter for decimals or fractions: with a step of 0.1, it writes 7 as "0.7". */
  readonly on: (step: Step | undefined) => Formatter;
}

export interface Notation {
  /** Numbers of at least this size get thousands separators. */
  readonly groupsFrom: number;
  /** Whether to write "1/8 to 3/8", since a child may read the dash in "1/8–3/8" as a minus. */
  readonly spellsOutFractionRanges?: boolean;
  readonly step?: Step;
}

export function createFormatter(notation: Notation): Formatter {
  const { groupsFrom, spellsOutFractionRanges, step } = notation;
  const whole = (integer: number, separator = ","): string =>
    Math.abs(integer) >= groupsFrom ? groupDigits(integer, separator) : String(integer);
  // With a step, a comma could be a decimal mark, so a narrow space groups the digits.
  const number = (steps: number): string =>
    step ? formatSteps(steps, step, (integer) => whole(integer, "\u202f")) : whole(steps);
  const count = (amount: number, one = "", many = one && `${one}s`): string =>
    `${whole(amount)} ${amount === 1 ? one : many}`.trimEnd();
  const range = ({ min, max }: Range): string => {
    const ends = [min, max].map(number);
    const usesWord = min < 0 || (spellsOutFractionRanges && ends.some((end) => end.includes("/")));
    return min === max ? number(min) : ends.join(usesWord ? " to " : "–");
  };
  return {
    number,
    range,
    ranges: (ranges) => ranges.map(range).join(", "),
    count,
    guesses: (amount) => count(amount, "guess", "guesses"),
    on: (other) => createFormatter({ ...notation, step: other }),
  };
}

/** Writes a number in its step's style: "0.50" on hundredths, "4/8" or "1 3/8" on eighths. */
function formatSteps(
  steps: number,
  { parts, places }: Step,
  whole: (integer: number) => string,
): string {
  const sign = steps < 0 ? "-" : "";
  const rest = Math.abs(steps) % parts;
  const wholes = (Math.abs(steps) - rest) / parts;
  if (places !== undefined) {
    const decimals = (BigInt(rest) * 10n ** BigInt(places)) / BigInt(parts);
    return `${sign}${whole(wholes)}.${String(decimals).padStart(places, "0")}`;
  }
  if (rest === 0) return sign + whole(wholes);
  return `${sign}${wholes > 0 ? `${whole(wholes)} ` : ""}${rest}/${parts}`;
}

/** The step in the form that `--step` accepts. */
export function stepText(step: Step): string {
  return formatSteps(1, step, String);
}

/** The terminal's formatter has no thousands separators, since scripts read its numbers. */
export const PLAIN: Formatter = createFormatter({ groupsFrom: Infinity });
/** This formatter is for menus and limits, which only people read. */
export const GROUPED: Formatter = createFormatter({ groupsFrom: 1000 });

/** The characters that the range's longest number takes. */
export function longestLabel({ min, max }: Range, format: Formatter): number {
  // With fractions an end can be short, such as "3", while its neighbour "2 7/8" is long.
  const ends = min < max ? [min, min + 1, max - 1, max] : [min];
  return Math.max(...ends.map((number) => format.number(number).length));
}

export function rounded(figure: number, places = 1): number {
  return Number(figure.toFixed(places));
}

/** A mean, a cost or luck, with no trailing zeros: "5.8". */
export function figure(value: number, places = 2): string {
  return String(rounded(value, places));
}

/** A figure for a column, always with two decimal places: "0.50". */
export function columnFigure(value: number): string {
  return rounded(value, 2).toFixed(2);
}

/** Only exactly 0 and 1 are shown as "0%" and "100%". */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return "under 1%";
  if (share >= 0.995 && share < 1) return "over 99%";
  return `${Math.round(share * 100)}%`;
}

/** Groups digits without Intl, because loading Intl makes every start take half as long again. */
function groupDigits(whole: number, separator: string): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, separator);
}
