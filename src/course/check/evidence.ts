// All that the requirements know about a program: its games as events, and what follows from them.

import { overlap, size } from "../../core/game/range.js";
import type { Answer, Range, Rules } from "../../core/game/types.js";
import type { Assignment } from "../assignments/assignment.js";
import { ANY_NUMBER, has, isWon, type Round, readRound } from "./events.js";
import type { Game, Hint } from "./game.js";
import { SIDES } from "./hints.js";
import { takesGuesses } from "./likeness.js";
import { type Direction, directionOf } from "./swaps.js";
import { phrasesOf } from "./text.js";
import type { Wording } from "./wording.js";

export interface Example {
  readonly line: string;
  /** The part of the line that gives the answer. */
  readonly phrase: string;
}

export interface Evidence {
  readonly assignment: Assignment;
  readonly rules: Rules;
  /** Whether the program was seen to take guesses. */
  readonly isUnderstood: boolean;
  /** The first round of every game so far, in the order in which they were started. */
  readonly rounds: readonly Round[];
  /** The rounds whose draw was forced. They show only which numbers can come up. */
  readonly forced: readonly Round[];
  /** For each answer, a line that the game printed for it. */
  readonly examples: Readonly<Partial<Record<Answer, Example>>>;
  readonly direction: Direction;
  readonly unhinted: readonly Hint[];
  /** The numbers that a round's number can be, as far as the hints can be trusted. */
  readonly candidates: (round: Round) => Range;
  readonly hasTrueHints: boolean;
  /** How often the number was seen to change. One from the clock changes only now and then. */
  readonly changes: "never" | "by-clock" | "each-game";
}

export function evidenceOf(
  games: readonly Game[],
  wording: Wording,
  assignment: Assignment,
): Evidence {
  const { rules } = assignment;
  const all = games.map((game) => readRound(game, wording));
  const rounds = all.filter(({ game }) => !game.draw);
  const examples = examplesOf(rounds, wording);
  const contradictions = rounds.filter(({ contradiction }) => contradiction).length;
  const hasTrueHints =
    contradictions <= rounds.length / 50 && !!examples.higher === !!examples.lower;
  const candidates = (round: Round): Range => {
    const guess = isWon(round) ? round.last?.guess : undefined;
    if (guess !== undefined) return { min: guess, max: guess };
    return hasTrueHints && size(round.left) > 0 ? round.left : ANY_NUMBER;
  };
  const narrow = rounds.map(candidates).filter((left) => size(left) <= size(rules) / 4);
  const changes = narrow.filter(
    (left, index) => size(overlap(left, narrow[index - 1] ?? left)) === 0,
  );
  return {
    assignment,
    rules,
    isUnderstood: takesGuesses(rounds, wording),
    rounds,
    forced: all.filter(({ game }) => game.draw),
    examples,
    direction: directionOf(rounds, wording, assignment),
    unhinted: wording.unhinted,
    candidates,
    hasTrueHints,
    changes:
      changes.length === 0
        ? "never"
        : changes.length < 0.4 * (narrow.length - 1)
          ? "by-clock"
          : "each-game",
  };
}

function examplesOf(
  rounds: readonly Round[],
  { learnt, literal, win }: Wording,
): Evidence["examples"] {
  const find = (event: Hint | "won", isIt: (phrase: string) => boolean): Example | undefined => {
    for (const { game, turns } of rounds)
      for (const { index } of turns.filter((turn) => has(turn, event)))
        for (const line of game.exchanges[index]?.lines ?? []) {
          const phrase = phrasesOf(line).find(isIt);
          if (phrase) return { line: line.trim(), phrase };
        }
    return undefined;
  };
  const [higher, lower] = SIDES.map((side) =>
    find(side, (phrase) => (learnt.get(phrase) ?? literal.get(phrase)) === side),
  );
  return { higher, lower, correct: find("won", (phrase) => win.has(phrase)) };
}
