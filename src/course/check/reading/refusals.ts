// Learns how a game refuses a line. A refusal is the reply that bad input gets, and unlike a hint it
// does not depend on the secret number.

import { contains } from "../../../core/game/range.js";
import type { Rules } from "../../../core/game/types.js";
import { ofKind } from "../evidence.js";
import { type Exchange, type Meanings, type Recording, repliesOf, runsOf } from "./exchange.js";

/** Each is the key of a reply. */
interface Refusals {
  /** What numbers far above and far below the range both get. */
  readonly far?: string;
  /** The replies that cannot be hints, and those that are refusals unless they have a hint. */
  readonly certain: readonly string[];
  readonly likely: readonly string[];
}

export function refusalsIn(all: readonly Recording[], rules: Rules, meanings: Meanings): Refusals {
  const tries = runsOf(all)
    .flatMap((run) =>
      run.filter((reply) => run.find(({ guess }) => guess === reply.guess) === reply),
    )
    .filter(({ guess = NaN, end }) => contains(rules, guess) && end === "waiting");
  const keysByGuess = new Map<number | undefined, Set<string>>();
  for (const { guess, key } of tries)
    keysByGuess.set(guess, (keysByGuess.get(guess) ?? new Set()).add(key));
  // If one guess gets different replies in different trials, they depend on the secret number.
  const varying = [...keysByGuess.values()].flatMap((keys) => (keys.size > 1 ? [...keys] : []));
  const keyIfRefusal = (reply?: Exchange): string[] => {
    const isHint = reply?.phrases.some((phrase) => meanings.get(phrase)?.isCertain);
    return reply && !reply.error && !isHint && !varying.includes(reply.key) ? [reply.key] : [];
  };

  const [farAbove, farBelow] = ofKind(all, "far").flatMap(repliesOf);
  const [high, low] = [keyIfRefusal(farAbove), keyIfRefusal(farBelow)];
  const bad = all.flatMap(({ exchanges }) => exchanges).find(({ role }) => role === "bad-input");
  // A word that ends the game may have won it, as it is neither above nor below the number.
  const word = bad?.end === "waiting" ? keyIfRefusal(bad) : [];
  const far = high.find((key) => low.includes(key));
  // A game that tests `guess < max`, and not `<=`, refuses the highest number as it does one far above.
  const top = high.filter((key) =>
    tries.every((reply) => (reply.key === key) === (reply.guess === rules.max)),
  );
  // While every trial has had the same number, a hint looks just like a refusal.
  const hasVaried = varying.length > 0;
  const certain = [...(far === undefined ? [] : [far]), ...(hasVaried ? [...word, ...top] : [])];
  return { far, certain, likely: [...certain, ...word] };
}
