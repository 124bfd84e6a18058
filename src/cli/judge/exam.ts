// All of a bot's games, and what they add up to.

import pMap from "p-map";
import { par, worstCase } from "../../core/coach/perfect-play.js";
import type { JudgedTurn } from "../../core/coach/review.js";
import { numbersIn, size } from "../../core/game/range.js";
import { numberFromSeed } from "../../core/game/seed.js";
import type { Range } from "../../core/game/vocabulary.js";
import type { Board } from "../../core/variants/board.js";
import { judgedTurn } from "../../core/variants/board.js";
import { type Exam, runTrial, type Task, type Trial } from "./trial.js";

const MOST_FOR_EVERY_NUMBER = 1000;
const SAMPLED_GAMES = 200;

export function tasksFor(range: Range): Task[] {
  if (size(range) <= MOST_FOR_EVERY_NUMBER) return numbersIn(range);
  // Off-by-one errors hide at the ends. The sample is seeded, so that every run plays the same one.
  const numbers = new Set([range.min, range.min + 1, range.max - 1, range.max]);
  for (let draw = 1; numbers.size < SAMPLED_GAMES - 1; draw++) {
    numbers.add(numberFromSeed(`judge/${draw}`, range));
  }
  return [...[...numbers].sort((a, b) => a - b), "devious"];
}

/** The run stops at its first timeout, however many games happened to be under way by then. */
export async function runExam(
  exam: Exam,
  tasks: readonly Task[],
  jobs: number,
  onPlayed: () => void,
): Promise<Trial[]> {
  let hasTimedOut = false;
  const play = async (task: Task): Promise<Trial[]> => {
    if (hasTimedOut) return [];
    const trial = await runTrial(exam, task);
    hasTimedOut ||= timedOut(trial);
    onPlayed();
    return [trial];
  };
  const trials = (await pMap(tasks, play, { concurrency: jobs })).flat();
  return hasTimedOut ? trials.slice(0, trials.findIndex(timedOut) + 1) : trials;
}

function timedOut({ fault }: Trial): boolean {
  return fault?.cause === "timeout";
}

/** What does not apply is null. */
export interface Marks extends Range {
  readonly limit: number;
  readonly games: number;
  readonly exhaustive: boolean;
  readonly found: number;
  readonly totalGuesses: number;
  readonly mean: number | null;
  readonly worst: number | null;
  readonly par: number;
  readonly worstCase: number;
  readonly histogram: readonly { readonly guesses: number; readonly games: number }[];
}

export function marksFor(trials: readonly Trial[], rules: Exam["rules"]): Marks {
  const lengths = trials.filter(({ fault }) => !fault).map(({ guesses }) => guesses.length);
  const totalGuesses = lengths.reduce((sum, length) => sum + length, 0);
  const distinct = [...new Set(lengths)].sort((a, b) => a - b);
  return {
    ...rules,
    games: trials.length,
    exhaustive: trials.length === size(rules),
    found: lengths.length,
    totalGuesses,
    mean: lengths.length > 0 ? totalGuesses / lengths.length : null,
    worst: distinct.at(-1) ?? null,
    par: par(size(rules)),
    worstCase: worstCase(size(rules)),
    histogram: distinct.map((guesses) => ({
      guesses,
      games: lengths.filter((length) => length === guesses).length,
    })),
  };
}

/** A guess that went wrong, at `place` in its game. */
export interface Slip {
  readonly kind: "repeat" | "wrong-way" | "lost-win";
  readonly place: number;
  readonly turn: JudgedTurn;
}

/** The first slip of each kind, earliest first. A guess that only was not the best is none. */
export function* slipsIn(board: Board): Generator<Slip> {
  const kinds = new Set<Slip["kind"]>();
  const tried = new Set<number>();
  for (const [place, played] of board.game.turns.entries()) {
    const turn = judgedTurn(board, played, place);
    const kind = tried.has(turn.guess) ? "repeat" : slipKind(turn);
    if (kind && !kinds.has(kind)) {
      kinds.add(kind);
      yield { kind, place, turn };
    }
    tried.add(turn.guess);
  }
}

function slipKind({ verdict, gaveAwayWin }: JudgedTurn): Slip["kind"] | undefined {
  if (verdict === "wasted") return "wrong-way";
  return gaveAwayWin ? "lost-win" : undefined;
}
