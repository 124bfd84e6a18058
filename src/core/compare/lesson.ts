// A lesson is the first two rounds of one shared word. This file suggests the word.

import type { Link } from "../modes/setup.js";
import { roundFromLink } from "../round/link.js";
import { perfectRound } from "../round/round.js";
import { worstCaseOf } from "../variants/board.js";

/** Words that a young child can copy from a projector. */
export const EASY_WORDS = (
  "ant apple bag banana bat bed bell bird boat book box bus cake camel cat clock cloud coat crab " +
  "cup desk dog door drum duck egg farm fish flag fox frog garden gate goat grape hat hen hill " +
  "horse house jam jet king kite lake lamp lemon lion mango map melon milk moon mouse nest panda " +
  "park pen piano plum pond rabbit ring river robot rocket sand seal shell ship sock spoon star " +
  "tent tiger train tree van wind wolf zebra"
).split(" ");

export function lessonRound(setup: Link, seed: string, round: number): Link {
  return { ...setup, options: { ...setup.options, seed }, round };
}

/**
 * The first word, from `start` on, whose numbers halving does not find early by luck. If the rules
 * give no such word, it is the word at `start`.
 */
export function suggestWord(setup: Link, start: number): string {
  const words = [...EASY_WORDS, ...EASY_WORDS].slice(start % EASY_WORDS.length);
  const isSlow = (word: string, number: number): boolean => {
    const round = roundFromLink(lessonRound(setup, word, number));
    if (!round) return false;
    const most = Math.min(worstCaseOf(round), round.game.rules.limit ?? Number.POSITIVE_INFINITY);
    return perfectRound(round).game.turns.length >= most - 1;
  };
  return words.find((word) => isSlow(word, 1) && isSlow(word, 2)) ?? words[0] ?? "";
}
