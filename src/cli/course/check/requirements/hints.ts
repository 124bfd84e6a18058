// Requirement: all the hints fit one number, and guessing that number wins.

import { contains, size } from "../../../../core/game/range.js";
import type { Range } from "../../../../core/game/types.js";
import { type Evidence, type Finding, fail, gameUpTo, pass, type Requirement } from "../finding.js";
import { type Exchange, firstRepliesTo, type Game, openingText } from "../game.js";
import { type Hint, literalReader } from "../hints.js";
import { missAtEdges, playToWin, typeLines } from "../plans.js";
import { candidatesAfter, hasClearHints, isWon } from "../round.js";
import { linesNotIn, phrasesOf } from "../text.js";
import * as words from "../words.js";

const GAMES_WANTED = 6;
/**
 * These guesses expose a game that compares strings instead of numbers. As strings, "9" sorts after
 * most numbers and "10" before them.
 */
const TEXT_COMPARISON_GUESSES = [9, 10];

export const hints: Requirement = {
  judge(evidence) {
    const fault = unreliableHints(evidence) ?? swappedHints(evidence) ?? extraHint(evidence);
    if (fault) return fault;
    const searches = evidence.rounds.filter(({ kind }) => kind === "win");
    const unclear = searches.filter(({ last }) => last?.result === "unclear");
    const isEnough =
      !needsTextComparisonTest(evidence) &&
      searches.length >= GAMES_WANTED &&
      searches.filter(isWon).length >= 3;
    return isEnough && unclear.length < searches.length / 4 ? pass(words.HINTS_HOLD) : undefined;
  },
  plan(evidence, count) {
    if (needsTextComparisonTest(evidence)) return typeLines("probe", TEXT_COMPARISON_GUESSES);
    return count % 3 === 2 ? missAtEdges(evidence, count) : playToWin(evidence, count);
  },
};

function needsTextComparisonTest({ rounds, rules }: Evidence): boolean {
  const played = rounds.filter(
    ({ kind, turns }) => kind === "probe" && turns[0]?.guess === TEXT_COMPARISON_GUESSES[0],
  );
  return played.length < 2 && TEXT_COMPARISON_GUESSES.every((guess) => contains(rules, guess));
}

/**
 * Returns a failure if the hints contradict each other, or are the same for low and high guesses.
 * The other requirements call this to see whether they can rely on the hints.
 */
export function unreliableHints(evidence: Evidence): Finding | undefined {
  const { rounds, rules, wording } = evidence;
  for (const round of rounds.filter((each) => each.kind !== "bad-input" && hasClearHints(each))) {
    // The reply to the last allowed guess is left for the `limit` requirement to judge.
    const turns = round.turns.slice(0, (rules.limit ?? Infinity) - 1);
    const leftAt = (turn: number): Range => candidatesAfter(turns.slice(0, turn + 1));
    const turn =
      size(candidatesAfter(turns)) > 0 ? -1 : turns.findIndex((_, at) => size(leftAt(at)) === 0);
    const index = turns[turn]?.index;
    if (index) return fail(words.impossibleHintsText(leftAt(turn)), gameUpTo(round, index));
  }
  const seen = new Set(rounds.flatMap(({ turns }) => turns[0]?.hints ?? []));
  if (wording.basis === "tested" || seen.size > 1) return undefined;
  // Only the guess is removed before comparing, since "between 2 and 100" is a hint too.
  const [low, high] = [rules.min, rules.max];
  const withoutGuess = (printed: string, guess: number): string =>
    printed.replace(new RegExp(String.raw`(?<!\d)${guess}(?!\d)`), "");
  const isSame = (a: string, b: string): boolean =>
    a === b || withoutGuess(a, low) === withoutGuess(b, high);
  return failAtEnds(evidence, words.sameHintText(rules), isSame);
}

function swappedHints(evidence: Evidence): Finding | undefined {
  const { assignment, rounds } = evidence;
  const opening = openingText(rounds);
  const readers = [assignment.texts, {}].map(literalReader);
  const says = (printed: string, hint: Hint): boolean => {
    const said = readers.flatMap((read) => read(linesNotIn(printed, opening)));
    return said.length > 0 && said.every((each) => each === hint);
  };
  const isSwapped = (low: string, high: string): boolean =>
    says(low, "lower") && says(high, "higher");
  return failAtEnds(evidence, words.swappedHintsText(evidence.rules), isSwapped);
}

function extraHint(evidence: Evidence): Finding | undefined {
  const includesAll = (whole: string, part: string): boolean =>
    phrasesOf(whole).length > phrasesOf(part).length &&
    phrasesOf(part).every((phrase) => phrasesOf(whole).includes(phrase));
  const isNested = (low: string, high: string): boolean =>
    includesAll(low, high) || includesAll(high, low);
  // A win should have no hint. But a game that lists its earlier answers rightly has hints in every
  // reply, so we look only at games with exactly one hint in each.
  const hintedWin = evidence.rounds
    .filter(isWon)
    .find(
      ({ turns, last }) =>
        turns.length > 2 &&
        last.hints[0] !== "miss" &&
        turns.every(({ hints }) => hints.length === 1),
    );
  return (
    failAtEnds(evidence, words.bothHintsText(evidence.rules), isNested) ??
    (hintedWin && fail(words.HINT_ON_WIN, gameUpTo(hintedWin, hintedWin.last.index)))
  );
}

/**
 * Pairs each reply to the lowest guess with each reply to the highest. Returns a failure if
 * `isFaulty` holds for over three quarters of the pairs.
 */
function failAtEnds(
  { rounds, rules }: Evidence,
  message: string,
  isFaulty: (low: string, high: string) => boolean,
): Finding | undefined {
  const gamesAt = (guess: number): (readonly [Game, Exchange])[] =>
    rounds
      .filter(({ turns }) => turns[0]?.result === "miss")
      .flatMap((round) => firstRepliesTo(guess, [round]).map((reply) => [round, reply] as const));
  const highs = gamesAt(rules.max);
  const pairs = gamesAt(rules.min).flatMap((low) => highs.map((high) => [low, high] as const));
  const faulty = pairs.filter(([[, low], [, high]]) => isFaulty(low.printed, high.printed));
  const proof = faulty[0]?.map(([game]) => gameUpTo(game, game.opening + 1)) ?? [];
  return faulty.length >= 4 && faulty.length > 0.75 * pairs.length
    ? fail(message, ...proof)
    : undefined;
}
