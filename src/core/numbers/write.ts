// The one place that writes a number for people.
import type { Range } from "../game/vocabulary.js";

/** Every sentence and picture takes one of these, so each front end decides how numbers look. */
export interface Writer {
  /** A number on the line. */
  readonly number: (number: number) => string;
  /** "1–100", or "-20 to 20", where a dash would read as another minus. */
  readonly range: (range: Range) => string;
  /** How many of something, bare or with its noun: "7", "7 games". */
  readonly count: (count: number, one?: string, many?: string) => string;
  readonly guesses: (count: number) => string;
}

export interface Notation {
  /** Numbers this large get thousands separators. */
  readonly groupsFrom: number;
}

export function writer({ groupsFrom }: Notation): Writer {
  const number = (whole: number): string =>
    Math.abs(whole) >= groupsFrom ? withCommas(whole) : String(whole);
  const count = (amount: number, one = "", many = one && `${one}s`): string =>
    `${number(amount)} ${amount === 1 ? one : many}`.trimEnd();
  return {
    number,
    range: ({ min, max }) =>
      min === max ? number(min) : `${number(min)}${min < 0 ? " to " : "–"}${number(max)}`,
    count,
    guesses: (amount) => count(amount, "guess", "guesses"),
  };
}

/** The terminal's, since scripts read its numbers. */
export const PLAIN: Writer = writer({ groupsFrom: Infinity });
/** For menus and limits, which only people read. */
export const GROUPED: Writer = writer({ groupsFrom: 1000 });

/** The characters that the range's longest number takes. */
export function longestLabel({ min, max }: Range, write: Writer): number {
  return Math.max(write.number(min).length, write.number(max).length);
}

export function rounded(figure: number, places = 1): number {
  return Number(figure.toFixed(places));
}

/** A mean, a cost or luck, with no trailing zeros: "5.8". */
export function figure(value: number, places = 2): string {
  return String(rounded(value, places));
}

/** The same for a column, where every figure has two places: "0.50". */
export function columnFigure(value: number): string {
  return rounded(value, 2).toFixed(2);
}

/** Never rounds a mere chance to "0%" or "100%". */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return "under 1%";
  if (share >= 0.995 && share < 1) return "over 99%";
  return `${Math.round(share * 100)}%`;
}

/** By hand, because loading Intl slows every start by half. */
function withCommas(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ",");
}
