import type { Range } from "../game/types.js";
import { readInteger } from "../numbers/read.js";
import { readWord } from "../text/typed.js";

export interface Difficulty {
  /** The name that `--difficulty` takes. */
  readonly name: string;
  readonly title: string;
  readonly range: Range;
}

export const STANDARD: Difficulty = {
  name: "standard",
  title: "Standard",
  range: { min: 1, max: 100 },
};

export const DIFFICULTIES: readonly Difficulty[] = [
  { name: "easy", title: "Easy", range: { min: 1, max: 10 } },
  STANDARD,
  { name: "hard", title: "Hard", range: { min: 1, max: 1000 } },
  { name: "expert", title: "Expert", range: { min: 1, max: 10_000 } },
];

/** Accepts a difficulty's number in the menu, its name, or an unambiguous prefix of its name. */
export function readDifficulty(typed: string): Difficulty | undefined {
  const choice = readInteger(typed);
  if (choice.ok) return DIFFICULTIES[choice.value - 1];
  const matches = DIFFICULTIES.filter(({ name }) => name.startsWith(readWord(typed)));
  return matches.length === 1 ? matches[0] : undefined;
}
