// Learns a game's hints. A reply is labelled when we know its truth, and a hint is a phrase that is
// seen on one side only.

import type { Rules } from "../../core/game/types.js";
import type { Assignment } from "../assignments/assignment.js";
import { meaningOf, opposite } from "./direction.js";
import { type Exchange, type Game, type Hint, keyOf, OPENING_AGAIN, repliesOf } from "./game.js";
import { countPhrases } from "./text.js";

export interface HintTable {
  /** Each hint's phrase, and the side that it was seen on. */
  readonly learnt: ReadonlyMap<string, Hint>;
  /** Phrases that we know by their words, such as "too low". They count where no learnt one is. */
  readonly literal: ReadonlyMap<string, Hint>;
}

/** Labelled replies from one game. */
export type Labelled = Readonly<Record<Hint, readonly Exchange[]>>;

export const SIDES = ["higher", "lower"] as const;
export const NO_HINTS: HintTable = { learnt: new Map(), literal: new Map() };

/** The hints in a reply, in order. A game that lists its earlier answers gives the new one last. */
export function hintsIn({ phrases }: Exchange, { learnt, literal }: HintTable): Hint[] {
  const hints = phrases.flatMap((phrase) => learnt.get(phrase) ?? []);
  return hints.length > 0 ? hints : phrases.flatMap((phrase) => literal.get(phrase) ?? []);
}

/** Labels a game's replies by whether the guess was below or above `number`. */
export function label(replies: readonly Exchange[], number: number): Labelled {
  return {
    higher: replies.filter(({ guess = number }) => guess < number),
    lower: replies.filter(({ guess = number }) => guess > number),
  };
}

/** Labels the first pairs of guesses in games that begin at the ends, or far above the range. */
export function labelEnds(
  games: readonly Game[],
  { min, max, limit = Infinity }: Rules,
  refusals: readonly string[] = [],
): Labelled[] {
  return games.flatMap((game) => {
    // Many games refuse a minus sign, and that refusal would look like a hint.
    const replies = repliesOf(game).filter(({ guess = min }) => guess >= min);
    // A later guess may follow a lucky win, and so belong to a new round. It must be near an end.
    const turns =
      game.kind === "far" ? 4 : Math.max(2, Math.min(limit, replies.length, (max - min + 1) / 10));
    const pairs = Array.from({ length: Math.floor(turns / 2) }, (_, pair) =>
      replies.slice(2 * pair, 2 * pair + 2),
    ).filter(({ length }) => length > 0);
    return pairs.map((pair) =>
      label(
        pair.filter((reply) => !refusals.includes(keyOf(reply))),
        (min + max) / 2,
      ),
    );
  });
}

/** Adds the phrases that were seen on one side, `sightings` times, in replies with no other hint. */
export function withHints(
  { learnt: known, literal }: HintTable,
  labelled: readonly Labelled[],
  sightings: number,
  mayBeHint: (phrase: string) => boolean,
): HintTable {
  const learnt = new Map(known);
  const phrasesOn = (side: Hint): (readonly string[])[] =>
    labelled.flatMap((game) => game[side].map(({ phrases }) => phrases));
  for (const side of SIDES) {
    const against = countPhrases(phrasesOn(opposite(side)));
    let unexplained = phrasesOn(side);
    for (;;) {
      unexplained = unexplained.filter((phrases) => !phrases.some((phrase) => learnt.has(phrase)));
      // A rare number outside the range puts a few sightings on the wrong side.
      const [best] = [...countPhrases(unexplained)]
        .filter(([phrase, count]) => count >= sightings && count > 8 * (against.get(phrase) ?? 0))
        .filter(([phrase]) => mayBeHint(phrase))
        .sort((a, b) => b[1] - a[1]);
      if (!best) break;
      learnt.set(best[0], side);
    }
  }
  return { learnt, literal };
}

