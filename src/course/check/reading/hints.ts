// Learns a game's hints. A reply is labelled when we know its truth, and a hint is a phrase that is
// seen on one side only.

import { size } from "../../../core/game/range.js";
import type { Rules } from "../../../core/game/types.js";
import { type Hint, ofKind, SIDES } from "../evidence.js";
import {
  type Exchange,
  type Meanings,
  OPENING_AGAIN,
  type Recording,
  repliesOf,
} from "./exchange.js";
import { opposite } from "./meaning.js";
import { countPhrases, isMost } from "./text.js";

export interface HintTable {
  /** Each hint's phrase, and the side that it was seen on. */
  readonly learnt: ReadonlyMap<string, Hint>;
  /** Phrases that we know by their words, such as "too low". They count where no learnt one is. */
  readonly literal: ReadonlyMap<string, Hint>;
}

/** Replies from one round, by the hint that is true of each. */
type BySide = Readonly<Record<Hint, readonly Exchange[]>>;

/** How often a phrase must be seen on one side: at the ends, and beside another hint. */
const SIGHTINGS = { atEnds: 2, asExtra: 3 };
/** A rare number outside the range puts a few sightings on the wrong side, so these odds suffice. */
const ONE_SIDED_ODDS = 8;
/** A phrase belongs to both sides if it is at most this many times as common on one. */
const SHARED_ODDS = 4;
/** Replies count as all alike once more than this share of them are. */
const ALIKE_SHARE = 0.75;
/** Only guesses in this share of the range, at its ends, are taken to be too low or too high. */
const ENDS_SHARE = 0.1;
const FAR_PAIRS = 2;
const RARE_ODDS = 2;

/** The hints in a reply, in order. A game that lists its earlier answers gives the new one last. */
export function hintsIn({ phrases }: Exchange, { learnt, literal }: HintTable): Hint[] {
  const table = phrases.some((phrase) => learnt.has(phrase)) ? learnt : literal;
  return phrases.map((phrase) => table.get(phrase)).filter((hint) => hint !== undefined);
}

/** Labels a round's replies by whether the guess was below or above `number`. */
export function label(replies: readonly Exchange[], number: number): BySide {
  return {
    higher: replies.filter(({ guess = number }) => guess < number),
    lower: replies.filter(({ guess = number }) => guess > number),
  };
}

/** Labels the first pairs of guesses in trials that begin at the ends, or far above the range. */
export function labelEnds(
  recordings: readonly Recording[],
  rules: Rules,
  refusals: readonly string[] = [],
): BySide[] {
  const { min, max, limit = Infinity } = rules;
  return recordings.flatMap((recording) => {
    // Many games refuse a minus sign, and that refusal would look like a hint.
    const replies = repliesOf(recording).filter(({ guess = min }) => guess >= min);
    // A later guess may follow a lucky win, and so belong to a new round. It must be near an end.
    const nearEnds = Math.floor(Math.min(limit, replies.length, ENDS_SHARE * size(rules)) / 2);
    const length = recording.trial.kind === "far" ? FAR_PAIRS : Math.max(1, nearEnds);
    return Array.from({ length }, (_, pair) => replies.slice(2 * pair, 2 * pair + 2))
      .filter((pair) => pair.length > 0)
      .map((pair) => pair.filter(({ key }) => !refusals.includes(key)))
      .map((pair) => label(pair, (min + max) / 2));
  });
}

/** Adds the phrases that were seen on one side, `sightings` times, in replies with no other hint. */
export function withHints(
  { learnt: known, literal }: HintTable,
  labelled: readonly BySide[],
  sightings: number,
  mayBeHint: (phrase: string) => boolean,
): HintTable {
  const learnt = new Map(known);
  for (const side of SIDES) {
    const against = countPhrases(repliesOn(opposite(side), labelled));
    const isHint = ([phrase, count]: [string, number]): boolean =>
      count >= sightings &&
      count > ONE_SIDED_ODDS * (against.get(phrase) ?? 0) &&
      mayBeHint(phrase);
    let unexplained = repliesOn(side, labelled);
    for (;;) {
      unexplained = unexplained.filter(({ phrases }) => !phrases.some((each) => learnt.has(each)));
      const [commonest] = [...countPhrases(unexplained)]
        .filter(isHint)
        .sort(([, a], [, b]) => b - a);
      if (!commonest) break;
      learnt.set(commonest[0], side);
    }
  }
  return { learnt, literal };
}

