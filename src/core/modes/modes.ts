// The table of modes. The commands, their help, links and the page's cards all follow from it.
import { sameRange } from "../game/range.js";
import type { Game, Range, Rules } from "../game/types.js";
import type { Formatter } from "../numbers/format.js";
import type { Variant } from "../variants/variant.js";
import { STANDARD } from "./difficulty.js";
import { type OptionName, ORIGIN_OPTIONS } from "./options.js";

export interface Mode {
  readonly title: string;
  /** The mode's line in `--help`, and the few words on its card on the page. */
  readonly summary: string;
  readonly card: string;
  readonly options: readonly OptionName[];
  readonly rules: Rules;
  /** True if the host may always lie once. Other modes need the `liar` option for that. */
  readonly liar?: boolean;
}

/** A mode in which the player guesses. */
export interface GuessingMode extends Mode {
  readonly wording: ModeWords;
  /** Whether a terminal shows the number line by default. */
  readonly showsLine: boolean;
  /** Whether a terminal asks "Play again?". */
  readonly repeats: boolean;
}

/** Scripts match these texts, so they must not change. */
export interface ModeWords {
  readonly opening: (range: Range, format: Formatter) => string;
  /** If set, the first prompt replaces `opening`, and each answer shares the next prompt's line. */
  readonly openingPrompt?: (range: Range, format: Formatter) => string;
  readonly prompt: (game: Game, format: Formatter) => string;
  readonly higher: string;
  readonly lower: string;
  readonly win: (guesses: number, format: Formatter) => string;
  readonly reveal: (number: number, format: Formatter) => string;
  /** Whether an empty line follows each answer. */
  readonly isSpaced?: boolean;
  readonly saysOutOfGuesses?: boolean;
}

const COMMON_OPTIONS: readonly OptionName[] = [
  "min",
  "max",
  "limit",
  ...ORIGIN_OPTIONS,
  "coach",
  "line",
  "no-line",
  "no-save",
];

const between = ({ min, max }: Range, format: Formatter): string =>
  `between ${format.number(min)} and ${format.number(max)}`;

const magic: GuessingMode = {
  title: "Magic",
  summary: "choose a difficulty; no limit (the default)",
  card: "No limit",
  options: ["difficulty", "step", ...COMMON_OPTIONS],
  rules: { min: 1, max: 100, canGiveUp: true },
  showsLine: true,
  repeats: true,
  wording: {
    opening: (range, format) => `Find the magic number ${between(range, format)}.`,
    prompt: ({ rules, turns }, format) =>
      rules.limit
        ? `Your guess (${format.count(turns.length + 1)} of ${format.count(rules.limit)}): `
        : "Your guess: ",
    higher: "Too low.",
    lower: "Too high.",
    win: (guesses, format) => `You found the magic number in ${format.count(guesses, "turn")}!`,
    reveal: (number, format) => `The magic number was ${format.number(number)}.`,
    saysOutOfGuesses: true,
  },
};

const classic: GuessingMode = {
  title: "Classic",
  summary: "1 to 1000, in ten guesses",
  card: "1–1000, ten guesses",
  options: COMMON_OPTIONS,
  rules: { min: 1, max: 1000, limit: 10, canGiveUp: false },
  showsLine: false,
  repeats: false,
  wording: {
    opening: (range, format) => `Guess my number, an integer ${between(range, format)} inclusive.`,
    openingPrompt: (range, format) =>
      `Guess my number, an integer ${between(range, format)} inclusive: `,
    prompt: () => "Guess my number again: ",
    higher: "Higher.",
    lower: "Lower.",
    win: () => "You guessed my number!",
    reveal: (number, format) => `My number was ${format.number(number)}.`,
  },
};

const secret: GuessingMode = {
  title: "Secret",
  summary: "1 to 100, with no limit",
  card: "1–100, no limit",
  options: COMMON_OPTIONS,
  rules: { min: 1, max: 100, canGiveUp: false },
  showsLine: false,
  repeats: false,
  wording: {
    opening: (range, format) => `Guess my secret number ${between(range, format)}.`,
    prompt: () => "Guess: ",
    higher: "You are too low",
    lower: "You are too high",
    win: (guesses, format) => `Correct!  It took you a total of ${format.guesses(guesses)}!`,
    reveal: classic.wording.reveal,
    isSpaced: true,
  },
};

/** The date decides the range and the limit: see daily/puzzle.ts. */
const daily: GuessingMode = {
  ...magic,
  title: "Daily",
  summary: "today's puzzle, the same for everyone",
  options: ["date", "liar", "line", "no-line"],
  repeats: false,
};

/** The default limit is the worst case of the range: see `defaultLimit` in variants/variant.ts. */
const liar: GuessingMode = {
  ...magic,
  title: "Liar",
  summary: "1 to 100, and one answer may be a lie",
  card: "I may lie once",
  options: ["step", ...COMMON_OPTIONS.filter((option) => option !== "two-player"), "lie"],
  liar: true,
};

const reverse: Mode = {
  title: "Reverse",
  summary: "you think of a number, and I find it",
  card: "You think, I guess",
  options: ["step", "min", "max", "liar"],
  rules: { min: 1, max: 100 },
};

export const GUESSING_MODES = { magic, classic, secret, daily, liar };
export const MODES = { ...GUESSING_MODES, reverse };

export type GuessingModeName = keyof typeof GUESSING_MODES;
export type ModeName = keyof typeof MODES;

export function isMode(word: string): word is ModeName {
  return Object.hasOwn(MODES, word);
}

/** The value of the option `liar` that gives this variant. The mode `liar` needs no option. */
export function liarOption(mode: ModeName, variant: Variant): "" | undefined {
  return variant.liar && !MODES[mode].liar ? "" : undefined;
}

/** A difficulty replaces the range, so a mode with a range of its own does not ask for one. */
export function hasMenu({ options, rules }: Mode): boolean {
  return options.includes("difficulty") && sameRange(rules, STANDARD.range);
}

export const MODE_NAMES: readonly ModeName[] = Object.keys(MODES).filter(isMode);
