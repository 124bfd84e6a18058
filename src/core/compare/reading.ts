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
import { type ClassList, type EntryProblem, type NewGame, withGames } from "./list.js";
import { emptyRound, lengthOf, roundsOf } from "./rounds.js";

export interface Reading {
  readonly list: ClassList;
  /** The round that was on the screen, unless the text brought the links of a new one. */
  readonly link: Link;
  /** How many games and lines had come before. */
  readonly repeats: number;
  /** The repeats that the teacher may want: one that was removed, or could be another pupil's. */
  readonly doubtful: readonly NewGame[];
  /** How many lines were a header, an invitation, or the talk around links. */
  readonly leftOut: number;
}

/** Talk between links rarely has two numbers in a row, other than a date and a time. */
const TWO_NUMBERS = /(^|\s)\d+[\s,;]+\d+(?![\d:/])/;

/** A line that was typed, and not pasted, is new even if it has the text of an earlier one. */
export function readText(
  before: ClassList,
  text: string,
  onScreen: Link,
  { isPasted = true, address = "" } = {},
): Reading {
  const rows = rowsOf(text).map((row) => ({ ...row, ...findHandIns(row.text) }));
  const handIns = rows.flatMap(({ games }) => games);
  const { list, removed: doubtful } = withHandIns(before, handIns);
  const link = roundAfter(before, list, onScreen);
  let repeats = handIns.length - (list.games.length - before.games.length);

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
    if (seen.has(id) || (read.ok && read.value.name && named.has(nameAndGuesses(read.value)))) {
      repeats += 1;
      // A repeated line that does not find this number was probably meant for another round.
      if (read.ok && roundsOf([{ ...read.value, number: 1 }])[0]?.games[0]?.length)
        doubtful.push(read.value);
    } else if (read.ok) {
      typed.push(read.value);
      named.add(nameAndGuesses(read.value));
      unread.delete(id);
    } else unread.set(id, { id, line: row.line, text: row.text, link, problem: read });
    // A line that had no round to be read against can be pasted again once there is one.
    if (read.ok || read.cause !== "no-round") seen.add(id);
  }
  const stillUnread = [...unread.values()].filter(
    ({ problem }) => !("code" in problem && isCutFrom(problem, handIns)),
  );
  const all = withGames({ ...list, unread: stillUnread, seen: [...seen] }, typed);
  const games = all.games.filter((game) => !typed.some((later) => continues(later, game)));
  return { list: { ...all, games }, link, repeats, doubtful, leftOut };
}

/** One late or stray link must not change the round that typed games join. */
function roundAfter(before: ClassList, after: ClassList, onScreen: Link): Link {
  const known = roundsOf(before.games).map(({ key }) => key);
  const [largest] = roundsOf(after.games)
    .filter(({ key }) => !known.includes(key))
    .sort((a, b) => b.games.length - a.games.length);
  const isInUse = known.includes(emptyRound(onScreen)?.key ?? "");
  return largest && (largest.games.length > 1 || !isInUse) ? largest.link : onScreen;
}

/** Whether `later` is the same pupil's row of a sheet, now with more guesses in it. */
function continues(later: NewGame, earlier: NewGame): boolean {
  return (
    later.name !== "" &&
    later.name === earlier.name &&
    !earlier.id &&
    `${later.guesses}`.startsWith(`${earlier.guesses},`) &&
    emptyRound(later.link)?.key === emptyRound(earlier.link)?.key
  );
}

function withHandIns(
  before: ClassList,
  handIns: readonly HandIn[],
): { list: ClassList; removed: NewGame[] } {
  let list = before;
  const removed: NewGame[] = [];
  for (const { id: draw, name, link, round, isSecondTry: isFlagged } of handIns) {
    const guesses = round.game.turns.map(({ guess }) => guess);
    const id = JSON.stringify([draw, roundKey(round), guesses]);
    const game = { id, name, link, guesses, isFlagged };
    if (list.seen.includes(id)) {
      if (![...list.games, ...removed].some((old) => old.id === id)) removed.push(game);
      // A pupil may hand the same game in again, to add or correct the name.
      const games = list.games.map((old) =>
        old.id === id
          ? { ...old, name: name || old.name, isFlagged: old.isFlagged && isFlagged }
          : old,
      );
      list = { ...list, games };
    } else list = withGames({ ...list, seen: [...list.seen, id] }, [game]);
  }
  return { list, removed };
}

/** Returns a function that reads a row with no link, and gives undefined for one to leave out. */
function rowReader(
  link: Link,
  address: string,
  isAmongLinks: boolean,
): (row: Row) => Checked<NewGame, EntryProblem> | undefined {
  const start = roundFromLink(link);
  return ({ text, isFirst }) => {
    const found = addressIn(text, address);
    if (found) return found === "bare" ? refuse({ cause: "no-game" }) : undefined;
    if (!start)
      return isAmongLinks && !TWO_NUMBERS.test(text) ? undefined : refuse({ cause: "no-round" });
    const { name, guesses } = readGameLine(text, termsOf(start));
    const round = guesses.ok ? replayRound(start, guesses.value) : guesses;
    const length = round.ok ? lengthOf(round.value) : 0;
    // A row such as "Name, 1, 2, 3" can be a spreadsheet's header or a game. We drop it as a header
    // only if it comes first and does not win, and count it only if it comes later and wins.
    const header = headerKind(text);
    if (isFirst && (header === "counting" ? length === 0 : header && !round.ok)) return undefined;
    if (header === "counting" && (isFirst || length === 0))
      return refuse({ cause: "header-or-game", name });
    if (!round.ok)
      return isAmongLinks && !TWO_NUMBERS.test(text) ? undefined : refuse({ ...round, name });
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
