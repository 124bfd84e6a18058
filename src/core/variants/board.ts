// A board is a game in either variant, with each turn's candidates cached beside it.

import { zoomedView } from "../coach/number-line.js";
import type { JudgedTurn, Judgement } from "../coach/review.js";
import { allFitting, type Candidates, candidateCount } from "../game/candidates.js";
import { accept, type Checked, refuse } from "../game/checked.js";
import { startGame, status } from "../game/game.js";
import type { AnyHost } from "../game/hosts.js";
import { contains, overlap, sortedNonEmpty } from "../game/range.js";
import type { Game, Range, Rules, Turn } from "../game/types.js";
import type { Step } from "../numbers/step.js";
import type { Variant } from "./variant.js";

/** Everything that defines a game, except for its host. */
export interface Terms {
  readonly rules: Rules;
  readonly variant: Variant;
  /** Set for decimals or fractions. The game's numbers then count whole steps. */
  readonly step?: Step;
}

export interface Board extends Omit<Terms, "rules"> {
  readonly game: Game;
  /** The candidates before each turn, followed by those after the last turn. */
  readonly candidates: readonly Candidates[];
}

/** A board that may say who its host is, since verdicts differ against the devious host. */
type BoardWithOrigin = Board & { readonly origin?: { readonly kind: string } };

export function startBoard({ rules, variant, step }: Terms): Board {
  return { variant, step, game: startGame(rules), candidates: [allFitting(rules)] };
}

export function termsOf({ game, variant, step }: Board): Terms {
  return { rules: game.rules, variant, step };
}

/** The candidates after `turns` turns, by default the current ones. */
export function candidatesOf(board: Board, turns = board.game.turns.length): Candidates {
  return board.candidates[turns] ?? allFitting(board.game.rules);
}

/** An illegal guess, and how many legal turns came before it. */
export interface ImpossibleGuess {
  readonly cause: "game-over" | "out-of-range";
  readonly guess: number;
  readonly turns: number;
}

/** Plays guesses on a board. Moves, saved games, pupils' lines and bots all go through here. */
export function replay(
  board: Board,
  host: AnyHost,
  guesses: Iterable<number>,
): Checked<Board, ImpossibleGuess> {
  const { variant, step } = board;
  const turns = board.game.turns.slice();
  const candidates = board.candidates.slice();
  const game = { rules: board.game.rules, turns, gaveUp: board.game.gaveUp };
  let left = candidatesOf(board);
  for (const guess of guesses) {
    if (status(game) !== "playing")
      return refuse({ cause: "game-over", guess, turns: turns.length });
    if (!contains(game.rules, guess))
      return refuse({ cause: "out-of-range", guess, turns: turns.length });
    const turn = { guess, answer: host(guess, left, turns.length + 1) };
    left = variant.after(left, turn);
    turns.push(turn);
    candidates.push(left);
  }
  return accept({ variant, step, game, candidates });
}

/** Like `replay`, for guesses that are already checked: an impossible guess throws. */
export function withGuesses(board: Board, host: AnyHost, guesses: Iterable<number>): Board {
  const next = replay(board, host, guesses);
  if (!next.ok) throw new RangeError(`The guess ${next.guess} is impossible: ${next.cause}.`);
  return next.value;
}

export function withoutLastTurn(board: Board): Board {
  const turns = board.game.turns.slice(0, -1);
  const candidates = board.candidates.slice(0, turns.length + 1);
  return { ...board, game: { ...board.game, turns }, candidates };
}

/**
 * The part of the range to draw. A turn that wins, or that leaves no candidate, is ignored, so that
 * the line does not zoom in just as the game ends.
 */
export function viewOf(board: Board): Range {
  const isSettled = status(board.game) === "won" || candidateCount(candidatesOf(board)) === 0;
  return zoomedView(board.game.rules, board.candidates.slice(1, isSettled ? -1 : undefined));
}

/** `index` is where the turn stands in the game, from 0. */
export function judgedTurn(board: BoardWithOrigin, turn: Turn, index: number): JudgedTurn {
  const candidates = candidatesOf(board, index);
  const left = (board.game.rules.limit ?? Infinity) - index;
  const judgement = board.variant.judge(candidates, turn.guess, left, isDevious(board));
  const cost = shownCost(judgement, isDevious(board));
  return { ...turn, ...judgement, cost, candidates, number: index + 1 };
}

/**
 * The cost that a player is shown, which always agrees with the verdict. JSON and the library give
 * the cost for a fair host and no limit, which differs on the last guess and against a devious host.
 */
function shownCost({ verdict, cost }: Judgement, isDevious: boolean): number {
  if (verdict === "best") return 0;
  return verdict === "wasted" || isDevious ? 1 : cost;
}

export function judgedTurns(board: BoardWithOrigin): JudgedTurn[] {
  return board.game.turns.map((turn, index) => judgedTurn(board, turn, index));
}

/** The guesses that get the verdict "best" after so many turns, lowest first. */
export function bestGuessesAfter(board: BoardWithOrigin, turns: number): Range[] {
  const candidates = candidatesOf(board, turns);
  if (turns + 1 === board.game.rules.limit)
    return sortedNonEmpty([candidates.fitting, ...candidates.needLie]);
  return board.variant.bestGuesses(candidates, isDevious(board));
}

/** The best guesses for now, without the ruled-out numbers that can be best against the liar. */
export function hintedGuesses(board: BoardWithOrigin): Range[] {
  const { fitting, needLie } = candidatesOf(board);
  const best = bestGuessesAfter(board, board.game.turns.length);
  return sortedNonEmpty(
    [fitting, ...needLie].flatMap((left) => best.map((part) => overlap(left, part))),
  );
}

export function isDevious({ origin }: BoardWithOrigin): boolean {
  return origin?.kind === "devious";
}

/** The guesses that perfect play needs to be sure of a win, from the start of the game. */
export function worstCaseOf(board: Board): number {
  return board.variant.worstCase(candidatesOf(board, 0));
}

export function perfectGuess(board: Board): number {
  return board.variant.perfectGuess(candidatesOf(board));
}
