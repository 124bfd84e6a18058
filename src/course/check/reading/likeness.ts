// How much a program behaves as a game: first from a few short trials at the ends of its range, to
// choose a way in, and then from all of them.

import type { Assignment } from "../../assignments/assignment.js";
import type { Hint, Reaction, Trial } from "../evidence.js";
import { has, hintsOf, isLost, isWon, ofKind } from "../evidence.js";
import type { Played } from "./events.js";
import { type Exchange, type Meanings, type Recording, type Run, repliesOf } from "./exchange.js";
import { hintsIn } from "./hints.js";
import { countPhrases, isMost } from "./text.js";
import { learnWording, type Wording } from "./wording.js";

/** How a program took our first guesses, from the least like a game to the most. */
export const LIKENESS = {
  /** One of our answers to its questions was turned down, or was taken as a guess. */
  wrongAnswer: -Infinity,
  breaks: -1,
  unclear: 0,
  /** It treats the first guess as it does later ones, with no hint. */
  loops: 1,
  /** Only the top gets a hint, which may be a menu's complaint. */
  topHinted: 2,
  oneHint: 3,
  /** Both hints come, but the round ends too soon, as in a range that we made too small. */
  shortRound: 4,
  plays: 5,
};

/** A round is long enough once it has this many hints. */
const HINTS_IN_A_ROUND = 4;
/** A hint's phrase comes again in over this share of the replies at the same end. */
const COMES_AGAIN_SHARE = 1 / 3;
/** A reply with more phrases than this beyond the usual ones is an opening, and no hint. */
const EXTRA_PHRASES = 2;
/** The share of first guesses that must get a hint, at the ends and inside, or else a usual reply. */
const FIRST_SHARES = { edges: 0.25, win: 0.2, unhinted: 0.7 };
/** A word is refused if under this share of the misses get the reply that it gets. */
const REFUSAL_SHARE = 0.1;

export function likenessOf(
  all: readonly Recording[],
  assignment: Assignment,
  meanings: Meanings,
): number {
  const { rules, introLines } = assignment;
  const wording = learnWording(all, rules, meanings);
  const runs = ofKind(all, "edges").map(repliesOf);
  if (hasTypedGuess(all, introLines.length)) return LIKENESS.wrongAnswer;
  const firstHints = runs.map(
    ([first]) => first && hintOnFirst(first, runs, wording, (rules.min + rules.max) / 2),
  );
  const sides = new Set(firstHints.filter(Boolean)).size;
  const wanted = Math.min(HINTS_IN_A_ROUND, (rules.limit ?? Infinity) - 1);
  const lasts = runs.some(
    (run) => run.filter((each) => hintsIn(each, wording).length > 0).length >= wanted,
  );
  const alwaysEnds = runs.every(({ length }) => length < HINTS_IN_A_ROUND - 1);
  if (sides > 1) return lasts || alwaysEnds ? LIKENESS.plays : LIKENESS.shortRound;
  const isLowHinted = runs.some(
    ([first], index) => first?.guess === rules.min && first.end === "waiting" && firstHints[index],
  );
  if (sides > 0) return isLowHinted ? LIKENESS.oneHint : LIKENESS.topHinted;
  const later = runs.flatMap((run) => run.slice(1).map(({ key }) => key));
  if (isMost(runs, ([first]) => first?.end === "waiting" && later.includes(first.key)))
    return LIKENESS.loops;
  return runs.flat().some(({ error }) => error) ? LIKENESS.breaks : LIKENESS.unclear;
}

/** What a menu says to 1 and to 100 differs too, but a hint comes again for other guesses. */
function hintOnFirst(
  first: Exchange,
  runs: readonly Run[],
  wording: Wording,
  middle: number,
): Hint | undefined {
  const isLow = ({ guess = middle }: Exchange): boolean => guess < middle;
  const others = runs
    .flat()
    .filter((other) => other.guess !== first.guess && isLow(other) === isLow(first))
    .filter((other) => hintsIn(other, wording).length > 0);
  if (isMost(others, ({ phrases }) => phrases.length + EXTRA_PHRASES < first.phrases.length))
    return undefined;
  const comesAgain = (phrase: string): boolean =>
    isMost(others, ({ phrases }) => phrases.includes(phrase), COMES_AGAIN_SHARE);
  const phrases = first.phrases.filter((each) => wording.meanings.get(each) || comesAgain(each));
  return hintsIn({ ...first, phrases }, wording).at(-1);
}

/** Whether a number that we gave as an answer got a line that only some first guesses get: a hint. */
function hasTypedGuess(all: readonly Recording[], givenLines: number): boolean {
  const misses = ofKind(all, "edges")
    .flatMap((each) => repliesOf(each).slice(0, 1))
    .filter(({ end, question }) => end === "waiting" && !question.offer);
  const counts = countPhrases(misses.map(({ shapes }) => ({ phrases: shapes })));
  const isHint = (shape: string): boolean => (counts.get(shape) ?? Infinity) <= misses.length / 2;
  return all
    .flatMap(({ exchanges, opening }) => exchanges.slice(givenLines + 1, opening + 1))
    .filter(({ typed = "" }) => /^\d+$/.test(typed))
    .some(({ shapes }) => shapes.some(isHint) && shapes.every((shape) => counts.has(shape)));
}

/** If the first replies are unlike the later ones, then our first guesses answered some question. */
export function takesGuesses(played: readonly Played[], { learnt, literal }: Wording): boolean {
  const rounds = played.map(({ round }) => round);
  const isEnough = (
    kind: Trial["kind"] & keyof typeof FIRST_SHARES,
    holds: (first: Reaction) => boolean,
  ): boolean => {
    const firsts = ofKind(rounds, kind).flatMap(({ replies }) => replies.slice(0, 1));
    return firsts.filter(holds).length >= FIRST_SHARES[kind] * firsts.length;
  };
  const isHinted = (first: Reaction): boolean => hintsOf(first).length > 0;
  if (learnt.size + literal.size > 0)
    return (
      isEnough("edges", isHinted) &&
      isEnough("win", (first) => isHinted(first) || has(first, "refused") || has(first, "won"))
    );
  const replies = played.flatMap(({ exchanges }) => exchanges);
  const misses = replies.filter(({ role, end }) => role === "guess" && end === "waiting");
  const isOdd = ({
    exchanges,
    round: {
      replies: [first],
    },
  }: Played): boolean =>
    (exchanges[first?.index ?? 0]?.phrases ?? []).some(
      (phrase) =>
        !misses.some(({ guess, phrases }) => guess !== first?.guess && phrases.includes(phrase)),
    );
  if (isMost(ofKind(played, "edges"), isOdd, 1 - FIRST_SHARES.unhinted)) return false;
  // A program with no hints is a game, and no password prompt, if it can be won or refuses a word.
  const word = replies.find(({ typed }) => typed === "abc");
  const refusesWord = !!word && isMost(misses, ({ key }) => key !== word.key, 1 - REFUSAL_SHARE);
  const winners = new Set(rounds.filter(isWon).map(({ last }) => last?.guess));
  return winners.size > 1 || (refusesWord && rounds.some(isLost));
}
