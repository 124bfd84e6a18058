// Ways to play a game. A plan gives the next line to type, from the events so far.

import { bestBand, reach } from "../../../core/coach/perfect-play.js";
import { contains, midpoint, overlap, size } from "../../../core/game/range.js";
import { numberFromSeed } from "../../../core/game/seed.js";
import type { Range, Rules } from "../../../core/game/types.js";
import { type Facts, has, hintsOf, isOpenWin, type SeenRound, type Trial } from "../evidence.js";

export interface TypedLine extends Required<Pick<Facts, "role">> {
  readonly typed: string;
}

export interface Plan extends Omit<Trial, "startedAt"> {
  /** The next guess or other line, or undefined to stop. */
  readonly next: (round: SeenRound) => number | TypedLine | undefined;
}

/** How many misses to play when there is no limit: enough to find a limit that is not stated. */
const MISSES_WITHOUT_LIMIT = 16;
/** A game with no hints is searched one number at a time, for up to this many guesses. */
const MAX_GUESSES = 200;
/** This is above any number that a game draws by mistake, fits in 32 bits, and has a zero. */
const FAR = 2_147_483_600;
/** If moving inwards would cover this share of the range, it would probably win. */
const CROWDED_SHARE = 0.6;
const CROWDED_GUESSES = 3;
/** Bad input goes after this many replies, since different code may read guess 1 and guess 2. */
const BAD_INPUT_PLACES = [0, 2];
export const GUESSES_AFTER_BAD_INPUT = 3;
const MAX_REFUSALS = 2;
/** How many guesses may test a number that the hints have ruled out. */
const MAX_RULED_OUT = 4;
/** One search in this many differs from the others, which all open with the middle. */
const VARIED_EVERY = 3;

/** Takes the items in turn, and then starts again. */
export function inTurn<Item>(items: readonly Item[], count: number): Item {
  return items[count % items.length] as Item;
}

export function guessInTurn(kind: Plan["kind"], guesses: readonly number[]): Plan {
  return { kind, next: ({ last, replies }) => (last ? undefined : guesses[replies.length]) };
}

export function guessFarOutside({ min, max }: Rules): Plan {
  const [high, low] = [Math.max(FAR, 10 * max), Math.min(-FAR, 10 * min)];
  return guessInTurn("far", [high, low, min, high - 100, min + 1]);
}

/** Alternates between the ends, moving inwards. Such guesses rarely win, and need no hints. */
export function edgeGuess(rules: Rules, turn: number, count: number): number {
  const turns = (rules.limit ?? MISSES_WITHOUT_LIMIT) + 1;
  const step = turn % (turns - 1 > CROWDED_SHARE * size(rules) ? CROWDED_GUESSES : turns);
  const inwards = Math.floor(step / 2);
  return (step + count) % 2 === 0 ? rules.min + inwards : rules.max - inwards;
}

/** Guesses wrong until the round ends. Twice the limit tells a new round from the same one. */
export function missAtEdges(rules: Rules, count: number): Plan {
  const most = rules.limit === undefined ? MISSES_WITHOUT_LIMIT : 2 * rules.limit;
  const next = ({ replies, last, next: second }: SeenRound): number | undefined => {
    const made = replies.length + (second?.replies.length ?? 0);
    const isOver = has(last, "won") || has(last, "asked") || second?.last;
    return isOver || made >= most ? undefined : edgeGuess(rules, made, count);
  };
  return { kind: "edges", next };
}

/** With no limit, only the win's count can show that bad input counted, so we play on to a win. */
export function typeBadInput(rules: Rules, typed: string, count: number): Plan {
  const toWin = playToWin(rules, count);
  const next = (round: SeenRound): TypedLine | number | undefined => {
    const { last, replies, turns } = round;
    const guesses = replies.filter(({ role }) => role === "guess").length;
    if (last || guesses >= (rules.limit ?? GUESSES_AFTER_BAD_INPUT))
      return rules.limit === undefined && turns.some((turn) => hintsOf(turn).length > 0)
        ? toWin.next(round)
        : undefined;
    return BAD_INPUT_PLACES.includes(replies.length)
      ? { typed, role: "bad-input" }
      : edgeGuess(rules, guesses, count);
  };
  return { kind: "bad-input", badInput: typed, next };
}

export function badInputsFor(rules: Rules): string[] {
  return ["abc", "", "-5", "4.5", "12abc"].filter(
    (line) => !line || !contains(rules, Number(line)),
  );
}