/** Adds the extra hints that some games give beside the usual one, if their words fit their side. */
export function withExtraHints(
  { learnt, literal }: HintTable,
  replies: readonly Exchange[],
  { texts }: Assignment,
): HintTable {
  const countsOn = (side: Hint): Map<string, number> =>
    countPhrases(
      replies
        .map(({ phrases }) => phrases)
        .filter((phrases) => phrases.some((phrase) => learnt.get(phrase) === side)),
    );
  const extra = SIDES.flatMap((side) => {
    const against = countsOn(opposite(side));
    return [...countsOn(side)]
      .filter(([phrase, count]) => count > 2 && !against.has(phrase) && !learnt.has(phrase))
      .flatMap(([phrase]) =>
        meaningOf(phrase, texts)?.hint === side ? [[phrase, side] as const] : [],
      );
  });
  return { learnt, literal: new Map([...literal, ...extra]) };
}

/** A hint comes again within a round, and a win does not. `repeatRates` tells them apart. */
export function learnHints(
  ends: readonly Labelled[],
  repeatRates: ReadonlyMap<string, number>,
  { texts }: Assignment,
): HintTable {
  const mayBeHint = (phrase: string): boolean =>
    (phrase !== OPENING_AGAIN && repeatRates.has(phrase)) || meaningOf(phrase, texts) !== undefined;
  // Two ends that get the same reply say nothing, since the number may lie beyond both.
  const differing = ends.filter(
    ({ higher: [low], lower: [high] }) => low && high && keyOf(low) !== keyOf(high),
  );
  const found = withHints(NO_HINTS, differing, 2, mayBeHint);
  const all = ends.flatMap(({ higher, lower }) => [...higher, ...lower]);
  const unread = all.filter((reply) => hintsIn(reply, found).length === 0);
  const literal = [...countPhrases(unread.map(({ phrases }) => phrases)).keys()].flatMap(
    (phrase) => {
      const meaning = meaningOf(phrase, texts);
      return meaning?.isCertain ? [[phrase, meaning.hint] as const] : [];
    },
  );
  // One of a game's many ways to say no can be on one side by chance, but it explains few replies.
  const sharedOut = ends.filter(({ higher, lower }) => higher.length > 0 && lower.length > 0);
  const explains = (side: Hint): boolean => {
    const replies = sharedOut.flatMap((game) => game[side]);
    return replies.filter((reply) => hintsIn(reply, found).length > 0).length >= replies.length / 2;
  };
  const learnt = [...found.learnt].filter(
    ([phrase, side]) => explains(side) || meaningOf(phrase, texts),
  );
  return { learnt: new Map(learnt), literal: new Map(literal) };
}

/** The sides whose replies have no words of their own, and no numbers that could be a hint. */
export function sidesWithoutHints(games: readonly Game[], ends: readonly Labelled[]): Hint[] {
  // A shrinking range in the prompt says nothing at the ends, so guesses inside are compared too.
  const numbers = games
    .flatMap((game) => (game.kind === "win" ? repliesOf(game).slice(0, 1) : []))
    .map(({ printed, typed }) => [
      `${printed.match(/\d+/g)?.map((number) => (number === typed ? "guess" : number))}`,
    ]);
  if (Math.max(0, ...countPhrases(numbers).values()) <= 0.75 * numbers.length) return [];
  const repliesOn = (side: Hint): Exchange[] => ends.flatMap((game) => game[side]);
  return SIDES.filter((side) => {
    const [own, other] = [side, opposite(side)].map((each) =>
      countPhrases(repliesOn(each).map(({ phrases }) => phrases)),
    );
    const isShared = (phrase: string): boolean =>
      4 * (other?.get(phrase) ?? 0) >= (own?.get(phrase) ?? 0);
    const alike = repliesOn(side).filter(({ phrases }) => phrases.every(isShared));
    return alike.length > 0.75 * repliesOn(side).length;
  });
}
