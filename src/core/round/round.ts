// A round is one game in progress: its board, where its number came from, and how it ended.

import { dailySeed } from "../daily/puzzle.js";
import { accept, type Checked, refuse } from "../game/checked.js";
import { giveUp, status } from "../game/game.js";
import type { AnyHost } from "../game/hosts.js";
import { midpoint, size } from "../game/range.js";
import { numberFromSeed, toReadableId } from "../game/seed.js";
import { lyingHost } from "../liar/hosts.js";
import type { GuessingModeName } from "../modes/modes.js";
import type { OriginChoice, Setup } from "../modes/setup.js";
import { type Refusal, readNumber } from "../numbers/read.js";
import { isQuit, readWord } from "../text/typed.js";
import type { Board, ImpossibleGuess, Terms } from "../variants/board.js";
import {
  candidatesOf,
  perfectGuess,
  replay,
  startBoard,
  termsOf,
  withGuesses,
} from "../variants/board.js";

/** What the host hides from the player. */
interface Secret {
  readonly number: number;
  /** The turn of the lie, counted from 1, or 0 for none. The game may end before it. */
  readonly lie: number;
}

/** Where the number came from. Only the devious host has none. */
export type Origin =
  | (Secret & { readonly kind: "random" | "seed"; readonly seed?: string })
  | (Secret & { readonly kind: "daily"; readonly puzzle: string })
  | (Secret & { readonly kind: "number" | "two-player" })
  | { readonly kind: "devious" };

/** "left" reveals the number, as Ctrl-D does. "interrupted" does not, as with Ctrl-C. */
export const ENDINGS = ["won", "lost", "gave-up", "left", "interrupted"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Round extends Board {
  readonly id: string;
  readonly mode: GuessingModeName;
  /** The player's date when the round began. */
  readonly date: string;
  readonly origin: Origin;
  readonly coached: boolean;
  readonly stopped?: "left" | "interrupted";
}

/** The date and randomness come from the front end, which keeps the core deterministic. */
export interface World {
  readonly today: string;
  readonly randomBytes: (count: number) => Uint8Array;
}

export function startRound(
  setup: Terms & Pick<Setup, "mode" | "coach">,
  choice: OriginChoice,
  world: World,
): Round {
  return {
    id: toReadableId(world.randomBytes(16)),
    mode: setup.mode,
    date: world.today,
    origin: resolveOrigin(choice, setup, world),
    coached: setup.coach,
    ...startBoard(setup),
  };
}

function resolveOrigin(
  choice: OriginChoice,
  { rules, variant }: Terms,
  { randomBytes }: World,
): Origin {
  const secret = (seed: string): Secret => ({
    number: numberFromSeed(seed, rules),
    lie: variant.lieFromSeed(seed),
  });
  switch (choice.kind) {
    case "random": {
      const seed = toReadableId(randomBytes(10));
      return { kind: "random", seed, ...secret(seed) };
    }
    case "seed":
      return { ...choice, ...secret(choice.seed) };
    case "daily":
      return { ...choice, ...secret(dailySeed({ date: choice.puzzle, variant })) };
    case "devious":
      return { kind: "devious" };
    default:
      // The lie is drawn from the number, so everyone with the same link meets the same lie.
      return { ...choice, lie: choice.lie ?? secret(`number/${choice.number}`).lie };
  }
}

export type Move = number | "give-up";
export type MoveRefusal = Refusal | { readonly cause: "no-coach" | "no-giving-up" };

export function readMove(typed: string, round: Round): Checked<Move | "hint", MoveRefusal> {
  const { rules } = round.game;
  const guess = readNumber(typed, rules, round.step);
  if (guess.ok) return guess;
  if (["hint", "?"].includes(readWord(typed))) {
    return round.coached ? accept("hint") : refuse({ cause: "no-coach" });
  }
  if (!rules.canGiveUp) return isQuit(typed) ? refuse({ cause: "no-giving-up" }) : guess;
  return isQuit(typed) ? accept("give-up") : guess;
}

export function applyMove(round: Round, move: Move): Round {
  if (move === "give-up") return { ...round, game: giveUp(round.game) };
  return { ...round, ...withGuesses(round, hostOf(round), [move]) };
}

export function hostOf({ origin, variant }: Pick<Round, "origin" | "variant">): AnyHost {
  return origin.kind === "devious" ? variant.deviousHost : lyingHost(origin.number, origin.lie);
}

/** The same round, against the same host, with no guess yet. */
export function restarted(round: Round): Round {
  return { ...round, ...startBoard(termsOf(round)), stopped: undefined };
}

/** The same round, as it would have gone with these guesses. */
export function replayRound(
  round: Round,
  guesses: Iterable<number>,
): Checked<Round, ImpossibleGuess> {
  const start = restarted(round);
  const board = replay(start, hostOf(round), guesses);
  return board.ok ? accept({ ...start, ...board.value }) : board;
}

export function perfectRound(round: Round): Round {
  let played = restarted(round);
  while (!ending(played)) played = applyMove(played, perfectGuess(played));
  return played;
}

/** Undefined while the round goes on. */
export function ending(round: Round): Ending | undefined {
  const state = status(round.game);
  return state === "playing" ? round.stopped : state;
}

/** The number to reveal. The devious host picks a candidate, if possible one that needs no lie. */
export function revealedNumber(round: Round): number {
  if (round.origin.kind !== "devious") return round.origin.number;
  const { fitting, needLie } = candidatesOf(round);
  return midpoint(size(fitting) > 0 ? fitting : (needLie[0] ?? round.game.rules));
}

/** Whether somebody chose the round's seed or number, as a teacher does for a class. */
export function isClassRound({ origin }: Round): boolean {
  return origin.kind === "seed" || origin.kind === "number";
}

/** The date of the puzzle, if this is a daily. */
export function puzzleOf({ origin }: Round | Setup): string | undefined {
  return origin.kind === "daily" ? origin.puzzle : undefined;
}

export function seedOf({ origin, variant }: Round): string | undefined {
  if (origin.kind === "daily") return dailySeed({ date: origin.puzzle, variant });
  return "seed" in origin ? origin.seed : undefined;
}
