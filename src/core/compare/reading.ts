// Reads a paste or a typed line, once, into a class's list of games.

import { accept, type Checked, refuse } from "../game/checked.js";
import type { Link } from "../modes/setup.js";
import { roundFromLink, roundKey } from "../round/link.js";
import { replayRound } from "../round/round.js";
import { readWord } from "../text/typed.js";
import { termsOf } from "../variants/board.js";
import type { HandIn } from "./hand-in.js";
import { headerKind, type Row, readGameLine, rowsOf } from "./lines.js";
import { addressIn, type FoundHandIns, findHandIns, isCutFrom } from "./links.js";
import { type ClassList, type NewGame, type Problem, withGames } from "./list.js";
import { lengthOf, roundsOf } from "./rounds.js";

export interface Reading {
  readonly list: ClassList;
  /** The round with the most new links, or else the round that was on the screen. */
  readonly link: Link;
  /** The games that had come before. One with no `id` could also be another pupil's. */
  readonly repeats: readonly NewGame[];
  /** How many lines were a header, an invitation, or the talk around links. */
  readonly leftOut: number;
}

/** A line that was typed, and not pasted, is new even if it has the text of an earlier one. */
export function readText(
  before: ClassList,
  text: string,
  onScreen: Link,
  { isPasted = true, address = "" } = {},
): Reading {
  const rows = rowsOf(text).map((row) => ({ ...row, ...findHandIns(row.text) }));
  const handIns = rows.flatMap(({ games }) => games);
  const { list, repeats } = withHandIns(before, handIns);
  const newRounds = roundsOf(list.games.slice(before.games.length));
  const link = newRounds.sort((a, b) => b.games.length - a.games.length)[0]?.link ?? onScreen;

  const [seen, named] = [new Set(list.seen), new Set(list.games.map(nameAndGuesses))];
  const unread = new Map(list.unread.map((line) => [line.id, line]));
  const typed: NewGame[] = [];
  const readRow = rowReader(link, address, rows.some(hasLink));
  let leftOut = 0;
  for (const row of rows) {
    const cut = row.broken.find((broken) => !isCutFrom(broken, handIns));
    const read = hasLink(row) ? cut && refuse(cut) : readRow(row);
    leftOut += Number(!read && !hasLink(row));
    if (!read) continue;
    let { copy } = row;
    while (!isPasted && seen.has(`${copy} ${row.key}`)) copy += 1;
    const id = `${copy} ${row.key}`;
    if (read.ok) {
      const game = read.value;
      const isRepeat = seen.has(id) || (game.name !== "" && named.has(nameAndGuesses(game)));
      (isRepeat ? repeats : typed).push(game);
      named.add(nameAndGuesses(game));
      if (!seen.has(id)) unread.delete(id);
    } else if (!seen.has(id))
      unread.set(id, { id, line: row.line, text: row.text, link, problem: read });
    // A line that had no round to be read against can be pasted again once there is one.
    if (read.ok || read.cause !== "no-round") seen.add(id);
  }
  const stillUnread = [...unread.values()].filter(
    ({ problem }) => !("code" in problem && isCutFrom(problem, handIns)),
  );
  const next = withGames({ ...list, unread: stillUnread, seen: [...seen] }, typed);
  return { list: next, link, repeats, leftOut };
}

function withHandIns(
  before: ClassList,
  handIns: readonly HandIn[],
): { list: ClassList; repeats: NewGame[] } {
  let list = before;
  const repeats: NewGame[] = [];
  for (const { id: draw, name, link, round, isSecondTry: isFlagged } of handIns) {
    const guesses = round.game.turns.map(({ guess }) => guess);
    const id = JSON.stringify([draw, roundKey(round), guesses]);
    const game = { id, name, link, guesses, isFlagged };
    if (list.seen.includes(id)) {
      repeats.push(game);
      // A pupil may hand the same game in again, to add or correct the name.
      const games = list.games.map((old) =>
        old.id === id
          ? { ...old, name: name || old.name, isFlagged: old.isFlagged && isFlagged }
          : old,
      );
      list = { ...list, games };
    } else list = withGames({ ...list, seen: [...list.seen, id] }, [game]);
  }
  return { list, repeats };
}

/** Returns a function that reads a row with no link, and gives undefined for one to leave out. */
function rowReader(
  link: Link,
  address: string,
  isAmongLinks: boolean,
): (row: Row) => Checked<NewGame, Problem> | undefined {
  const start = roundFromLink(link);
  return ({ text, isFirst }) => {
    const found = addressIn(text, address);
    if (found) return found === "bare" ? refuse({ cause: "no-game" }) : undefined;
    if (!start) return isAmongLinks ? undefined : refuse({ cause: "no-round" });
    const { name, guesses } = readGameLine(text, termsOf(start));
    const round = guesses.ok ? replayRound(start, guesses.value) : guesses;
    const length = round.ok ? lengthOf(round.value) : 0;
    // A row such as "Name, 1, 2, 3" can be a spreadsheet's header or a game. We drop it as a header
    // only if it comes first and does not win, and count it only if it comes later and wins.
    const header = headerKind(text);
    if (isFirst && (header === "counting" ? length === 0 : header && !round.ok)) return undefined;
    if (header === "counting" && (isFirst || length === 0))
      return refuse({ cause: "header-or-game", name });
    if (!round.ok) return isAmongLinks ? undefined : refuse({ ...round, name });
    // In a chat, "Ben: 7" or "Ben: 59" is more likely a score or the answer than a game.
    if (isAmongLinks && length < 2) return refuse({ cause: "among-links", name });
    return accept({ name, link, guesses: round.value.game.turns.map(({ guess }) => guess) });
  };
}

function hasLink({ games, broken }: FoundHandIns): boolean {
  return games.length + broken.length > 0;
}

function nameAndGuesses({ name, guesses }: NewGame): string {
  return JSON.stringify([readWord(name), guesses]);
}
