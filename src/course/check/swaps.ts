// Compares what a hint's words say with the side that the hint was seen on.

import { contains } from "../../core/game/range.js";
import type { Assignment } from "../assignments/assignment.js";
import { meaningOf } from "./direction.js";
import { has, hintsOf, type Round } from "./events.js";
import type { Game, Hint } from "./game.js";
import { SIDES } from "./hints.js";
import type { Wording } from "./wording.js";

/** Whether the hints' words point the right way. "unread" if they could mean either. */
export type Direction = "right" | "unread" | Swap;

/** A reply whose words point the wrong way. `hint` is what it should have said. */
interface Swap {
  readonly game: Game;
  readonly index: number;
  readonly hint: Hint;
  readonly phrase: string;
}

/** Reads the words that only one side gets. */
export function directionOf(
  rounds: readonly Round[],
  { literal }: Wording,
  { texts, rules }: Assignment,
): Direction {
  const hinted = rounds.flatMap(({ game, turns }) =>
    turns.flatMap((turn) => {
      const [hint, ...more] = hintsOf(turn);
      // A later reply with both hints may be listing the earlier answers.
      const isClear = more.every((each) => each === hint) && !has(turn, "won");
      const phrases = game.exchanges[turn.index]?.phrases ?? [];
      return hint && isClear && contains(rules, turn.guess ?? NaN)
        ? { game, index: turn.index, hint, phrases }
        : [];
    }),
  );
  const meanings = SIDES.flatMap((side) => {
    const shared = new Set(hinted.flatMap(({ hint, phrases }) => (hint === side ? [] : phrases)));
    const own = hinted.filter(({ hint }) => hint === side).sort((a, b) => b.index - a.index);
    const earliest = new Map(
      own.flatMap((reply) => reply.phrases.map((phrase) => [phrase, reply] as const)),
    );
    return [...earliest].flatMap(([phrase, swap]) => {
      const meaning = (!shared.has(phrase) || literal.has(phrase)) && meaningOf(phrase, texts);
      return meaning
        ? {
            isCertain: meaning.isCertain,
            isRight: meaning.hint === side,
            swap: { ...swap, phrase },
          }
        : [];
    });
  });
  const wrong = meanings.filter(({ isRight }) => !isRight);
  const swap = wrong.find(({ isCertain }) => isCertain)?.swap;
  const isRight = meanings.some(
    ({ isRight, isCertain }) => isRight && (isCertain || wrong.length === 0),
  );
  return swap ?? (isRight ? "right" : "unread");
}
