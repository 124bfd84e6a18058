// A link sets up a game in the command's own words: #game=classic&seed=friday&coach.

import { accept, type Result, refuse } from "../../core/game/vocabulary.js";
import type { Round } from "../../core/modes/round.js";
import { type Mode, OPTIONS_OF, type OptionName, type Options } from "../../core/modes/setup.js";
import { quoted } from "../../core/text/text.js";

export interface Link {
  readonly mode: Mode;
  readonly options: Options;
}

export const STANDARD_LINK: Link = { mode: "magic", options: {} };
export const DAILY_LINK: Link = { mode: "daily", options: {} };

const FLAGS: readonly string[] = [
  "devious",
  "two-player",
  "coach",
  "line",
  "no-line",
  "no-save",
] satisfies OptionName[];

/** The page draws the line in every game, so it can be hidden in every game. */
export function optionsOf(mode: Mode): readonly OptionName[] {
  return [...OPTIONS_OF[mode], "no-line"];
}

/** Checks the words. Their values are checked when the game is set up. */
export function readLink(hash: string): Result<Link> {
  try {
    decodeURIComponent(hash);
  } catch {
    return refuse("escape", "It has a % that stands for no character.");
  }
  const { game = "magic", ...options } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  if (!isMode(game)) return refuse("game", `There is no game called ${quoted(game)}.`);
  const taken: readonly string[] = optionsOf(game);
  for (const [name, value] of Object.entries(options)) {
    if (!taken.includes(name)) return refuse("option", `${game} has no option ${quoted(name)}.`);
    if (FLAGS.includes(name) && value !== "") return refuse("flag", `${name} takes no value.`);
  }
  return accept({ mode: game, options });
}

export function toHash({ mode, options }: Link): string {
  const given = Object.entries({ game: mode, ...options }).filter(
    ([, value]) => value !== undefined,
  );
  return `#${new URLSearchParams(given)}`.replace(/=(?=&|$)/g, "");
}

export function toAddress(link: Link): string {
  return pageAddress() + toHash(link);
}

/** Takes the link out of the address bar, which may be on a projector. */
export function takeHash(): string {
  const { hash } = location;
  if (hash) history.replaceState(null, "", pageAddress());
  return hash;
}

function pageAddress(): string {
  return location.href.replace(/#.*/s, "");
}

/** A link to this very round. One with no seed cannot be shared without giving its number away. */
export function challengeLink({ name, puzzle, seed, game }: Round): Link | undefined {
  if (puzzle) return { mode: name, options: { date: puzzle } };
  if (!seed) return undefined;
  const { min, max, limit } = game.rules;
  return { mode: name, options: { min: `${min}`, max: `${max}`, limit: limit?.toString(), seed } };
}

function isMode(word: string): word is Mode {
  return Object.hasOwn(OPTIONS_OF, word);
}
