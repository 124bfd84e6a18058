// The rules. A game is plain data, and each move returns the next game:
//
//   let game = startGame({ min: 1, max: 100 });
//   game = makeGuess(game, 50, fixedHost(42)); // the answer is "lower"
//   candidates(game); // { min: 1, max: 49 }
//   game = makeGuess(game, 42, fixedHost(42));
//   status(game); // "won"

import { allFitting, type Candidates } from "./candidates.js";
import { contains, requireRange } from "./range.js";
import type { Answer, Game, Host, Range, Rules, Status, Turn } from "./types.js";

/** Even a game with no limit ends here, so that a runaway script cannot fill the memory. */
export const MAX_GUESSES = 10_000;
export const ALLOWED_LIMITS: Range = { min: 1, max: MAX_GUESSES };

export function startGame(rules: Rules): Game {
  requireRange(rules);
  if (rules.limit !== undefined && !contains(ALLOWED_LIMITS, rules.limit)) {
    throw new RangeError(`A limit must be a whole number from 1 to ${MAX_GUESSES}.`);
  }
  return { rules, turns: [], gaveUp: false };
}

export function makeGuess(game: Game, guess: number, host: Host): Game {
  requirePlaying(game);
  const { min, max } = game.rules;
  if (!contains(game.rules, guess)) {
    throw new RangeError(`The guess ${guess} is not a whole number from ${min} to ${max}.`);
  }
  const answer = host(guess, candidates(game));
  requireAnswer(answer);
  return { ...game, turns: [...game.turns, { guess, answer }] };
}

export function giveUp(game: Game): Game {
  requirePlaying(game);
  if (!game.rules.canGiveUp) throw new RangeError("These rules do not allow giving up.");
  return { ...game, gaveUp: true };
}

export function status({ rules, turns, gaveUp }: Game): Status {
  if (turns.at(-1)?.answer === "correct") return "won";
  if (gaveUp) return "gave-up";
  return turns.length >= (rules.limit ?? MAX_GUESSES) ? "lost" : "playing";
}

/** Infinity when the rules have no limit. */
export function guessesLeft({ rules, turns }: Game): number {
  return (rules.limit ?? Infinity) - turns.length;
}

/** The part of the range that the answers so far leave possible. */
export function candidates({ rules, turns }: Game): Range {
  return turns.reduce(narrow, { min: rules.min, max: rules.max });
}

/** The candidates after a turn, in a game where the host never lies. */
export function afterTrueAnswer(before: Candidates, turn: Turn): Candidates {
  return allFitting(narrow(before, turn));
}

/** The range that is left after a turn. A guess that was already ruled out never widens it. */
export function narrow({ min, max }: Range, { guess, answer }: Turn): Range {
  if (answer === "higher") return { min: Math.max(min, guess + 1), max };
  if (answer === "lower") return { min, max: Math.min(max, guess - 1) };
  requireAnswer(answer);
  return { min: guess, max: guess };
}

function requirePlaying(game: Game): void {
  if (status(game) !== "playing") throw new RangeError("The game is over.");
}

function requireAnswer(answer: Answer): void {
  if (answer !== "higher" && answer !== "lower" && answer !== "correct") {
    throw new RangeError(`An answer is "higher", "lower" or "correct", and not "${answer}".`);
  }
}
