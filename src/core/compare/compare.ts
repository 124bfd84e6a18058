// A class's games, from whatever the teacher typed or pasted.

import type { Checked } from "../game/checked.js";
import { accept, refuse } from "../game/checked.js";
import type { Link } from "../modes/setup.js";
import { roundAt, roundKey } from "../round/link.js";
import type { Round } from "../round/round.js";
import { ending, replayRound } from "../round/round.js";
import type { ImpossibleGuess } from "../variants/board.js";
import { termsOf } from "../variants/board.js";
import type { HandIn, HandInProblem } from "./hand-in.js";
import { handInCodesIn, readHandIn } from "./hand-in.js";
import type { LineProblem } from "./lines.js";
import { firstCellOf, headerKind, isNumber, ROWS, readGameLine } from "./lines.js";

/** In characters, and in games. Past either, the page would no longer be instant. */
export const LONGEST_PASTE = 500_000;
export const MOST_GAMES = 1000;

export interface Entrant {
  /** Its place among the games, from 1, which stands in for a hidden name. Perfect play has 0. */
  readonly number: number;
  readonly name: string;
  readonly round: Round;
}

/** The games of one round. */
export interface ClassRound {
  readonly key: string;
  readonly link: Link;
  readonly round: Round;
  readonly entrants: Entrant[];
}

/** Where a line stands in the text. */
interface Place {
  readonly line: number;
  readonly start: number;
  readonly text: string;
}

export interface WrongLine extends Place {
  readonly name: string;
  readonly problem: LineProblem | ImpossibleGuess | HandInProblem;
}

export interface Collection {
  /** The one with the most games comes first. */
  readonly rounds: readonly ClassRound[];
  readonly wrong: readonly WrongLine[];
  readonly hasLinks: boolean;
  /** Lines with no link, where there are links. Otherwise a header row, if there is one. */
  readonly leftOut: number;
  readonly repeats: number;
}

export type CollectionProblem = { readonly cause: "too-many" | "no-round" };

/** Handed-in links bring their own round. `typedRound` is for the lines, if there is no link. */
export function collect(
  text: string,
  typedRound: Link | undefined,
): Checked<Collection, CollectionProblem> {
  const codes = handInCodesIn(text).length;
  const places = placesOf(text, codes > 0 ? /[^\n]+/g : ROWS);
  if ((codes || places.length) > MOST_GAMES) return refuse({ cause: "too-many" });
  if (codes > 0) return accept(fromLinks(places));
  const round = typedRound && roundAt(typedRound);
  return round ? accept(fromLines(places, typedRound, round)) : refuse({ cause: "no-round" });
}

function placesOf(text: string, rows: RegExp): Place[] {
  let [line, counted] = [1, 0];
  const places = Array.from(text.matchAll(rows), ({ 0: row, index: start }) => {
    line += text.slice(counted, start).split("\n").length - 1;
    counted = start;
    return { line, start, text: row };
  });
  return places.filter((place) => /[^\s,;]/.test(place.text));
}

function fromLinks(places: readonly Place[]): Collection {
  const games = new Map<string, HandIn>();
  const wrong: WrongLine[] = [];
  let [leftOut, repeats] = [0, 0];
  for (const place of places) {
    const codes = handInCodesIn(place.text);
    if (codes.length === 0) leftOut += 1;
    for (const read of codes.map(readHandIn)) {
      if (!read.ok) {
        wrong.push({ ...place, name: "", problem: read });
        continue;
      }
      const { id, name, round } = read.value;
      const key = JSON.stringify([id, roundKey(round), round.game.turns]);
      if (games.has(key)) repeats += 1;
      // A pupil may hand a game in again, to add a name or to mend it.
      const first = games.get(key) ?? read.value;
      games.set(key, { ...first, name: name || first.name });
    }
  }

  const rounds = new Map<string, ClassRound>();
  for (const { name, link, round } of games.values()) {
    const key = roundKey(round);
    const group: ClassRound = rounds.get(key) ?? { key, link, round, entrants: [] };
    group.entrants.push({ number: group.entrants.length + 1, name, round });
    // A game from Stats knows round 2 of "friday" only as the seed "friday/2".
    rounds.set(key, link.round === 1 ? group : { ...group, link });
  }
  const byCount = [...rounds.values()].sort((a, b) => b.entrants.length - a.entrants.length);
  return { rounds: byCount, wrong, hasLinks: true, leftOut, repeats };
}

function fromLines(places: readonly Place[], link: Link, start: Round): Collection {
  const entrants: Entrant[] = [];
  const wrong: WrongLine[] = [];
  let leftOut = 0;
  // A sheet's first column holds names or guesses, so the odd one out is a slip, such as S0 for 50.
  const column = places.flatMap(({ text }) => firstCellOf(text) || []).map(isNumber);
  const isOddOneOut = (cell: string): boolean => {
    const kind = isNumber(cell);
    return column.filter((other) => other === kind).length < column.length / 2;
  };
  for (const place of places) {
    const { name, guesses } = readGameLine(place.text, termsOf(start));
    const cell = firstCellOf(place.text);
    const round = guesses.ok ? replayRound(start, guesses.value) : guesses;
    const header = headerKind(place.text);
    const isWon = round.ok && ending(round.value) === "won";
    const isFirst = place === places[0] && places.length > 1;
    if (isFirst && (header === "counting" ? !isWon : header && !round.ok)) leftOut += 1;
    else if (header === "counting" && (isFirst || !isWon))
      wrong.push({ ...place, name, problem: { cause: "header-or-game" } });
    else if (cell && isOddOneOut(cell))
      wrong.push({ ...place, name: "", problem: { cause: "name-or-guess", typed: cell } });
    else if (round.ok) entrants.push({ number: entrants.length + 1, name, round: round.value });
    else wrong.push({ ...place, name, problem: round });
  }
  const rounds = [{ key: roundKey(start), link, round: start, entrants }];
  return { rounds, wrong, hasLinks: false, leftOut, repeats: 0 };
}
