import type { JudgedTurn, Verdict } from "../coach/review.js";
import { guessesLeft } from "../game/game.js";
import { contains, span } from "../game/range.js";
import type { Answer, Game, Turn } from "../game/vocabulary.js";
import {
  afterTurn,
  everyNumber,
  inOrder,
  type LiarCandidates,
  liarCandidates,
} from "./candidates.js";
import { bestGuesses, liarWorstCase, positionOf } from "./solver.js";

/** Its `candidates` and `best` are only the outer ends: there can be gaps between them. */
export interface LiarTurnReview extends JudgedTurn {
  readonly candidateCount: number;
  /** The fewest guesses that were certain to win, before this one. */
  readonly worstCase: number;
}

export function reviewLiar({ rules, turns }: Game): LiarTurnReview[] {
  let possible = everyNumber(rules);
  return turns.map((turn, index) => {
    const reviewed = reviewTurn(turn, possible, (rules.limit ?? Infinity) - index);
    possible = afterTurn(possible, turn);
    return reviewed;
  });
}

export function reviewLastLiarTurn(game: Game): LiarTurnReview | undefined {
  const turn = game.turns.at(-1);
  const before = { ...game, turns: game.turns.slice(0, -1) };
  return turn && reviewTurn(turn, liarCandidates(before), guessesLeft(before));
}

function reviewTurn(turn: Turn, possible: LiarCandidates, left: number): LiarTurnReview {
  const worstIf = (answer: Answer): number =>
    liarWorstCase(positionOf(afterTurn(possible, { ...turn, answer })));
  const worstCase = liarWorstCase(positionOf(possible));
  const cost = 1 + Math.max(worstIf("higher"), worstIf("lower")) - worstCase;
  const gaveAwayWin = worstCase <= left && worstCase + cost > left;
  const numbers = inOrder(possible);
  const candidates = span(numbers);

  let verdict: Verdict = gaveAwayWin ? "mistake" : "inaccurate";
  if (!contains(candidates, turn.guess)) verdict = "wasted";
  if (cost === 0) verdict = "best";
  const best = span(bestGuesses(possible));
  return {
    ...turn,
    candidates,
    candidateCount: numbers.length,
    worstCase,
    best,
    cost,
    verdict,
    gaveAwayWin,
  };
}
