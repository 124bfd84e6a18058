// A link sets up a game with the command line's option names: #game=classic&seed=friday&coach.

import { accept, type Checked, refuse } from "../../core/game/checked.js";
import type { Range } from "../../core/game/types.js";
import { isMode, liarOption, MODES, type ModeName } from "../../core/modes/modes.js";
import {
  lastOfEach,
  OPTION_KINDS,
  type OptionName,
  type Options,
} from "../../core/modes/options.js";
import { type Link, type OptionProblem, readMode, type Setup } from "../../core/modes/setup.js";
import { PLAIN } from "../../core/numbers/format.js";
import { readNumber } from "../../core/numbers/read.js";
import { linkTo } from "../../core/round/link.js";
import type { Round } from "../../core/round/round.js";
import type { Terms } from "../../core/variants/board.js";
import { TRUTHFUL, type Variant } from "../../core/variants/variant.js";
import { hideNumber, revealNumber } from "./hidden-number.js";

export const STANDARD_LINK: Link = { mode: "magic", options: {} };

export function dailyLink(variant: Variant = TRUTHFUL, date?: string): Link {
  return { mode: "daily", options: { date, liar: liarOption("daily", variant) } };
}

/** On the page, every game has a number line to hide, and reverse can be kept from being resumed. */
export function optionsOf(mode: ModeName): readonly OptionName[] {
  return [...MODES[mode].options, "no-line", ...(mode === "reverse" ? ["no-save" as const] : [])];
}

export type LinkProblem =
  | { readonly cause: "escape" | "code" | "round" | "class" }
  | {
      readonly cause: "unknown-mode" | "unknown-option" | "flag-with-value";
      readonly word: string;
    };

/** Checks the names of the game and its options. Their values are checked when the game begins. */
export function readLink(received: string): Checked<Link, LinkProblem> {
  const hash = withoutMailRewrites(received);
  try {
    decodeURIComponent(hash);
  } catch {
    return refuse({ cause: "escape" });
  }
  const {
    game: mode = "magic",
    code,
    round,
    class: inClass,
    ...options
  } = lastOfEach(new URLSearchParams(hash.slice(1)));
  if (!isMode(mode)) return refuse({ cause: "unknown-mode", word: mode });
  if (code !== undefined) {
    const number = revealNumber(code.toLowerCase());
    if (!number) return refuse({ cause: "code" });
    options.number = number;
  }
  for (const [word, value] of Object.entries(options)) {
    const option = optionsOf(mode).find((name) => name === word);
    if (!option) return refuse({ cause: "unknown-option", word });
    if (OPTION_KINDS[option] === "flag" && value !== "")
      return refuse({ cause: "flag-with-value", word });
  }
  if (inClass !== undefined && (inClass || options.seed === undefined))
    return refuse({ cause: "class" });
  const link = inClass === undefined ? { mode, options } : { mode, options, isClass: true };
  if (round === undefined) return accept(link);
  const number = readNumber(round, ROUNDS);
  if (!number.ok || options.seed === undefined) return refuse({ cause: "round" });
  return accept({ ...link, round: number.value });
}

const ROUNDS: Range = { min: 1, max: 1e9 };

/** Undoes what mail and chat apps do to links: escaping ampersands, and adding trackers. */
function withoutMailRewrites(hash: string): string {
  return hash.replace(/&(amp;)+/gi, "&").replace(/[?&](utm_\w+|fbclid|gclid)=[^&]*/g, "");
}

export function toHash({ mode, options, isClass }: Link): string {
  return hashOf({ game: mode, ...options, class: isClass ? "" : undefined });
}

/** The hash of a link for other people. Defaults are left out, and a set number is encoded. */
export function toSharedHash(link: Link, today: string): string {
  const { mode } = link;
  const read = (options: Options): Checked<Terms | Setup, OptionProblem> =>
    readMode(mode, options, today);
  const whole = read(link.options);
  let { options } = link;
  for (const option of ["difficulty", "min", "max", "limit"] as const) {
    const without = { ...options, [option]: undefined };
    if (JSON.stringify(read(without)) === JSON.stringify(whole)) options = without;
  }
  const origin = whole.ok && "origin" in whole.value ? whole.value.origin : undefined;
  const code =
    whole.ok && origin?.kind === "number"
      ? hideNumber(PLAIN.on(whole.value.step).number(origin.number))
      : undefined;
  const round = link.round?.toString();
  const game = mode === "magic" ? undefined : mode;
  const others = { code, round, class: link.isClass ? "" : undefined };
  // The hash is never empty, or a tab that is already open would go on with its own game.
  return hashOf({ game, ...options, number: undefined, ...others }) || hashOf({ game: mode });
}

/** A key that two links share if they set up the same game, with or without the number line. */
export function settingsKey({ mode, options }: Link, today: string): string {
  const withoutLine = { ...options, line: undefined, "no-line": undefined };
  return JSON.stringify([mode, readMode(mode, withoutLine, today)]);
}

function hashOf(words: Readonly<Record<string, string | undefined>>): string {
  const given = Object.entries(words).flatMap(([word, value]) =>
    value === undefined ? [] : [[word, value]],
  );
  const query = `${new URLSearchParams(given)}`.replace(/=(?=&|$)/g, "").replaceAll("%2F", "/");
  return query && `#${query.replace(/[^a-z\d]$/i, escaped)}`;
}

/** Escapes a link's last character, which a mail program would take for punctuation and drop. */
function escaped(mark: string): string {
  return mark === "+" ? "%20" : `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
}

/** A round with no seed cannot be shared without giving its number away. */
export function challengeLink(round: Round, roundNumber = 1): Link | undefined {
  const link = linkTo(round, roundNumber);
  return link.mode === "daily" || link.options.seed !== undefined ? link : undefined;
}
