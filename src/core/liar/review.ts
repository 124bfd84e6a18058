import { type Judgement, totalCost, type Verdict } from "../coach/review.js";
import type { Candidates } from "../game/candidates.js";
import { allFitting, candidateCount, candidatesByTurn, isCandidate } from "../game/candidates.js";
import { contains, overlap, sortedNonEmpty } from "../game/range.js";
import type { Answer, Game, Range, Turn } from "../game/types.js";
import { afterPossibleLie, lieTurn } from "./candidates.js";
import { liarBestBand, liarWorstCase } from "./solver.js";

/** How much this guess lengthens the worst case, compared with a best guess: 0 or 1. */
export function liarCost(before: Candidates, guess: number): number {
  const worstIf = (answer: Answer): number =>
    liarWorstCase(afterPossibleLie(before, { guess, answer }));
  return 1 + Math.max(worstIf("higher"), worstIf("lower")) - liarWorstCase(before);
}

/** The guesses whose cost is 0. These can include a ruled-out number between two candidates. */
export function liarBestGuesses(before: Candidates): Range[] {
  const band = liarBestBand(before);
  const inBand = [before.fitting, ...before.needLie].map((range) => overlap(range, band));
  const best: Range[] = [];
  for (const { min, max } of sortedNonEmpty(inBand)) {
    const joinsLast = best.length > 0 && liarCost(before, min - 1) === 0;
    best.push({ min: (joinsLast ? best.pop()?.min : undefined) ?? min, max });
  }
  return best;
}

/** `left` is the number of guesses still allowed, including this one. */
export function judgeLiarGuess(before: Candidates, guess: number, left: number): Judgement {
  const [worstCase, cost] = [liarWorstCase(before), liarCost(before, guess)];
  const gaveAwayWin = worstCase <= left && worstCase + cost > left;
  let verdict: Verdict = gaveAwayWin ? "mistake" : "inaccurate";
  if (!contains(before, guess)) verdict = "wasted";
  if (cost === 0) verdict = "best";
  // On the last allowed guess only a hit matters, and any candidate can be one.
  if (left === 1) verdict = isCandidate(before, guess) ? "best" : "wasted";
  return { best: liarBestBand(before), cost, verdict, gaveAwayWin };
}

/** What `guess review --json` prints. */
export interface LiarReview {
  readonly lie: number;
  readonly worstCase: number;
  readonly guessCount: number;
  readonly cost: number;
  readonly turns: readonly LiarTurnReview[];
}

/** These fields describe the position before the guess. */
interface LiarTurnReview extends Turn, Judgement {
  readonly candidates: Range;
  readonly bestGuesses: readonly Range[];
  readonly candidateCount: number;
  readonly worstCase: number;
}

export function reviewLiar(game: Game, number: number): LiarReview {
  const { limit = Infinity } = game.rules;
  const [start, before] = [allFitting(game.rules), candidatesByTurn(game, afterPossibleLie)];
  const turns = game.turns.map((turn, index) => {
    const candidates = before[index] ?? start;
    return {
      ...turn,
      candidates,
      bestGuesses: liarBestGuesses(candidates),
      candidateCount: candidateCount(candidates),
      worstCase: liarWorstCase(candidates),
      ...judgeLiarGuess(candidates, turn.guess, limit - index),
    };
  });
  const [lie, worstCase] = [lieTurn(game, number), liarWorstCase(start)];
  return { lie, worstCase, guessCount: turns.length, cost: totalCost(turns), turns };
}
