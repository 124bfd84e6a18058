// The player is the host. A game's turns are the program's questions and the player's answers.

import { accept, type Checked, refuse } from "../game/checked.js";
import { candidates, makeGuess, status } from "../game/game.js";
import { midpoint, size } from "../game/range.js";
import type { Answer, Game } from "../game/vocabulary.js";
import { readWord } from "../text/typed.js";

export type Reply = Answer | "undo";

export interface UnclearReply {
  readonly cause: "ambiguous" | "unclear";
}

const REPLIES = new Map<string, Reply>([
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

export function readReply(typed: string): Checked<Reply, UnclearReply> {
  const word = readWord(typed);
  const reply = REPLIES.get(word);
  if (reply) return accept(reply);
  return refuse({ cause: word === "high" || word === "low" ? "ambiguous" : "unclear" });
}

export function nextQuestion(game: Game): number {
  return midpoint(candidates(game));
}

export function applyReply(game: Game, reply: Reply): Game {
  if (reply === "undo") return { ...game, turns: game.turns.slice(0, -1) };
  return makeGuess(game, nextQuestion(game), () => reply);
}

/** The places in `turns` of the answers that together leave no number. None, if one is left. */
export function contradictingTurns(game: Game): number[] {
  if (size(candidates(game)) > 0) return [];
  // Each question lies among the candidates, so the last answer of a kind is the tightest.
  return ["higher", "lower"]
    .map((answer) => game.turns.findLastIndex((turn) => turn.answer === answer))
    .filter((index) => index >= 0);
}

/** False once the number is found, or the answers leave none. */
export function isAsking(game: Game): boolean {
  return status(game) === "playing" && contradictingTurns(game).length === 0;
}
