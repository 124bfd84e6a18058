// Compares what a hint's words say with the side that the hint was seen on.

import { contains } from "../../../core/game/range.js";
import type { Range } from "../../../core/game/types.js";
import { type Direction, type Excerpt, has, hintsOf, SIDES } from "../evidence.js";
import type { Played } from "./events.js";
import { opposite } from "./meaning.js";
import type { Wording } from "./wording.js";

/** Reads the words that only one side gets. */
export function directionOf(
  played: readonly Played[],
  { literal, meanings }: Wording,
  rules: Range,
): Direction {
  const earliest = { higher: new Map<string, Excerpt>(), lower: new Map<string, Excerpt>() };
  for (const { trial, exchanges, round } of played)
    for (const turn of round.turns) {
      const { index, guess = NaN } = turn;
      const [hint, ...more] = hintsOf(turn);
      // A later reply with both hints may be listing the earlier answers.
      const isClear = more.every((each) => each === hint) && !has(turn, "won");
      if (!hint || !isClear || !contains(rules, guess)) continue;
      for (const phrase of exchanges[index]?.phrases ?? [])
        if (index <= (earliest[hint].get(phrase)?.index ?? index))
          earliest[hint].set(phrase, { trial, index });
    }
  const readings = SIDES.flatMap((hint) =>
    [...earliest[hint]].flatMap(([phrase, excerpt]) => {
      const isOwn = !earliest[opposite(hint)].has(phrase) || literal.has(phrase);
      const meaning = isOwn && meanings.get(phrase);
      return meaning ? { ...excerpt, hint, phrase, meaning } : [];
    }),
  );
  const wrong = readings.filter(({ hint, meaning }) => meaning.hint !== hint);
  // Words that could mean either count only if no other words conflict with them.
  const isRight = readings.some(
    ({ hint, meaning }) => meaning.hint === hint && (meaning.isCertain || wrong.length === 0),
  );
  return wrong.find(({ meaning }) => meaning.isCertain) ?? (isRight ? "right" : "unread");
}
