// A class's games of one set-up and number, side by side.

import { totalCost } from "../coach/review.js";
import { type Checked, refuse } from "../game/checked.js";
import type { Round } from "../round/round.js";
import { ending, perfectRound, replayRound } from "../round/round.js";
import { splitLines } from "../text/lines.js";
import { isTooLong } from "../text/typed.js";
import type { ImpossibleGuess } from "../variants/board.js";
import { judgedTurns } from "../variants/board.js";
import { type LineProblem, readGuesses, splitName } from "./lines.js";

export interface Entrant {
  /** Its place among the typed lines, from 1. Perfect play has 0. */
  readonly line: number;
  readonly name: string;
  readonly round: Round;
  readonly isWon: boolean;
  readonly cost: number;
}

export interface WrongLine {
  readonly line: number;
  readonly name: string;
  readonly problem: LineProblem | ImpossibleGuess;
}

export type Order = "guesses" | "choices";

export function compare(
  text: string,
  subject: Round,
  order: Order,
): { entrants: Entrant[]; wrong: WrongLine[] } {
  const entrants = [toEntrant(0, "", perfectRound(subject))];
  const wrong: WrongLine[] = [];
  for (const [place, typed] of [...splitLines(text)].entries()) {
    if (!/[^\s,;]/.test(typed)) continue;
    const { name, rest } = splitName(isTooLong(typed) ? "" : typed);
    const round = isTooLong(typed) ? refuse({ cause: "too-long" }) : replayLine(rest, subject);
    if (round.ok) entrants.push(toEntrant(place + 1, name, round.value));
    else wrong.push({ line: place + 1, name, problem: round });
  }
  return { entrants: entrants.sort(inOrderOf(order)), wrong };
}

function replayLine(text: string, subject: Round): Checked<Round, WrongLine["problem"]> {
  const guesses = readGuesses(text, subject.game.rules, subject.step);
  return guesses.ok ? replayRound(subject, guesses.value) : guesses;
}

function toEntrant(line: number, name: string, round: Round): Entrant {
  return { line, name, round, isWon: ending(round) === "won", cost: totalCost(judgedTurns(round)) };
}

/** Unfinished games come last, since stopping early would look both short and careful. */
function inOrderOf(order: Order): (a: Entrant, b: Entrant) => number {
  return (a, b) => {
    const [guesses, cost] = [
      a.round.game.turns.length - b.round.game.turns.length,
      a.cost - b.cost,
    ];
    return (
      Number(b.isWon) - Number(a.isWon) || (order === "guesses" ? guesses || cost : cost || guesses)
    );
  };
}
