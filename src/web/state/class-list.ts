// Transitions that change a class's games. Undo can take each of them back, apart from Clear.

import type { Links } from "../../core/compare/links.js";
import {
  type ClassGame,
  MAX_GAMES,
  type NewGame,
  withGames,
  withHandIns,
} from "../../core/compare/list.js";
import { readPaperGame } from "../../core/compare/paper.js";
import type { ClassRound } from "../../core/compare/rounds.js";
import type { Comparison, Transition } from "./state.js";

export function editComparison(change: Partial<Comparison>): Transition {
  return (state) => ({ ...state, comparison: { ...state.comparison, ...change } });
}

export const refuseTooMuch = editComparison({ news: { kind: "too-much" } });

type Change = Pick<Comparison, "games" | "news"> & Partial<Comparison>;

function changeGames(
  change: (games: readonly ClassGame[], comparison: Comparison) => Change,
): Transition {
  return (state, env) => {
    const { games, earlier = [] } = state.comparison;
    const next = change(games, state.comparison);
    if (next.games.length > Math.max(MAX_GAMES, games.length)) return refuseTooMuch(state, env);
    const steps = JSON.stringify(next.games) === JSON.stringify(games) ? [] : [games];
    return editComparison({ ...next, earlier: [...earlier, ...steps] })(state, env);
  };
}

export function addLinks({ games: handIns, unusable }: Links, typed: string): Transition {
  return changeGames((before, { removed = [] }) => {
    const all = withHandIns(before, handIns);
    const leftOut = all.slice(before.length).filter(({ id = "" }) => removed.includes(id));
    const games = withCounted(all, leftOut, false);
    const added = games.slice(before.length);
    const repeats = handIns.length - added.length;
    return { games, typed, news: { kind: "added", games: added, repeats, unusable } };
  });
}

/** Adds each line as a game from paper. The lines that cannot be read stay in the box. */
export function addPaperGames(lines: string, { link, terms }: ClassRound): Transition {
  const read = lines
    .split(/[\r\n]/)
    .filter((text) => text.trim())
    .map((text) => ({ text, game: readPaperGame(text, terms) }));
  const added = read.flatMap(({ game }) =>
    game.ok ? { ...game.value, link, isFromPaper: true } : [],
  );
  const unread = read.flatMap(({ text, game }) => (game.ok ? [] : { text, problem: game }));
  return changeGames((before) => {
    const games = withGames(before, added);
    const typed = unread.map(({ text }) => text).join("\n");
    return { games, typed, news: { kind: "added", games: games.slice(before.length), unread } };
  });
}

export function addTap(game: NewGame): Transition {
  return changeGames((before) => {
    const games = withGames(before, [game]);
    return { games, news: { kind: "added", games: games.slice(-1) } };
  });
}

export function removeTap({ games }: ClassRound, length: number): Transition {
  const tap = games.findLast((game) => !game.guesses && game.length === length);
  return tap ? removeGame(tap) : editComparison({ news: { kind: "no-tap" } });
}

/** A handed-in game is only left out, so that pasting the same chat again cannot bring it back. */
export function removeGame(game: ClassGame): Transition {
  return changeGames((games) => ({
    games: game.id
      ? withCounted(games, [game], false)
      : games.filter(({ number }) => number !== game.number),
    news: { kind: "removed", game },
  }));
}

export function countGames(chosen: readonly ClassGame[]): Transition {
  return changeGames((games) => ({
    games: withCounted(games, chosen, true),
    news: { kind: "counted" },
  }));
}

function withCounted(
  games: readonly ClassGame[],
  chosen: readonly ClassGame[],
  isCounted: boolean,
): ClassGame[] {
  const numbers = chosen.map(({ number }) => number);
  return games.map((game) => (numbers.includes(game.number) ? { ...game, isCounted } : game));
}

export const undo: Transition = (state, env) => {
  const { games, earlier = [] } = state.comparison;
  const change = { games: earlier.at(-1) ?? games, earlier: earlier.slice(0, -1) };
  return editComparison({ ...change, news: { kind: "undone" } })(state, env);
};

export const clearGames: Transition = editComparison({
  games: [],
  chosen: "Before",
  typed: "",
  showsNames: false,
  showsLine: false,
  removed: undefined,
  earlier: undefined,
  news: undefined,
});
