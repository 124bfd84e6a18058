// The player is the host. A game's turns are the program's questions and the player's answers.

import { worstCase } from "../coach/perfect-play.js";
import { candidates, makeGuess } from "../game/game.js";
import { midpoint, size } from "../game/range.js";
import {
  type Answer,
  accept,
  type Game,
  type Range,
  type Result,
  refuse,
} from "../game/vocabulary.js";
import { parseWord } from "../numbers/read.js";
import { plural } from "../text/text.js";

export const REVERSE_RANGE: Range = { min: 1, max: 100 };

export type Reply = Answer | "undo";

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

export function parseReply(typed: string): Result<Reply> {
  const word = parseWord(typed);
  const reply = REPLIES.get(word);
  if (reply) return accept(reply);
  if (word === "high" || word === "low") {
    return refuse("ambiguous", "That could mean either. Is your number higher or lower than mine?");
  }
  return refuse("unclear", "Please answer higher, lower or correct (h, l, c), or undo.");
}

export function nextQuestion(game: Game): number {
  return midpoint(candidates(game));
}

export function applyReply(game: Game, reply: Reply): Game {
  if (reply === "undo") return { ...game, turns: game.turns.slice(0, -1) };
  return makeGuess(game, nextQuestion(game), () => reply);
}

export function reverseOpening(range: Range): string {
  const most = plural(worstCase(size(range)), "question");
  return `Think of a number between ${range.min} and ${range.max}. I will find it in at most ${most}.`;
}

export function foundText(game: Game): string {
  const questions = plural(game.turns.length, "question");
  return `Your number is ${candidates(game).min}. I found it in ${questions}.`;
}

/** Names the answers that together leave no number, if they do. */
export function contradiction(game: Game): string | undefined {
  if (size(candidates(game)) > 0) return undefined;
  // Each question lies among the candidates, so the last answer of a kind is the tightest.
  const [above, below] = (["higher", "lower"] as const).map((answer) => {
    const index = game.turns.findLastIndex((turn) => turn.answer === answer);
    const turn = game.turns[index];
    return turn && `${answer} than ${turn.guess} (answer ${index + 1})`;
  });
  if (above && below) {
    return `Your answers contradict each other: no whole number is ${above} and ${below}.`;
  }
  const { min, max } = game.rules;
  return `That contradicts the range: no number from ${min} to ${max} is ${above ?? below}.`;
}
