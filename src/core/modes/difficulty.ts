import type { Range } from "../game/vocabulary.js";
import { parseInteger, parseWord } from "../numbers/read.js";

export interface Difficulty {
  readonly name: string;
  readonly range: Range;
}

export const STANDARD: Difficulty = { name: "standard", range: { min: 1, max: 100 } };

export const DIFFICULTIES: readonly Difficulty[] = [
  { name: "easy", range: { min: 1, max: 10 } },
  STANDARD,
  { name: "hard", range: { min: 1, max: 1000 } },
  { name: "expert", range: { min: 1, max: 10_000 } },
];

/** Takes the place in the menu, the name, or a start that only one name has. */
export function parseDifficulty(typed: string): Difficulty | undefined {
  const place = parseInteger(typed);
  if (place.ok) return DIFFICULTIES[place.value - 1];
  const matches = DIFFICULTIES.filter(({ name }) => name.startsWith(parseWord(typed)));
  return matches.length === 1 ? matches[0] : undefined;
}
