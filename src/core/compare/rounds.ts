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
  /** Why it is not plotted. In a second try, the pupil may have known the number. */
  readonly uncounted?: "second-try" | "left-out";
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
  const host = start && game.isFromPaper ? withNumber(start, game.guesses?.at(-1)) : start;
  const read = host && game.guesses && replayRound(host, game.guesses);
  const round = read?.ok ? read.value : undefined;
  const length = round ? lengthOf(round) : (game.length ?? game.guesses?.length ?? NOT_FOUND);
  if (game.isCounted === false) return { ...game, round, length, uncounted: "left-out" };
  const isSecondTry = !game.isCounted && (game.isFlagged || repeatsName(game, earlier));
  return { ...game, round, length, uncounted: isSecondTry ? "second-try" : undefined };
}

/** Undefined against the liar, since the guesses alone do not say which answer was the lie. */
function withNumber(round: Round, number: number | undefined): Round | undefined {
  if (number === undefined || round.variant.liar) return undefined;
  return { ...round, origin: { kind: "number", number, lie: 0 } };
}

/** Only handed-in games are compared, since the teacher meant to add each of the others. */
function repeatsName({ id, name }: ClassGame, earlier: readonly PupilGame[]): boolean {
  const word = readWord(name);
  const isSame = (other: PupilGame): boolean =>
    other.id !== undefined && !other.uncounted && readWord(other.name) === word;
  return id !== undefined && word !== "" && earlier.some(isSame);
}

export function lengthOf(round: Round): number {
  return ending(round) === "won" ? round.game.turns.length : NOT_FOUND;
}
