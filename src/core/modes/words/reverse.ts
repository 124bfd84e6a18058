import { worstCase } from "../../coach/perfect-play.js";
import { ANSWER_NAMES } from "../../coach/words.js";
import { candidates } from "../../game/game.js";
import { size } from "../../game/range.js";
import type { Game, Range } from "../../game/vocabulary.js";
import type { Writer } from "../../numbers/write.js";
import { contradictingTurns, nextQuestion, type UnclearReply } from "../reverse.js";

export const UNCLEAR_REPLIES: Readonly<Record<UnclearReply["cause"], string>> = {
  ambiguous: "That could mean either. Is your number higher or lower than mine?",
  unclear: "Please answer higher, lower or correct (h, l, c), or undo.",
};

export function reverseOpening(range: Range, write: Writer): string {
  const [min, max] = [range.min, range.max].map(write.number);
  const most = write.count(worstCase(size(range)), "question");
  return `Think of a number between ${min} and ${max}. I will find it in at most ${most}.`;
}

export function questionText(game: Game, write: Writer): string {
  return `Is it ${write.number(nextQuestion(game))}?`;
}

export function foundText(game: Game, write: Writer): string {
  const questions = write.count(game.turns.length, "question");
  return `Your number is ${write.number(candidates(game).min)}. I found it in ${questions}.`;
}

export function contradictionText(game: Game, write: Writer): string {
  const [first, second] = contradictingTurns(game).map((index) => {
    const turn = game.turns[index];
    return (
      turn && `${ANSWER_NAMES[turn.answer]} than ${write.number(turn.guess)} (answer ${index + 1})`
    );
  });
  if (second)
    return `Your answers contradict each other: no whole number is ${first} and ${second}.`;
  const [min, max] = [game.rules.min, game.rules.max].map(write.number);
  return `That contradicts the range: no number from ${min} to ${max} is ${first}.`;
}
