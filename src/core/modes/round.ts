// A round is a game with its circumstances: which game it is, who hosts it, and how it stopped.

import { candidates, giveUp, MAX_GUESSES, makeGuess, startGame, status } from "../game/game.js";
import { deviousHost, fixedHost } from "../game/hosts.js";
import { midpoint } from "../game/range.js";
import { easyText, numberFromSeed } from "../game/seed.js";
import { accept, type Game, type Result, refuse } from "../game/vocabulary.js";
import { isQuit, parseGuess, parseInteger, parseWord } from "../numbers/read.js";
import { withCommas } from "../text/text.js";
import { localDate } from "./calendar.js";
import { dailySeed } from "./daily.js";
import { GAMES, type GameName } from "./modes.js";
import type { Setup } from "./setup.js";

/** "left" is an end that shows the number, as Ctrl-D does. "interrupted" does not, like Ctrl-C. */
export const ENDINGS = ["won", "lost", "gave-up", "left", "interrupted"] as const;
export type Ending = (typeof ENDINGS)[number];

export const HOST_KINDS = ["random", "daily", "seed", "number", "two-player", "devious"] as const;

export interface Round {
  readonly id: string;
  readonly name: GameName;
  /** The player's date when the round began. */
  readonly date: string;
  /** A daily puzzle's own date. */
  readonly puzzle?: string;
  readonly host: (typeof HOST_KINDS)[number];
  readonly seed?: string;
  /** The devious host has none. */
  readonly number?: number;
  readonly coached: boolean;
  readonly game: Game;
  readonly stopped?: "left" | "interrupted";
}

/** What the core cannot know for itself. */
export interface Circumstances {
  readonly now: Date;
  readonly randomBytes: (count: number) => Uint8Array;
  /** What the first of two players typed. */
  readonly typedNumber?: number;
}

export function startRound(setup: Setup, { now, randomBytes, typedNumber }: Circumstances): Round {
  const { name, host, rules } = setup;
  const round: Round = {
    id: easyText(randomBytes(16)),
    name,
    date: localDate(now),
    host: host.kind,
    coached: setup.coach,
    game: startGame(rules),
  };
  const seeded = (seed: string): Round => ({ ...round, seed, number: numberFromSeed(seed, rules) });
  switch (host.kind) {
    case "random":
      return seeded(easyText(randomBytes(10)));
    case "seed":
      return seeded(host.seed);
    case "daily":
      return { ...seeded(dailySeed(host.date)), puzzle: host.date };
    case "number":
      return { ...round, number: host.number };
    case "two-player":
      return { ...round, number: typedNumber };
    case "devious":
      return round;
  }
}

export type Move = number | "give-up";

/** `howToLeave` finishes the sentence "To leave, …" for a game that has no giving up. */
export function parseMove(typed: string, round: Round, howToLeave: string): Result<Move | "hint"> {
  const { rules } = round.game;
  const guess = parseGuess(typed, rules);
  if (guess.ok) return guess;
  if (["hint", "?"].includes(parseWord(typed))) {
    const advice = "That is not a number, and only a game with the coach has hints.";
    return round.coached ? accept("hint") : refuse("no-coach", advice);
  }
  if (!rules.canGiveUp) {
    const advice = `This game has no giving up. To leave, ${howToLeave}.`;
    return isQuit(typed) ? refuse("no-giving-up", advice) : guess;
  }
  const number = parseInteger(typed);
  return isQuit(typed) || (number.ok && number.value === 0) ? accept("give-up") : guess;
}

export function applyMove(round: Round, move: Move): Round {
  if (move === "give-up") return { ...round, game: giveUp(round.game) };
  const host = round.number === undefined ? deviousHost : fixedHost(round.number);
  return { ...round, game: makeGuess(round.game, move, host) };
}

/** Undefined while the round goes on. */
export function ending(round: Round): Ending | undefined {
  const state = status(round.game);
  return state === "playing" ? round.stopped : state;
}

/** The devious host names any candidate, since each of them fits every answer. */
export function revealedNumber(round: Round): number {
  return round.number ?? midpoint(candidates(round.game));
}

export function outcomeText(round: Round): string {
  const { win, reveal } = GAMES[round.name];
  return ending(round) === "won" ? win(round.game.turns.length) : reveal(revealedNumber(round));
}

/** What a finished round still has to explain. */
export function closingNotes(round: Round): string[] {
  const notes: string[] = [];
  if (ending(round) === "lost" && round.game.rules.limit === undefined) {
    notes.push(`That is the limit: a game ends after ${withCommas(MAX_GUESSES)} guesses.`);
  }
  if (round.host === "devious") {
    notes.push(
      "I was devious: I picked no number, and always kept the larger side. " +
        `I never lied, though: ${revealedNumber(round)} fits every answer.`,
    );
  }
  return notes;
}
