// Learns a game's two hints. The lowest guess can only be too low or right, and the highest only
// too high or right, so the difference between the replies to them must be the hints.

import type { Assignment, Texts } from "../assignments/assignment.js";
import { firstRepliesTo, type Game, hasEnded, openingText, repliesOf } from "./game.js";
import { linesNotIn, phraseFrequencies, phrasesInMost, phrasesOf, wholeWords } from "./text.js";

/** "higher" answers a guess that was too low. "miss" is a reply that points neither way. */
export type Hint = "higher" | "lower" | "miss";
/** Gives the hints in a reply, in order. */
export type HintReader = (printed: string) => Hint[];

export interface Hints {
  readonly read: HintReader;
  /**
   * How far `read` can be trusted. "tested": it was right on guesses whose answers we know.
   * "well-known": it only found well-known words. "alike": low and high guesses get the same reply.
   */
  readonly basis: "tested" | "well-known" | "alike";
}

/** Unambiguous phrases. A bare "higher" is not one: it may describe the guess or the number. */
const WELL_KNOWN = {
  higher: ["too low", "too small", "too little", "go higher", "try higher", "aim higher"],
  lower: ["too high", "too big", "too large", "go lower", "try lower", "aim lower"],
};

/** Finds hints by the given texts, or else by well-known phrases, without testing their truth. */
export function literalReader(texts: Texts): HintReader {
  const known = (hint: keyof typeof WELL_KNOWN): string =>
    (texts[hint] ? [texts[hint]] : WELL_KNOWN[hint]).map(wholeWords).join("|");
  const pattern = new RegExp(`(${known("higher")})|${known("lower")}`, "giu");
  return (printed) =>
    Array.from(printed.matchAll(pattern), ([, higher]) => (higher ? "higher" : "lower"));
}

export function learnHints(games: readonly Game[], assignment: Assignment): Hints {
  const { rules, texts, given } = assignment;
  // A game that clears the screen prints its instructions again, and they may name both hints.
  const opening = openingText(games);
  const withoutOpening = (printed: string): string => linesNotIn(printed, opening);
  const samples = (guess: number): string[] =>
    firstRepliesTo(guess, games)
      .filter((reply) => !hasEnded(reply) || rules.limit === 1)
      .map(({ printed }) => withoutOpening(printed));

  const learnt = readerFrom(samples(rules.min), samples(rules.max));
  const literalReaders = [texts, {}].map(literalReader);
  const all = [...literalReaders, ...literalReaders.map(swapped)];
  const readers = (given.higher || given.lower ? [...all, learnt] : [learnt, ...all]).map(
    (reader): HintReader =>
      (printed) =>
        reader(withoutOpening(printed)),
  );

  // A game may have several wordings for a hint, so the reader that reads the most replies is best.
  const replies = games.filter(({ kind }) => kind === "win").flatMap(repliesOf);
  const misses = replies.filter((reply) => !hasEnded(reply));
  const countRead = (read: HintReader): number =>
    misses.filter(({ printed }) => read(printed).length > 0).length;
  const [tested] = readers
    .filter((read) => readsEndsCorrectly(read, games, assignment))
    .map((read) => ({ read, count: countRead(read) }))
    .sort((a, b) => b.count - a.count);
  if (tested) return { read: tested.read, basis: "tested" };

  const firstReplies = [rules.min, rules.max].flatMap((guess) => firstRepliesTo(guess, games));
  const wellKnown = literalReaders.find((read) =>
    firstReplies.some(({ printed }) => read(withoutOpening(printed)).length === 1),
  );
  if (wellKnown)
    return { read: (printed) => wellKnown(withoutOpening(printed)), basis: "well-known" };
  const common = phrasesInMost([...samples(rules.min), ...samples(rules.max)]);
  return { read: (printed) => (hasAll(printed, common) ? ["miss"] : []), basis: "alike" };
}

/** Builds a reader from a game's replies to guesses that were too low, and too high. */
function readerFrom(low: readonly string[], high: readonly string[]): HintReader {
  const [higher, lower] = [distinctivePhrases(low, high), distinctivePhrases(high, low)];
  const common = phrasesInMost([...low, ...high]);
  return (printed) => {
    const hints = phrasesOf(printed).flatMap((phrase): Hint[] => {
      if (phrase === higher[0] && hasAll(printed, higher)) return ["higher"];
      return phrase === lower[0] && hasAll(printed, lower) ? ["lower"] : [];
    });
    // One hint may have no phrase of its own: a buggy game can print both hints for a low guess.
    const isOneSided = (higher.length === 0) !== (lower.length === 0) && common.length > 0;
    if (hints.length > 0 || !isOneSided || !hasAll(printed, common)) return hints;
    return [higher.length === 0 ? "higher" : "lower"];
  };
}

/** The phrases that are most common in the `own` replies and rarest in the `other` replies. */
function distinctivePhrases(own: readonly string[], other: readonly string[]): string[] {
  const otherShares = phraseFrequencies(other);
  const margins = [...phraseFrequencies(own)].map(
    ([phrase, share]) => [phrase, share - (otherShares.get(phrase) ?? 0)] as const,
  );
  const best = Math.max(0.25, ...margins.map(([, margin]) => margin));
  return margins.filter(([, margin]) => margin === best).map(([phrase]) => phrase);
}

function hasAll(printed: string, wanted: readonly string[]): boolean {
  const phrases = phrasesOf(printed);
  return wanted.every((phrase) => phrases.includes(phrase));
}

function swapped(read: HintReader): HintReader {
  return (printed) => read(printed).map((hint) => (hint === "higher" ? "lower" : "higher"));
}

/**
 * Whether `read` gets the hints right for guesses at both ends of the range. We test low-then-high
 * and high-then-low, since a menu would also reply differently to 1 and to 100.
 */
function readsEndsCorrectly(
  read: HintReader,
  games: readonly Game[],
  { rules }: Assignment,
): boolean {
  const turns = Math.max(1, (rules.limit ?? Infinity) - 1);
  const isSeen = (guesses: readonly number[], hints: readonly Hint[]): boolean =>
    games.some((game) =>
      guesses.slice(0, turns).every((guess, turn) => {
        const reply = repliesOf(game)[turn];
        return reply?.typed === String(guess) && read(reply.printed).at(-1) === hints[turn];
      }),
    );
  return (
    isSeen([rules.min, rules.max, rules.min + 1], ["higher", "lower", "higher"]) &&
    isSeen([rules.max, rules.min, rules.max - 1], ["lower", "higher", "lower"])
  );
}
