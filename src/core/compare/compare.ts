// A class's games of one set-up and number, side by side.

import { totalCost } from "../coach/review.js";
import { accept, type Checked, refuse } from "../game/checked.js";
import type { ImpossibleGuess } from "../game/game.js";
import type { Round } from "../round/round.js";
import { applyMove, ending, perfectRound, restarted } from "../round/round.js";
import { splitLines } from "../text/lines.js";
import { isTooLong } from "../text/typed.js";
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
  if (!guesses.ok) return guesses;
  let round = restarted(subject);
  for (const [turns, guess] of guesses.value.entries()) {
    if (ending(round)) return refuse({ cause: "game-over", guess, turns });
    round = applyMove(round, guess);
  }
  return accept(round);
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
