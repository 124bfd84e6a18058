// Learns how a game refuses a line. A refusal is the reply that bad input gets, and unlike a hint it
// does not depend on the secret number.

import { contains } from "../../core/game/range.js";
import type { Assignment } from "../assignments/assignment.js";
import { meaningOf } from "./direction.js";
import { type Exchange, type Game, keyOf, repliesOf } from "./game.js";

/** Each is the key of a reply. */
export interface Refusals {
  /** What numbers far above and far below the range both get. */
  readonly far?: string;
  /** The replies that cannot be hints, and those that are refusals unless they have a hint. */
  readonly certain: readonly string[];
  readonly likely: readonly string[];
}

export function refusalsIn(games: readonly Game[], { rules, texts }: Assignment): Refusals {
  const tries = games
    .filter(({ kind }) => kind !== "bad-input" && kind !== "again")
    .map(repliesOf)
    .flatMap((run) =>
      run.filter((reply) => run.find(({ guess }) => guess === reply.guess) === reply),
    )
    .filter(({ guess = NaN, end }) => contains(rules, guess) && end === "waiting");
  const keysByGuess = new Map<number | undefined, Set<string>>();
  for (const reply of tries)
    keysByGuess.set(reply.guess, (keysByGuess.get(reply.guess) ?? new Set()).add(keyOf(reply)));
  // A reply that one guess gets in some games only depends on the number.
  const varying = [...keysByGuess.values()].flatMap((keys) => (keys.size > 1 ? [...keys] : []));
  const keyIfRefusal = (reply?: Exchange): string[] => {
    const isHint = reply?.phrases.some((phrase) => meaningOf(phrase, texts)?.isCertain);
    return reply && !reply.error && !isHint && !varying.includes(keyOf(reply))
      ? [keyOf(reply)]
      : [];
  };

  const [high = [], low = []] = games
    .flatMap((game) => (game.kind === "far" ? repliesOf(game) : []))
    .slice(0, 2)
    .map(keyIfRefusal);
  const bad = games.flatMap(({ exchanges }) => exchanges).find(({ role }) => role === "bad-input");
  // A word that ends the game may have won it, as it is neither above nor below the number.
  const word = bad?.end === "waiting" ? keyIfRefusal(bad) : [];
  const far = high.find((key) => low.includes(key));
  // A test of the range that is off by one gives the top, and only the top, what lies above it gets.
  const isTopOnly = (key: string): boolean =>
    tries.every((reply) => (keyOf(reply) === key) === (reply.guess === rules.max));
  const top = high.filter(isTopOnly);
  // While every game has had the same number, a hint looks just like a refusal.
  const hasVaried = varying.length > 0;
  const certain = [...(far === undefined ? [] : [far]), ...(hasVaried ? [...word, ...top] : [])];
  return { far, certain, likely: [...certain, ...word] };
}
