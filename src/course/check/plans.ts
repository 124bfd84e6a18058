// Ways to play a game. A plan gives the next line to type, from the events so far.

import { bestBand, reach } from "../../core/coach/perfect-play.js";
import { contains, midpoint, overlap, size } from "../../core/game/range.js";
import { numberFromSeed } from "../../core/game/seed.js";
import type { Range, Rules } from "../../core/game/types.js";
import { choicesIn } from "./answers.js";
import { has, hintsOf, type Round } from "./events.js";
import type { Game, Move } from "./game.js";

export interface Plan extends Pick<Game, "kind" | "badInput" | "draw" | "pauses"> {
  /** The next guess or other move, or undefined to stop. */
  readonly next: (round: Round) => number | Move | undefined;
}

/** How many misses to play when there is no limit: enough to find a limit that is not stated. */
const MISSES_WITHOUT_LIMIT = 16;
/** A game with no hints is searched one number at a time, for up to this many guesses. */
const MAX_GUESSES = 200;
/** This is above any number that a game draws by mistake, fits in 32 bits, and has a zero. */
const FAR = 2_147_483_600;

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
  // In a small range, moving inwards would probably win, so the first three guesses repeat.
  const step = turn % (turns - 1 > 0.6 * size(rules) ? 3 : turns);
  const inwards = Math.floor(step / 2);
  return (step + count) % 2 === 0 ? rules.min + inwards : rules.max - inwards;
}

/** Guesses wrong until the round ends. Twice the limit tells a new round from the same one. */
export function missAtEdges(rules: Rules, count: number): Plan {
  const most = rules.limit === undefined ? MISSES_WITHOUT_LIMIT : 2 * rules.limit;
  const next = ({ game, last, next: second }: Round): number | undefined => {
    const made = game.exchanges.length - game.opening - 1;
    const isOver = has(last, "won") || has(last, "asked") || second?.last;
    return isOver || made >= most ? undefined : edgeGuess(rules, made, count);
  };
  return { kind: "edges", next };
}

/**
 * We type bad input before guess 1 and before guess 2, since different code may read each. With no
 * limit, only the win's count can show that it was taken as a guess, so we play on to a win.
 */
export function typeBadInput(rules: Rules, typed: string, count: number): Plan {
  const toWin = playToWin(rules, count);
  const next = (round: Round): Move | number | undefined => {
    const { last, replies, turns } = round;
    const guesses = replies.filter(({ role }) => role === "guess").length;
    if (last || guesses >= (rules.limit ?? 3))
      return rules.limit === undefined && turns.some((turn) => hintsOf(turn).length > 0)
        ? toWin.next(round)
        : undefined;
    return [0, 2].includes(replies.length)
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
export function nextGuess(round: Round, rules: Rules, count: number, turn = 0): number | undefined {
  const { turns, replies } = round;
  const refusals = replies.length - turns.length;
  if (turns.length >= (rules.limit ?? MAX_GUESSES) || refusals > 2 || size(round.left) === 0)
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
  if (replies.length === 0 && turn === 0 && count % 3 > 0) return midpoint(rules);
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

/**
 * Says yes or no to the question after a round, in the words that it offers. Where it offers no plain
 * yes or no, each `count` tries another pair.
 */
export function answerAfter(
  { game, last }: Round,
  answer: "yes" | "no",
  rules: Rules,
  count = 0,
): Move {
  const question = game.exchanges[last?.index ?? 0];
  if (question?.offer) return { typed: question.offer[answer], role: "answer" };
  const [one, other] = question ? choicesIn(question, rules) : [];
  const pairs =
    one && other
      ? [
          [one, other],
          [other, one],
          ["y", "n"],
        ]
      : [
          ["y", "n"],
          ["yes", "no"],
        ];
  return { typed: pairs[count % pairs.length]?.[answer === "yes" ? 0 : 1] ?? "", role: "attempt" };
}

/** If a new round begins with a question that the first began with, it gets the same answer. */
export function answerIntroAgain({ game: { exchanges, opening }, after }: Round): Move | undefined {
  const asked = exchanges
    .slice(0, opening + 1)
    .findLastIndex(({ prompt }) => prompt === exchanges.at(-1)?.prompt);
  const typed =
    asked >= 0 && asked < opening && after.length <= opening
      ? exchanges[asked + 1]?.typed
      : undefined;
  return typed === undefined ? undefined : { typed, role: "answer" };
}

/** Plays one round and declines another, since a game may print its result only after that. */
export function playOneRound(kind: Plan["kind"], rules: Rules, count: number, turn?: number): Plan {
  const next = (round: Round): number | Move | undefined => {
    if (!round.last) return nextGuess(round, rules, count, turn);
    return has(round.last, "asked") && round.after.length === 0
      ? answerAfter(round, "no", rules)
      : undefined;
  };
  return { kind, next };
}

export function playToWin(rules: Rules, count: number): Plan {
  // We learn what a win looks like by guessing the only number left. Under a tight limit, binary
  // search never narrows that far, so two games in three aim to win on the last turn instead.
  const isTight = size(rules) > reach(rules.limit ?? Infinity);
  return playOneRound("win", rules, count, isTight && count % 3 > 0 ? rules.limit : undefined);
}
