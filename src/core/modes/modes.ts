// The table of modes. The commands, their help, links and the page's cards all follow from it.
import { sameRange } from "../game/range.js";
import type { Game, Range, Rules } from "../game/vocabulary.js";
import type { Writer } from "../numbers/write.js";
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
  /** Whether its host may lie once. Other modes get that from the option `liar`. */
  readonly liar?: boolean;
}

/** A mode in which the player guesses. */
export interface GuessingMode extends Mode {
  readonly wording: Wording;
  /** Whether a terminal shows the number line without being asked. */
  readonly showsLine: boolean;
  /** Whether a terminal asks "Play again?". */
  readonly repeats: boolean;
}

/** Scripts match these texts, so they must not change. */
export interface Wording {
  readonly opening: (range: Range, write: Writer) => string;
  /** If set, this is both opening and first prompt, and each answer starts the next prompt. */
  readonly openingPrompt?: (range: Range, write: Writer) => string;
  readonly prompt: (game: Game, write: Writer) => string;
  readonly higher: string;
  readonly lower: string;
  readonly win: (guesses: number, write: Writer) => string;
  readonly reveal: (number: number, write: Writer) => string;
  /** Whether an empty line follows each answer. */
  readonly isSpaced?: boolean;
  readonly saysOutOfGuesses?: boolean;
}

const USUAL_OPTIONS: readonly OptionName[] = [
  "min",
  "max",
  "limit",
  ...ORIGIN_OPTIONS,
  "coach",
  "line",
  "no-line",
  "no-save",
];

const between = ({ min, max }: Range, write: Writer): string =>
  `between ${write.number(min)} and ${write.number(max)}`;

const magic: GuessingMode = {
  title: "Magic",
  summary: "choose a difficulty; no limit (the default)",
  card: "No limit",
  options: ["difficulty", "step", ...USUAL_OPTIONS],
  rules: { min: 1, max: 100, canGiveUp: true },
  showsLine: true,
  repeats: true,
  wording: {
    opening: (range, write) => `Find the magic number ${between(range, write)}.`,
    prompt: ({ rules, turns }, write) =>
      rules.limit
        ? `Your guess (${write.count(turns.length + 1)} of ${write.count(rules.limit)}): `
        : "Your guess: ",
    higher: "Too low.",
    lower: "Too high.",
    win: (guesses, write) => `You found the magic number in ${write.count(guesses, "turn")}!`,
    reveal: (number, write) => `The magic number was ${write.number(number)}.`,
    saysOutOfGuesses: true,
  },
};

const classic: GuessingMode = {
  title: "Classic",
  summary: "1 to 1000, in ten guesses",
  card: "1–1000, ten guesses",
  options: USUAL_OPTIONS,
  rules: { min: 1, max: 1000, limit: 10, canGiveUp: false },
  showsLine: false,
  repeats: false,
  wording: {
    opening: (range, write) => `Guess my number, an integer ${between(range, write)} inclusive.`,
    openingPrompt: (range, write) =>
      `Guess my number, an integer ${between(range, write)} inclusive: `,
    prompt: () => "Guess my number again: ",
    higher: "Higher.",
    lower: "Lower.",
    win: () => "You guessed my number!",
    reveal: (number, write) => `My number was ${write.number(number)}.`,
  },
};

const secret: GuessingMode = {
  title: "Secret",
  summary: "1 to 100, with no limit",
  card: "1–100, no limit",
  options: USUAL_OPTIONS,
  rules: { min: 1, max: 100, canGiveUp: false },
  showsLine: false,
  repeats: false,
  wording: {
    opening: (range, write) => `Guess my secret number ${between(range, write)}.`,
    prompt: () => "Guess: ",
    higher: "You are too low",
    lower: "You are too high",
    win: (guesses, write) => `Correct!  It took you a total of ${write.guesses(guesses)}!`,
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

/** The default limit is the worst case of the range: see `usualLimit` in variants/variant.ts. */
const liar: GuessingMode = {
  ...magic,
  title: "Liar",
  summary: "1 to 100, and one answer may be a lie",
  card: "I may lie once",
  options: ["step", ...USUAL_OPTIONS.filter((option) => option !== "two-player"), "lie"],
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
