import { claimText } from "../coach/words.js";
import { candidates } from "../game/game.js";
import type { Writer } from "../numbers/write.js";
import { stepText } from "../numbers/write.js";
import type { Board } from "../variants/board.js";
import { perfectGuess, termsOf, worstCaseOf } from "../variants/board.js";
import type { UnclearReply } from "./reverse.js";
import { contradictingTurns } from "./reverse.js";

export const UNCLEAR_REPLIES: Readonly<Record<UnclearReply["cause"], string>> = {
  ambiguous: "That could mean either. Is your number higher or lower than mine?",
  unclear: "Please answer higher, lower or correct (h, l, c), or undo.",
};

export function reverseOpening(board: Board, write: Writer): string {
  const [min, max] = [board.game.rules.min, board.game.rules.max].map(write.number);
  const most = write.count(worstCaseOf(board), "question");
  const { reverseRule } = board.variant.words;
  const lie = reverseRule ? ` ${reverseRule}` : "";
  const steps = board.step ? `, in steps of ${stepText(board.step)}` : "";
  return `Think of a number between ${min} and ${max}${steps}.${lie} I will find it in at most ${most}.`;
}

export function questionText(board: Board, write: Writer): string {
  return `Is it ${write.number(perfectGuess(board))}?`;
}

export function foundText({ game }: Board, write: Writer): string {
  const questions = write.count(game.turns.length, "question");
  return `Your number is ${write.number(candidates(game).min)}. I found it in ${questions}.`;
}

export function contradictionText(board: Board, write: Writer): string {
  const claims = contradictingTurns(board).flatMap((place) => {
    const turn = board.game.turns[place];
    return turn ? { ...turn, text: `${claimText(turn, write)} (answer ${place + 1})` } : [];
  });
  return board.variant.words.contradiction(claims, termsOf(board), write);
}