/** The next guess of a binary search. Given a `turn`, it aims to find the number on that turn. */
export function nextGuess(
  round: SeenRound,
  rules: Rules,
  count: number,
  turn = 0,
): number | undefined {
  const { turns, replies } = round;
  const refusals = replies.length - turns.length;
  if (
    turns.length >= (rules.limit ?? MAX_GUESSES) ||
    refusals > MAX_REFUSALS ||
    turns.filter(({ left, guess = NaN }) => !contains(left, guess)).length > MAX_RULED_OUT ||
    size(round.left) === 0
  )
    return undefined;
  const pick = (band: Range): number => numberFromSeed(`${count}/${replies.length}`, band);
  const inside = overlap(round.left, rules);
  // Where the hints lead out of the range, some games follow them, and the others test them.
  const above = overlap(round.left, {
    min: rules.max,
    max: Math.min(FAR, 2 * Math.abs(round.left.min) + size(rules)),
  });
  const left = size(inside) > 0 ? inside : size(above) > 0 && count % 2 === 0 ? above : rules;
  const tried = new Set(replies.map(({ guess }) => guess));
  // Many games open with the same guess, which shows the replies that depend on the number.
  if (replies.length === 0 && turn === 0 && count % VARIED_EVERY > 0) return midpoint(rules);
  const first = pick(aimedBand(left, turn - turns.length, pick({ min: 0, max: 1 })));
  for (let step = 0; step < size(left); step++) {
    const guess = left.min + ((first - left.min + step) % size(left));
    if (!tried.has(guess)) return guess;
  }
  return undefined;
}

/** The guesses that may find the number with the last of `guesses`. `side` is 0 or 1. */
function aimedBand(left: Range, guesses: number, side: number): Range {
  if (guesses <= 0) return bestBand(left);
  const most = reach(guesses - 1);
  const band = { min: left.max - most, max: left.min + most };
  if (size(left) > most && size(band) > 0) return band;
  // With guesses to spare, guessing an end uses one up and rules out little. With too few, we split
  // off a side that is small enough to search, and hope that the number is there.
  const end = (size(left) <= most ? left : band)[side === 0 ? "min" : "max"];
  return { min: end, max: end };
}

/** Says yes or no after a round. If the question offers neither, each `count` tries another pair. */
export function answerAfter({ last }: SeenRound, answer: "yes" | "no", count = 0): TypedLine {
  const { offer, choices: [one, other] = [] } = last?.question ?? {};
  if (offer) return { typed: offer[answer], role: "answer" };
  const usual = { yes: "y", no: "n" };
  const pairs =
    one && other
      ? [{ yes: one, no: other }, { yes: other, no: one }, usual]
      : [usual, { yes: "yes", no: "no" }];
  return { typed: inTurn(pairs, count)[answer], role: "attempt" };
}

/** If a new round begins with a question that the first began with, it gets the same answer. */
export function answerIntroAgain({ opening, after }: SeenRound): TypedLine | undefined {
  const typed = after.length < opening.length ? after.at(-1)?.question.earlier : undefined;
  return typed === undefined ? undefined : { typed, role: "answer" };
}

/** Plays one round and declines another, since a game may print its result only after that. */
export function playOneRound(kind: Plan["kind"], rules: Rules, count: number, turn?: number): Plan {
  const next = (round: SeenRound): number | TypedLine | undefined => {
    if (!round.last) return nextGuess(round, rules, count, turn);
    return has(round.last, "asked") && round.after.length === 0
      ? answerAfter(round, "no")
      : undefined;
  };
  return { kind, next };
}

export function guessAgainAfterWin(rules: Rules, count: number): Plan {
  const next = (round: SeenRound): number | undefined => {
    if (!round.last) return nextGuess(round, rules, count);
    return isOpenWin(round) && !round.next ? round.last.guess : undefined;
  };
  return { kind: "after-win", next };
}

export function playToWin(rules: Rules, count: number): Plan {
  // We learn what a win looks like by guessing the only number left. Under a tight limit, binary
  // search never narrows that far, so most trials aim to win on the last turn instead.
  const isTight = size(rules) > reach(rules.limit ?? Infinity);
  return playOneRound(
    "win",
    rules,
    count,
    isTight && count % VARIED_EVERY > 0 ? rules.limit : undefined,
  );
}
