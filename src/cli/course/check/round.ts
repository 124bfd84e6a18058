// Parses a recorded game into guesses and answers, using the wording that we have learnt.

import { narrow } from "../../../core/game/game.js";
import { contains } from "../../../core/game/range.js";
import type { Range, Rules } from "../../../core/game/types.js";
import { type Exchange, type Game, hasEnded, printedIn } from "./game.js";
import type { Hint, Hints } from "./hints.js";
import { linesNotIn, numbersNamedIn, phrasesOf } from "./text.js";

export interface Wording extends Hints {
  /** Phrases that only a win has. */
  readonly win: readonly string[];
  /** Phrases that follow a win and a loss alike, such as "Play again". */
  readonly ending: readonly string[];
}

export interface Turn extends Exchange {
  readonly guess: number;
  /** The turn's index in the game's exchanges. */
  readonly index: number;
  readonly hints: readonly Hint[];
  /** After a "miss" the round goes on. "over" means that it ended without a win. */
  readonly result: "miss" | "won" | "over" | "unclear";
}

/** A game, read from its opening up to the first reply that is not a miss. */
export interface Round extends Game {
  readonly turns: readonly Turn[];
  readonly misses: number;
  /** The turn that ended the round, if one has. */
  readonly last?: Turn;
}

export function readRound(game: Game, wording: Wording, rules: Rules): Round {
  const turns: Turn[] = [];
  for (const [index, exchange] of game.exchanges.entries()) {
    const { typed = "", printed, end } = exchange;
    if (index <= game.opening || typed === game.badInput) continue;
    if (!/^-?\d+$/.test(typed)) break;
    const hints = wording.read(printed);
    const turn: Turn = { ...exchange, guess: Number(typed), index, hints, result: "miss" };
    const phrases = phrasesOf(printed);
    const countOf = (known: readonly string[]): number =>
      known.filter((one) => phrases.includes(one)).length;
    const isLastAllowed = turns.length + 1 === rules.limit && end === "waiting";

    let result: Turn["result"] = hints.length > 0 && end === "waiting" ? "miss" : "unclear";
    if (countOf(wording.win) > 0) result = "won";
    else if (hasEnded(exchange) || countOf(wording.ending) > wording.ending.length / 2)
      result = "over";
    else if (isLastAllowed && (result !== "miss" || revealedNumbers(game, turns, turn).length > 0))
      result = "over";

    turns.push({ ...turn, result });
    if (result !== "miss") return { ...game, turns, misses: turns.length - 1, last: turns.at(-1) };
  }
  return { ...game, turns, misses: turns.length, last: undefined };
}

/** The numbers that fit the hints, including any outside the assignment's range. */
export function candidatesAfter(turns: readonly Turn[]): Range {
  let left: Range = { min: -Infinity, max: Infinity };
  for (const { guess, hints, result } of turns) {
    // A game that lists its earlier answers gives the new one last.
    const answer = hints.at(-1);
    if (result === "miss" && answer && answer !== "miss") left = narrow(left, { guess, answer });
  }
  return left;
}

/** The numbers in a reply that could be the secret: they are in new lines, and fit the hints. */
export function revealedNumbers(game: Game, earlier: readonly Turn[], turn: Turn): number[] {
  const newText = linesNotIn(turn.printed, printedIn(game.exchanges.slice(0, turn.index)));
  const left = candidatesAfter(earlier);
  return numbersNamedIn(newText).filter(
    (number) => number !== turn.guess && contains(left, number),
  );
}

export function isWon(round: Round): round is Round & { readonly last: Turn } {
  return round.last?.result === "won";
}

export function isLost(round: Round): round is Round & { readonly last: Turn } {
  return round.last?.result === "over";
}

/** Whether no reply has both hints. Only then can we be sure what the program claimed. */
export function hasClearHints({ turns }: Round): boolean {
  return turns.every(({ hints }) => new Set(hints).size <= 1);
}
