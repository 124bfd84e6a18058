// What this tab is playing, and how a link becomes that.

import { accept, type Checked } from "../../core/game/checked.js";
import { startGame, status } from "../../core/game/game.js";
import type { Game } from "../../core/game/vocabulary.js";
import { firstTry } from "../../core/history/order.js";
import { localDate } from "../../core/modes/calendar.js";
import { MODES } from "../../core/modes/modes.js";
import { ending, puzzleOf, type Round, startRound } from "../../core/modes/round.js";
import {
  type OptionProblem,
  type OriginChoice,
  readRules,
  readSetup,
  type Setup,
  setupForRound,
} from "../../core/modes/setup.js";
import { latest, loadHistory } from "../storage/saved-games.js";
import { type Link, type LinkProblem, readLink } from "./link.js";

export interface GuessingPlay {
  readonly kind: "guessing";
  readonly link: Link;
  readonly roundNumber: number;
  readonly setup: Setup;
  /** Undefined until the first of two players has typed the number. */
  readonly round?: Round;
}

export interface ReversePlay {
  readonly kind: "reverse";
  readonly link: Link;
  readonly game: Game;
}

export type Play = GuessingPlay | ReversePlay;

export function today(): string {
  return localDate(new Date());
}

export function begin(link: Link, roundNumber = 1): Checked<Play, OptionProblem> {
  if (link.mode === "reverse") {
    const rules = readRules(MODES.reverse.rules, link.options);
    return rules.ok ? accept({ kind: "reverse", link, game: startGame(rules.value) }) : rules;
  }
  const read = readSetup(link.mode, link.options, today());
  if (!read.ok) return read;
  const setup = setupForRound(read.value, roundNumber);
  return accept({
    kind: "guessing",
    link,
    roundNumber,
    setup,
    round: roundFor(setup, roundNumber),
  });
}

export function beginFromHash(
  hash: string,
  roundNumber = 1,
): Checked<Play, OptionProblem | LinkProblem> {
  const link = readLink(hash);
  return link.ok ? begin(link.value, roundNumber) : link;
}

/** For a link that is known to be sound. */
export function mustBegin(link: Link, roundNumber = 1): Play {
  const play = begin(link, roundNumber);
  if (!play.ok) throw new Error(play.cause);
  return play.value;
}

export function nextRound(play: Play): Play {
  if (play.kind === "reverse") return mustBegin(play.link);
  // Naming the date keeps a practice round on the same puzzle after midnight.
  const options = { ...play.link.options, date: puzzleOf(play.setup) };
  return mustBegin({ ...play.link, options }, play.roundNumber + 1);
}

export function isUnderWay(play: Play): boolean {
  if (play.kind === "reverse") return play.game.turns.length > 0 && status(play.game) === "playing";
  return play.round !== undefined && play.round.game.turns.length > 0 && !ending(play.round);
}

export function newRound(setup: Setup, origin: OriginChoice): Round {
  // Unlike crypto.randomUUID, this is there on plain HTTP too.
  const randomBytes = (count: number): Uint8Array => crypto.getRandomValues(new Uint8Array(count));
  return startRound(setup, origin, { today: today(), randomBytes });
}

/** The first try at today's puzzle, once there is one. Other dates are only ever practice. */
export function standingResult(puzzle: string | undefined): Round | undefined {
  const entry = puzzle === today() ? firstTry(loadHistory().entries, puzzle) : undefined;
  return entry?.round;
}

function roundFor(setup: Setup, roundNumber: number): Round | undefined {
  if (setup.origin.kind === "ask") return undefined;
  const round = newRound(setup, setup.origin);
  return (roundNumber === 1 ? standingResult(puzzleOf(round)) : undefined) ?? latest(round);
}