/** Adds the extra hints that some games give beside the usual one, if their words fit their side. */
export function withExtraHints(
  { learnt, literal }: HintTable,
  replies: readonly Exchange[],
  meanings: Meanings,
): HintTable {
  const countsOn = (side: Hint): Map<string, number> =>
    countPhrases(
      replies.filter(({ phrases }) => phrases.some((each) => learnt.get(each) === side)),
    );
  const extra = SIDES.flatMap((side) => {
    const against = countsOn(opposite(side));
    return [...countsOn(side)]
      .filter(([phrase, count]) => count >= SIGHTINGS.asExtra && !against.has(phrase))
      .filter(([phrase]) => !learnt.has(phrase) && meanings.get(phrase)?.hint === side)
      .map(([phrase]) => [phrase, side] as const);
  });
  return { learnt, literal: new Map([...literal, ...extra]) };
}

/** A hint comes again within a round, and a win does not. `repeatRates` tells them apart. */
export function learnHints(
  ends: readonly BySide[],
  repeatRates: ReadonlyMap<string, number>,
  meanings: Meanings,
): HintTable {
  const mayBeHint = (phrase: string): boolean =>
    (phrase !== OPENING_AGAIN && repeatRates.has(phrase)) || !!meanings.get(phrase);
  const pairs = ends.filter(({ higher, lower }) => higher.length > 0 && lower.length > 0);
  // Two ends that get the same reply say nothing, since the number may lie beyond both.
  const differing = pairs.filter(({ higher: [low], lower: [high] }) => low?.key !== high?.key);
  const none = { learnt: new Map(), literal: new Map() };
  // "Very close! Try higher" has two phrases, and the one whose words point a way is the hint.
  const worded = withHints(none, differing, SIGHTINGS.atEnds, (phrase) => !!meanings.get(phrase));
  const found = withHints(worded, differing, SIGHTINGS.atEnds, mayBeHint);
  const isUnread = (reply: Exchange): boolean => hintsIn(reply, found).length === 0;
  const unread = ends.flatMap(({ higher, lower }) => [...higher, ...lower]).filter(isUnread);
  const literal = [...countPhrases(unread).keys()].flatMap((phrase) => {
    const meaning = meanings.get(phrase);
    return meaning?.isCertain ? [[phrase, meaning.hint] as const] : [];
  });
  // One of a game's many ways to say no can be on one side by chance, but it explains few replies.
  // So can a lucky win, but it comes again far less often than the hint on that side.
  const rateOf = (phrase: string): number => repeatRates.get(phrase) ?? 0;
  const isRare = (phrase: string, side: Hint): boolean =>
    [...found.learnt].some(
      ([other, own]) => own === side && rateOf(other) > RARE_ODDS * rateOf(phrase),
    );
  const learnt = [...found.learnt].filter(
    ([phrase, side]) =>
      meanings.get(phrase) || !(isMost(repliesOn(side, pairs), isUnread) || isRare(phrase, side)),
  );
  return { learnt: new Map(learnt), literal: new Map(literal) };
}

/** The sides whose replies have no words of their own, and no numbers that could be a hint. */
export function sidesWithoutHints(recordings: readonly Recording[], rules: Rules): Hint[] {
  // A shrinking range in the prompt says nothing at the ends, so guesses inside are compared too.
  const goesOn = ({ end }: Exchange): boolean => end === "waiting";
  const firsts = ofKind(recordings, "win").flatMap((each) =>
    repliesOf(each).slice(0, 1).filter(goesOn),
  );
  const isCommon = ({ numerals }: Exchange): boolean =>
    isMost(firsts, (other) => other.numerals === numerals, ALIKE_SHARE);
  if (!firsts.some(isCommon)) return [];
  const ends = labelEnds(ofKind(recordings, "edges"), rules);
  return SIDES.filter((side) => {
    const [own, other] = [side, opposite(side)].map((each) => countPhrases(repliesOn(each, ends)));
    const isShared = (phrase: string): boolean =>
      SHARED_ODDS * (other?.get(phrase) ?? 0) >= (own?.get(phrase) ?? 0);
    return isMost(
      repliesOn(side, ends).filter(goesOn),
      ({ phrases }) => phrases.every(isShared),
      ALIKE_SHARE,
    );
  });
}

function repliesOn(side: Hint, labelled: readonly BySide[]): Exchange[] {
  return labelled.flatMap((round) => round[side]);
}
