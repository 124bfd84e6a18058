import type { Range } from "../game/vocabulary.js";

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function guessCount(count: number): string {
  return plural(count, "guess", "guesses");
}

/** Thousands separators by hand, because loading Intl slows every start by half. */
export function withCommas(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1–100", or "-20 to 20", where a dash would read as another minus. */
export function rangeText({ min, max }: Range): string {
  if (min === max) return String(min);
  return min < 0 ? `${min} to ${max}` : `${min}–${max}`;
}

export function rounded(number: number, places = 1): number {
  return Number(number.toFixed(places));
}

/** Never rounds a mere chance to "0%" or "100%". */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return "under 1%";
  if (share >= 0.995 && share < 1) return "over 99%";
  return `${Math.round(share * 100)}%`;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: \p{Cc} says the same, but slows each start
const CONTROLS = /[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/** Spells out, as JSON does, the characters that could steer a terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Somebody's text, made short and safe enough to show in a message. */
export function quoted(text: string): string {
  return `"${printable(text.length > 40 ? `${text.slice(0, 40)}…` : text)}"`;
}
