// A link sets up a game in the command's own words: #game=classic&seed=friday&coach.

import { accept, type Checked, refuse } from "../../core/game/checked.js";
import { isMode, MODES, type ModeName } from "../../core/modes/modes.js";
import { OPTION_KINDS, type OptionName, type Options } from "../../core/modes/options.js";
import type { Round } from "../../core/modes/round.js";
import { puzzleOf, seedOf } from "../../core/modes/round.js";
import { PLAIN, stepText } from "../../core/numbers/write.js";

export interface Link {
  readonly mode: ModeName;
  readonly options: Options;
}

export const STANDARD_LINK: Link = { mode: "magic", options: {} };

export function dailyLink(liar = false): Link {
  return { mode: "daily", options: liar ? { liar: "" } : {} };
}

/** The page draws the line in every game, so it can be hidden in every game. */
export function optionsOf(mode: ModeName): readonly OptionName[] {
  return [...MODES[mode].options, "no-line"];
}

export type LinkProblem =
  | { readonly cause: "escape" }
  | {
      readonly cause: "unknown-mode" | "unknown-option" | "flag-with-value";
      readonly word: string;
    };

/** Checks the words. Their values are checked when the game is set up. */
export function readLink(hash: string): Checked<Link, LinkProblem> {
  try {
    decodeURIComponent(hash);
  } catch {
    return refuse({ cause: "escape" });
  }
  const { game: mode = "magic", ...options } = Object.fromEntries(
    new URLSearchParams(hash.slice(1)),
  );
  if (!isMode(mode)) return refuse({ cause: "unknown-mode", word: mode });
  for (const [word, value] of Object.entries(options)) {
    const option = optionsOf(mode).find((name) => name === word);
    if (!option) return refuse({ cause: "unknown-option", word });
    if (OPTION_KINDS[option] === "flag" && value !== "")
      return refuse({ cause: "flag-with-value", word });
  }
  return accept({ mode, options });
}

export function toHash({ mode, options }: Link): string {
  const given = Object.entries({ game: mode, ...options }).filter(
    ([, value]) => value !== undefined,
  );
  return `#${new URLSearchParams(given)}`.replace(/=(?=&|$)/g, "");
}

/** A link to this very round. One with no seed cannot be shared without giving its number away. */
export function challengeLink(round: Round): Link | undefined {
  const { mode, game, step } = round;
  const [puzzle, seed] = [puzzleOf(round), seedOf(round)];
  if (puzzle) return { mode, options: { date: puzzle, liar: round.liar ? "" : undefined } };
  if (!seed) return undefined;
  const [min, max] = [game.rules.min, game.rules.max].map(PLAIN.on(step).number);
  const limit = game.rules.limit?.toString();
  return { mode, options: { step: step && stepText(step), min, max, limit, seed } };
}
