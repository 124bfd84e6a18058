// A round is one game of a set-up, with where its number comes from and how it stopped.

import { accept, type Checked, refuse } from "../game/checked.js";
import { candidates, giveUp, makeGuess, startGame, status } from "../game/game.js";
import { deviousHost, fixedHost } from "../game/hosts.js";
import { midpoint } from "../game/range.js";
import { easyText, numberFromSeed } from "../game/seed.js";
import type { Game, Host, Range } from "../game/vocabulary.js";
import { type Refusal, readNumber } from "../numbers/read.js";
import { isQuit, readWord } from "../text/typed.js";
import { dailySeed } from "./daily.js";
import type { GuessingModeName } from "./modes.js";
import type { OriginChoice, Setup } from "./setup.js";

/** Where the number came from. Only the devious host has none. */
export type Origin =
  | { readonly kind: "random" | "seed"; readonly number: number; readonly seed?: string }
  | { readonly kind: "daily"; readonly number: number; readonly puzzle: string }
  | { readonly kind: "number" | "two-player"; readonly number: number }
  | { readonly kind: "devious" };

/** "left" is an end that shows the number, as Ctrl-D does. "interrupted" does not, like Ctrl-C. */
export const ENDINGS = ["won", "lost", "gave-up", "left", "interrupted"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Round {
  readonly id: string;
  readonly mode: GuessingModeName;
  /** The player's date when the round began. */
  readonly date: string;
  readonly origin: Origin;
  readonly coached: boolean;
  readonly game: Game;
  readonly stopped?: "left" | "interrupted";
}

/** What the core cannot know for itself. */
export interface World {
  readonly today: string;
  readonly randomBytes: (count: number) => Uint8Array;
}

export function startRound(setup: Setup, choice: OriginChoice, world: World): Round {
  return {
    id: easyText(world.randomBytes(16)),
    mode: setup.mode,
    date: world.today,
    origin: drawNumber(choice, setup.rules, world),
    coached: setup.coach,
    game: startGame(setup.rules),
  };
}

function drawNumber(choice: OriginChoice, range: Range, { randomBytes }: World): Origin {
  switch (choice.kind) {
    case "random": {
      const seed = easyText(randomBytes(10));
      return { kind: "random", seed, number: numberFromSeed(seed, range) };
    }
    case "seed":
      return { ...choice, number: numberFromSeed(choice.seed, range) };
    case "daily":
      return { ...choice, number: numberFromSeed(dailySeed(choice.puzzle), range) };
    case "devious":
      return { kind: "devious" };
    default:
      return choice;
  }
}

export type Move = number | "give-up";
export type MoveRefusal = Refusal | { readonly cause: "no-coach" | "no-giving-up" };

export function readMove(typed: string, round: Round): Checked<Move | "hint", MoveRefusal> {
  const { rules } = round.game;
  const guess = readNumber(typed, rules);
  if (guess.ok) return guess;
  if (["hint", "?"].includes(readWord(typed))) {
    return round.coached ? accept("hint") : refuse({ cause: "no-coach" });
  }
  if (!rules.canGiveUp) return isQuit(typed) ? refuse({ cause: "no-giving-up" }) : guess;
  return isQuit(typed) ? accept("give-up") : guess;
}

export function applyMove(round: Round, move: Move): Round {
  const { game } = round;
  return {
    ...round,
    game: move === "give-up" ? giveUp(game) : makeGuess(game, move, hostOf(round)),
  };
}

export function hostOf({ origin }: Round): Host {
  return origin.kind === "devious" ? deviousHost : fixedHost(origin.number);
}

/** Undefined while the round goes on. */
export function ending(round: Round): Ending | undefined {
  const state = status(round.game);
  return state === "playing" ? round.stopped : state;
}

/** The devious host names any candidate, since each of them fits every answer. */
export function revealedNumber({ origin, game }: Round): number {
  return origin.kind === "devious" ? midpoint(candidates(game)) : origin.number;
}

export function isDevious({ origin }: Round): boolean {
  return origin.kind === "devious";
}

/** A daily's own date. */
export function puzzleOf({ origin }: Round | Setup): string | undefined {
  return origin.kind === "daily" ? origin.puzzle : undefined;
}

export function seedOf({ origin }: Round): string | undefined {
  if (origin.kind === "daily") return dailySeed(origin.puzzle);
  return "seed" in origin ? origin.seed : undefined;
}
