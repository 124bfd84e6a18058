// The reverse game, in which the program guesses and the player answers.

import { allFitting, candidateCount } from "../game/candidates.js";
import { accept, type Checked, refuse } from "../game/checked.js";
import { status } from "../game/game.js";
import type { Answer } from "../game/types.js";
import { readWord } from "../text/typed.js";
import type { Board } from "../variants/board.js";
import { candidatesOf, perfectGuess, withGuesses, withoutLastTurn } from "../variants/board.js";

export type HostReply = Answer | "undo";

export interface UnclearReply {
  readonly cause: "ambiguous" | "unclear";
}

const REPLIES = new Map<string, HostReply>([
  ["higher", "higher"],
  ["h", "higher"],
  ["too low", "higher"],
  ["lower", "lower"],
  ["l", "lower"],
  ["too high", "lower"],
  ["correct", "correct"],
  ["c", "correct"],
  ["yes", "correct"],
  ["y", "correct"],
  ["undo", "undo"],
]);

export function readReply(typed: string): Checked<HostReply, UnclearReply> {
  const word = readWord(typed);
  const reply = REPLIES.get(word);
  if (reply) return accept(reply);
  return refuse({ cause: word === "high" || word === "low" ? "ambiguous" : "unclear" });
}

export function applyReply(board: Board, reply: HostReply): Board {
  if (reply === "undo") return withoutLastTurn(board);
  return withGuesses(board, () => reply, [perfectGuess(board)]);
}

/** False once the number is found, or the answers leave none. */
export function isAsking(board: Board): boolean {
  return status(board.game) === "playing" && candidateCount(candidatesOf(board)) > 0;
}

/** The indexes of a minimal set of answers that contradict each other. */
export function contradictingTurns({ game, variant }: Board): number[] {
  const contradict = (indexes: readonly number[]): boolean => {
    const turns = game.turns.filter((_, index) => indexes.includes(index));
    return candidateCount(turns.reduce(variant.after, allFitting(game.rules))) === 0;
  };
  let indexes = [...game.turns.keys()];
  if (!contradict(indexes)) return [];
  for (const spare of game.turns.keys()) {
    const others = indexes.filter((index) => index !== spare);
    if (contradict(others)) indexes = others;
  }
  return indexes;
}
