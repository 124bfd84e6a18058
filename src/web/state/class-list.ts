// Transitions that change the games in Compare. Undo can take each of them back, apart from Clear.

import {
  type ClassGame,
  type ClassList,
  EMPTY_LIST,
  MAX_GAMES,
  MAX_PASTE_LENGTH,
  type NewGame,
  type UnreadLine,
  withGames,
} from "../../core/compare/list.js";
import { type Reading, readText } from "../../core/compare/reading.js";
import { NOT_FOUND, roundsOf } from "../../core/compare/rounds.js";
import { roundFromLink } from "../../core/round/link.js";
import { editComparison } from "./comparing.js";
import type { Comparison, News, Transition } from "./state.js";

type Change = Pick<Comparison, "list"> & Partial<Comparison>;

const TOO_MUCH: Partial<Comparison> = { news: { kind: "too-much" } };

function changeList(change: (before: Comparison) => Change): Transition {
  return (state, env) => {
    const { list, round, earlier = [] } = state.comparison;
    const next = change(state.comparison);
    if (sizeOf(next.list) > Math.max(MAX_GAMES, sizeOf(list)))
      return editComparison(TOO_MUCH)(state, env);
    const steps = JSON.stringify(next.list) === JSON.stringify(list) ? [] : [{ list, round }];
    return editComparison({ ...next, earlier: [...earlier, ...steps] })(state, env);
  };
}

function sizeOf({ games, unread }: ClassList): number {
  return games.length + unread.length;
}

function addedNews(before: ClassList, reading: Pick<Reading, "list"> & Partial<Reading>): News {
  const { list, repeats = 0, doubtful = [], leftOut = 0 } = reading;
  const last = before.games.at(-1)?.number ?? 0;
  const added = roundsOf(list.games).flatMap(({ games }) =>
    games.filter(({ number }) => number > last),
  );
  const secondTries = added.filter(({ isSecondTry }) => isSecondTry).length;
  const notFound = added.filter(({ length }) => length === NOT_FOUND).length;
  const unread = list.unread.filter((line) => !before.unread.includes(line)).length;
  return {
    kind: "added",
    count: added.length,
    notFound,
    secondTries,
    unread,
    repeats,
    doubtful,
    leftOut,
  };
}

/** Reads a paste or a typed line. `address` is the page's own. */
export function enter(text: string, source: { isPasted: boolean; address: string }): Transition {
  if (text.length > MAX_PASTE_LENGTH) return editComparison(TOO_MUCH);
  return changeList((before) => {
    const reading = readText(before.list, text, before.round, source);
    return { list: reading.list, round: reading.link, news: addedNews(before.list, reading) };
  });
}

/** Reads a mended line against the round that it was first meant for, if that had a number. */
export function mend(line: UnreadLine, text: string, address: string): Transition {
  return changeList(({ list: before, round }) => {
    const link = roundFromLink(line.link) ? line.link : round;
    const reading = readText(without(before, line), text, link, {
      isPasted: false,
      address,
    });
    return { list: reading.list, news: addedNews(before, reading) };
  });
}

export function dismissLines(lines: readonly UnreadLine[]): Transition {
  return changeList(({ list }) => ({
    list: lines.reduce(without, list),
    news: { kind: "dismissed" },
  }));
}

function without(list: ClassList, { id }: UnreadLine): ClassList {
  return { ...list, unread: list.unread.filter((line) => line.id !== id) };
}

export function addGames(games: readonly NewGame[]): Transition {
  return changeList(({ list: before }) => {
    const list = withGames(before, games);
    return { list, news: addedNews(before, { list }) };
  });
}

export function removeGame(game: ClassGame): Transition {
  return changeList(({ list }) => ({
    list: { ...list, games: list.games.filter(({ number }) => number !== game.number) },
    news: { kind: "removed", game },
  }));
}

export function countSecondTries(tries: readonly ClassGame[]): Transition {
  const isChosen = (game: ClassGame): boolean => tries.some(({ number }) => number === game.number);
  return changeList(({ list }) => ({
    list: {
      ...list,
      games: list.games.map((game) => (isChosen(game) ? { ...game, isCounted: true } : game)),
    },
    news: { kind: "counted" },
  }));
}

export const undo: Transition = (state, env) => {
  const { earlier = [] } = state.comparison;
  const change = { ...earlier.at(-1), earlier: earlier.slice(0, -1) };
  return editComparison({ ...change, news: { kind: "undone" } })(state, env);
};

export const clearList: Transition = editComparison({
  list: EMPTY_LIST,
  typed: "",
  showsNames: false,
  earlier: undefined,
  news: undefined,
});
