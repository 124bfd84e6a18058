// Strategies for playing a student's game. Several games may draw the same number, so each strategy
// takes a `count` of the games so far and uses it to vary its guesses.

import { bestBand, reach } from "../../../core/coach/perfect-play.js";
import { overlap, size } from "../../../core/game/range.js";
import { numberFromSeed } from "../../../core/game/seed.js";
import type { Range, Rules } from "../../../core/game/types.js";
import { type Game, type Plan, repliesOf } from "./game.js";
import { candidatesAfter, type Round, readRound, type Wording } from "./round.js";
import { repeatsPrompt } from "./text.js";

/** What a plan needs to know in order to follow a game. */
export interface RulesAndWording {
  readonly rules: Rules;
  readonly wording: Wording;
}

/** How many misses to play when there is no limit: enough to find a limit that is not stated. */
const MISSES_WITHOUT_LIMIT = 16;

export function typeLines(kind: Plan["kind"], lines: readonly (string | number)[]): Plan {
  return { kind, next: (game) => lines[repliesOf(game).length] };
}

/** Alternates between the ends, moving inwards. Such guesses rarely win, and need no hints. */
export function edgeGuess(rules: Rules, turn: number, count: number): number {
  // In a small range, moving inwards would probably win, so the first three guesses repeat.
  const isSmallRange = (rules.limit ?? MISSES_WITHOUT_LIMIT) > 0.6 * size(rules);
  const step = turn % (isSmallRange ? 3 : size(rules));
  const inwards = Math.floor(step / 2);
  return (step + count) % 2 === 0 ? rules.min + inwards : rules.max - inwards;
}

/** A plan that guesses wrong until the round ends, and goes on if the game asks for more. */
export function missAtEdges({ rules, wording }: RulesAndWording, count: number): Plan {
  const next = (game: Game): number | undefined => {
    const { last, turns } = readRound(game, wording, rules);
    const made = repliesOf(game).length;
    const goesOn = last?.result === "over" && asksForGuess(game, last.printed);
    const most =
      rules.limit === undefined ? MISSES_WITHOUT_LIMIT : rules.limit + (goesOn ? turns.length : 1);
    return (!last || goesOn) && made < most ? edgeGuess(rules, made, count) : undefined;
  };
  return { kind: "edges", next };
}

export function asksForGuess({ exchanges, opening }: Game, printed: string): boolean {
  return repeatsPrompt(printed, exchanges[opening + 1]?.printed ?? "");
}

/** The next guess of a binary search. Given a `turn`, it aims to find the number on that turn. */
export function nextGuess(
  { turns }: Round,
  { rules, wording }: RulesAndWording,
  count: number,
  turn = 0,
): number | undefined {
  if (turns.length >= (rules.limit ?? 4 * MISSES_WITHOUT_LIMIT)) return undefined;
  if (wording.basis === "alike") return edgeGuess(rules, turns.length, count);
  const left = overlap(candidatesAfter(turns), rules);
  if (size(left) === 0) return undefined;
  const pick = (band: Range): number => numberFromSeed(`${count}/${turns.length}`, band);
  if (turns.length >= turn) return pick(bestBand(left));
  const most = reach(turn - turns.length - 1);
  const band = { min: left.max - most, max: left.min + most };
  if (size(left) > most && size(band) > 0) return pick(band);
  // With guesses to spare, guessing an end uses one up and rules out little. With too few, we split
  // off a side that is small enough to search, and hope that the number is there.
  const ends = size(left) <= most ? left : band;
  return pick({ min: 0, max: 1 }) === 0 ? ends.min : ends.max;
}

/** Plays one round and declines another, since a game may print its result only after that. */
export function playOneRound(
  kind: Plan["kind"],
  context: RulesAndWording,
  count: number,
  turn?: number,
): Plan {
  const next = (game: Game): number | string | undefined => {
    const round = readRound(game, context.wording, context.rules);
    const { last } = round;
    if (!last) return nextGuess(round, context, count, turn);
    const isAsked = last.result !== "unclear" && !asksForGuess(game, last.printed);
    return isAsked && last.index === game.exchanges.length - 1 ? "n" : undefined;
  };
  return { kind, next };
}

export function playToWin(context: RulesAndWording, count: number): Plan {
  const { limit } = context.rules;
  // We learn what a win looks like by guessing the only number left. Under a tight limit, binary
  // search never narrows that far, so two games in three aim to win on the last turn instead.
  const isTight = limit !== undefined && size(context.rules) > reach(limit);
  return playOneRound("win", context, count, isTight && count % 3 > 0 ? limit : undefined);
}

/**
 * False if we stopped playing while the game was asking something, such as "Play again?". The game
 * might have printed more after an answer.
 */
export function hasNoOpenQuestion(round: Round): boolean {
  const { last, exchanges } = round;
  return (
    last?.end !== "waiting" ||
    last.index < exchanges.length - 1 ||
    asksForGuess(round, last.printed)
  );
}
