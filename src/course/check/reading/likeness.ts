// Whether a program treats our lines as guesses: first from a few short trials at the ends of its
// range, to find a way in, and then from all of them.

import type { Range, Rules } from "../../../core/game/types.js";
import { has, hintsOf, isLost, isWon, ofKind, type Reaction } from "../evidence.js";
import type { Played } from "./events.js";
import { type Exchange, type Meanings, type Recording, repliesOf } from "./exchange.js";
import { countPhrases, isMost } from "./text.js";
import type { Wording } from "./wording.js";

/** A hint's phrase is over this many times as common at its own end as at the other. */
const HINT_ODDS = 3;
/** The share of first guesses that must get a hint, at the ends and inside. */
const HINTED_SHARES = { edges: 0.25, win: 0.2 };
/** Under such a limit, a round at the ends may be too short for a hint to come twice. */
const TIGHT_LIMIT = 3;
/** A word is refused if under this share of the misses get the reply that it gets. */
const REFUSAL_SHARE = 0.1;

/** The replies that a trial's first guess got, where it was `guess`, with their numbers masked. */
export function firstReplies(all: readonly Recording[], guess: number): string[] {
  const firsts = all.flatMap((each) => repliesOf(each).slice(0, 1));
  return firsts.flatMap((first) => (first.guess === guess ? first.shapes.join("\n") : []));
}

/**
 * Whether each end has a phrase of its own, which both a first guess and a later one get. A menu
 * also tells 1 from 100, but it moves on after the 1.
 */
export function showsHints(all: readonly Recording[], { min, max }: Range): boolean {
  const runs = all.map(repliesOf);
  const fromLow = runs.filter(([first]) => first?.guess === min);
  return [true, false].every((isLow) => {
    const isOwn = ({ guess = min }: Exchange): boolean => guess < (min + max) / 2 === isLow;
    const replies = fromLow.flat();
    const [own, other] = [replies.filter(isOwn), replies.filter((each) => !isOwn(each))].map(
      countPhrases,
    );
    const later = countPhrases(fromLow.flatMap((run) => run.slice(1)).filter(isOwn));
    const isHint = (phrase: string): boolean =>
      later.has(phrase) && (own?.get(phrase) ?? 0) > HINT_ODDS * (other?.get(phrase) ?? 0);
    return runs.some(([first]) => first && isOwn(first) && first.phrases.some(isHint));
  });
}

/** Whether one of our answers was a number, and got a hint, or a reply that only some guesses get. */
export function wasGuess(all: readonly Recording[], meanings: Meanings): boolean {
  const misses = all.flatMap(repliesOf).filter(({ end }) => end === "waiting");
  const replies = new Set(misses.map(({ shapes }) => `${shapes}`));
  return all
    .flatMap(({ exchanges, opening }) => exchanges.slice(1, opening + 1))
    .filter(({ typed = "", shapes }) => /^-?\d+$/.test(typed) && replies.has(`${shapes}`))
    .some(({ phrases }) => replies.size > 1 || phrases.some((phrase) => meanings.get(phrase)));
}

/** Whether some first guess gets a reply that a later one gets too. */
export function isSteady(all: readonly Recording[]): boolean {
  const runs = all.map((each) => repliesOf(each).filter(({ end }) => end === "waiting"));
  const later = runs.flatMap((run) => run.slice(1).map(({ key }) => key));
  return runs.some(([first]) => first && later.includes(first.key));
}

/** Whether it asks for a guess, and then gives every guess the reply that it gives to a word. */
export function refusesAll(played: readonly Played[]): boolean {
  const replies = played.flatMap(({ exchanges, opening }) => exchanges.slice(opening + 1));
  const word = replies.find(({ role }) => role === "bad-input");
  return (
    !!word &&
    played.some(asksForGuess) &&
    replies.every(({ end, key }) => end === "waiting" && key === word.key)
  );
}

function asksForGuess({ exchanges, opening }: Recording): boolean {
  return exchanges[opening]?.asksForGuess ?? false;
}

export function takesGuesses(
  played: readonly Played[],
  { learnt, literal }: Wording,
  { limit = Infinity }: Rules,
): boolean {
  const rounds = played.map(({ round }) => round);
  const isEnough = (kind: "edges" | "win", holds: (first: Reaction) => boolean): boolean => {
    const firsts = ofKind(rounds, kind).flatMap(({ replies }) => replies.slice(0, 1));
    return firsts.filter(holds).length >= HINTED_SHARES[kind] * firsts.length;
  };
  const isHinted = (first: Reaction): boolean => hintsOf(first).length > 0;
  // A menu's reply to its lowest choice looks like a hint, but does not come again.
  const comesAgain = ofKind(played, "edges")
    .map(repliesOf)
    .flatMap(([first, ...later]) =>
      (first?.phrases ?? [])
        .filter((phrase) => learnt.get(phrase) === "higher")
        .map((phrase) => later.some(({ phrases }) => phrases.includes(phrase))),
    );
  if (comesAgain.length > 0 && !comesAgain.includes(true) && limit > TIGHT_LIMIT) return false;
  if (learnt.size + literal.size > 0)
    return (
      isEnough("edges", isHinted) &&
      isEnough("win", (first) => isHinted(first) || has(first, "refused") || has(first, "won"))
    );
  // A program with no hints is a game, and no password prompt, if it can be won. So is one that
  // can be lost, if it asks for a guess or refuses a word.
  const replies = played.flatMap(({ exchanges }) => exchanges);
  const misses = replies.filter(({ role, end }) => role === "guess" && end === "waiting");
  const word = replies.find(({ role }) => role === "bad-input");
  const refusesWord = !!word && isMost(misses, ({ key }) => key !== word.key, 1 - REFUSAL_SHARE);
  const winners = new Set(rounds.filter(isWon).map(({ last }) => last?.guess));
  return winners.size > 1 || (rounds.some(isLost) && (refusesWord || played.some(asksForGuess)));
}
