import { claimText } from "../coach/words.js";
import { candidates } from "../game/game.js";
import { type Formatter, stepText } from "../numbers/format.js";
import { type Board, perfectGuess, termsOf, worstCaseOf } from "../variants/board.js";
import { contradictingTurns, type UnclearReply } from "./reverse.js";

export const UNCLEAR_REPLIES: Readonly<Record<UnclearReply["cause"], string>> = {
  ambiguous: "That could mean either. Is your number higher or lower than mine?",
  unclear: "Please answer higher, lower or correct (h, l, c), or undo.",
};

export function reverseOpening(board: Board, format: Formatter): string {
  const [min, max] = [board.game.rules.min, board.game.rules.max].map(format.number);
  const most = format.count(worstCaseOf(board), "question");
  const { reverseRule } = board.variant.words;
  const lie = reverseRule ? ` ${reverseRule}` : "";
  const steps = board.step ? `, in steps of ${stepText(board.step)}` : "";
  return `Think of a number between ${min} and ${max}${steps}.${lie} I will find it in at most ${most}.`;
}

export function questionText(board: Board, format: Formatter): string {
  return `Is it ${format.number(perfectGuess(board))}?`;
}

export function foundText({ game }: Board, format: Formatter): string {
  const questions = format.count(game.turns.length, "question");
  return `Your number is ${format.number(candidates(game).min)}. I found it in ${questions}.`;
}

export function contradictionText(board: Board, format: Formatter): string {
  const claims = contradictingTurns(board).flatMap((index) => {
    const turn = board.game.turns[index];
    return turn ? { ...turn, text: `${claimText(turn, format)} (answer ${index + 1})` } : [];
  });
  return board.variant.words.contradiction(claims, termsOf(board), format);
}
