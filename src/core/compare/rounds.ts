// Sorts a class's games into their rounds, and replays them.

import { type Link, readMode } from "../modes/setup.js";
import { roundFromLink, roundKey, termsKey } from "../round/link.js";
import { ending, type Round, replayRound } from "../round/round.js";
import { readWord } from "../text/typed.js";
import type { Terms } from "../variants/board.js";
import type { ClassGame } from "./list.js";

/** The length of a game that did not find the number. */
export const NOT_FOUND = 0;

export interface PupilGame extends ClassGame {
  readonly round?: Round;
  readonly length: number;
  /** The pupil may have known the number, so the game is listed last and is not plotted. */
  readonly isSecondTry: boolean;
}

export interface ClassRound {
  readonly key: string;
  readonly link: Link;
  readonly terms: Terms;
  /** Undefined if the link does not fix the number. Such a round can only have tapped games. */
  readonly start?: Round;
  readonly games: readonly PupilGame[];
}

/** The link's round with no game in it, or undefined if the link is invalid. */
export function emptyRound(link: Link): ClassRound | undefined {
  const [terms, start] = [
    readMode(link.mode, link.options, link.options.date ?? ""),
    roundFromLink(link),
  ];
  if (!terms.ok) return undefined;
  const key = start ? roundKey(start) : `${termsKey(terms.value)} ${link.round ?? 1}`;
  return { key, link, terms: terms.value, start, games: [] };
}

/** The rounds of these games, in the order of their first games. */
export function roundsOf(games: readonly ClassGame[]): ClassRound[] {
  const rounds = new Map<string, ClassRound>();
  for (const game of games) {
    const own = emptyRound(game.link);
    if (!own) continue;
    const { link, games: earlier } = rounds.get(own.key) ?? own;
    // Round 2 of "friday" is also round 1 of "friday/2", as it is called when handed in from Stats.
    const name = (own.link.round ?? 1) > 1 ? own.link : link;
    rounds.set(own.key, { ...own, link: name, games: [...earlier, replayed(game, own, earlier)] });
  }
  return [...rounds.values()];
}

function replayed(
  game: ClassGame,
  { start }: ClassRound,
  earlier: readonly PupilGame[],
): PupilGame {
  const read = start && game.guesses && replayRound(start, game.guesses);
  const round = read?.ok ? read.value : undefined;
  const name = readWord(game.name);
  const isLater =
    name !== "" && earlier.some((other) => !other.isFlagged && readWord(other.name) === name);
  const isSecondTry = (game.isFlagged || isLater) && !game.isCounted;
  return {
    ...game,
    round,
    isSecondTry,
    length: round ? lengthOf(round) : (game.length ?? NOT_FOUND),
  };
}

export function lengthOf(round: Round): number {
  return ending(round) === "won" ? round.game.turns.length : NOT_FOUND;
}
