// A `Play` is a game in a tab, with the link that set it up. This file starts and updates one.

import type { Puzzle } from "../../core/daily/puzzle.js";
import { accept, type Checked } from "../../core/game/checked.js";
import { status } from "../../core/game/game.js";
import { toReadableId } from "../../core/game/seed.js";
import { MODES } from "../../core/modes/modes.js";
import { chosenLine } from "../../core/modes/options.js";
import {
  type Link,
  type OptionProblem,
  readSetup,
  readTerms,
  type Setup,
  setupForRound,
} from "../../core/modes/setup.js";
import { linkTo } from "../../core/round/link.js";
import { onDay } from "../../core/round/practice.js";
import { ending, puzzleOf, type Round, startRound, type World } from "../../core/round/round.js";
import { type Board, startBoard } from "../../core/variants/board.js";

/** What a transition needs from outside the tab's state: the date, randomness and other tabs. */
export interface Environment extends World {
  /** Returns the round with any further guesses that other tabs have made. */
  readonly latest: (round: Round) => Round;
  readonly firstTry: (puzzle: Puzzle) => Round | undefined;
}

export interface GuessingPlay {
  readonly kind: "guessing";
  readonly link: Link;
  readonly roundNumber: number;
  readonly setup: Setup;
  /** Undefined until the first of two players has typed the number. */
  readonly round?: Round;
  /** Whether it was taken over from a tab that was closed. */
  readonly isResumed?: boolean;
}

export interface ReversePlay {
  readonly kind: "reverse";
  readonly id: string;
  readonly link: Link;
  readonly board: Board;
  /** The indexes of the answers that contradict each other. They stay marked during Undo. */
  readonly suspects?: readonly number[];
  readonly isResumed?: boolean;
}

export type Play = GuessingPlay | ReversePlay;

export function createPlay(
  link: Link,
  roundNumber: number,
  env: Environment,
): Checked<Play, OptionProblem> {
  if (link.mode === "reverse") {
    const terms = readTerms(MODES.reverse, link.options);
    const id = toReadableId(env.randomBytes(16));
    return terms.ok ? accept({ kind: "reverse", id, link, board: startBoard(terms.value) }) : terms;
  }
  const coach = roundNumber > 1 ? "" : undefined;
  const options = link.isClass ? { ...link.options, coach } : link.options;
  const read = readSetup(link.mode, options, env.today);
  if (!read.ok) return read;
  const setup = setupForRound(read.value, roundNumber);
  const round = setup.origin.kind === "ask" ? undefined : startRound(setup, setup.origin, env);
  return accept(syncedWithOtherTabs({ kind: "guessing", link, roundNumber, setup, round }, env));
}

/** Like `createPlay`, for a link that is known to be valid. Throws if it is not. */
export function createPlayOrThrow(link: Link, env: Environment, roundNumber = 1): Play {
  const play = createPlay(link, roundNumber, env);
  if (!play.ok) throw new Error(play.cause);
  return play.value;
}

export function nextRound(play: Play, env: Environment): Play {
  if (play.kind === "reverse") return createPlayOrThrow(play.link, env);
  return createPlayOrThrow(play.link, env, play.roundNumber + 1);
}

/**
 * Adds the moves made in other tabs. If today's puzzle was already finished, the play shows that
 * result instead of offering a second try.
 */
export function syncedWithOtherTabs(play: Play, env: Environment): Play {
  if (play.kind !== "guessing" || !play.round || ending(play.round)) return play;
  const isToday = puzzleOf(play.round) === env.today && !isRepeat(play);
  const round =
    (isToday && env.firstTry({ date: env.today, variant: play.round.variant })) ||
    env.latest(play.round);
  return round === play.round ? play : { ...play, round };
}

/** After midnight, an untouched round takes today's date, and an undated daily becomes today's. */
export function rolledOverToToday(play: Play, env: Environment): Play {
  if (play.kind !== "guessing" || !play.round) return play;
  const { round, link } = play;
  if (round.date === env.today || ending(round)) return play;
  if (round.game.turns.length > 0)
    return onDay(round, env.today) === round ? play : { ...play, round: onDay(round, env.today) };
  if (link.mode === "daily" && link.options.date === undefined) return createPlayOrThrow(link, env);
  return { ...play, round: { ...round, date: env.today } };
}

/** A link to this exact round. By contrast, `play.link` gives only the game's settings. */
export function linkOf(play: Play): Link | undefined {
  return play.kind === "guessing" && play.round ? linkTo(play.round, play.roundNumber) : undefined;
}

export function roundOf(play: Play | undefined): Round | undefined {
  return play?.kind === "guessing" ? play.round : undefined;
}

export function idOf(play: Play): string | undefined {
  return play.kind === "reverse" ? play.id : play.round?.id;
}

export function hasBegun(play: Play): boolean {
  if (play.kind === "reverse") return play.board.game.turns.length > 0;
  return isUnderWay(play) || (play.round !== undefined && ending(play.round) !== undefined);
}

export function isUnderWay(play: Play): boolean {
  if (play.kind === "reverse")
    return play.board.game.turns.length > 0 && status(play.board.game) === "playing";
  const { round } = play;
  if (!round || ending(round)) return false;
  // In a two-player game, leaving loses the hidden number even before the first guess.
  return round.game.turns.length > 0 || round.origin.kind === "two-player";
}

/** Makes a daily a second try if the history has an earlier one, as it may after an import. */
export function checkedForEarlierTry(play: Play, env: Environment): Play {
  if (play.kind !== "guessing" || !play.round || isRepeat(play)) return play;
  const [date, { id, variant }] = [puzzleOf(play.round), play.round];
  const first = date && env.firstTry({ date, variant });
  return first && first.id !== id ? { ...play, roundNumber: 2 } : play;
}

/** Whether this is a second try at a daily. */
export function isRepeat({ link, roundNumber }: GuessingPlay): boolean {
  return link.mode === "daily" && roundNumber > 1;
}

export function showsLine({ link }: Play): boolean {
  return chosenLine(link.options) ?? true;
}
