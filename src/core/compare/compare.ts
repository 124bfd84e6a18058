// A class's games, from whatever the teacher typed or pasted.

import type { Checked } from "../game/checked.js";
import { accept, refuse } from "../game/checked.js";
import type { Link } from "../modes/setup.js";
import { roundAt, roundKey } from "../round/link.js";
import type { Round } from "../round/round.js";
import { ending, replayRound } from "../round/round.js";
import { readWord } from "../text/typed.js";
import type { ImpossibleGuess } from "../variants/board.js";
import { termsOf } from "../variants/board.js";
import type { HandIn, HandInProblem } from "./hand-in.js";
import type { LineProblem } from "./lines.js";
import { headerKind, ROWS, readGameLine } from "./lines.js";
import { findHandIns, hasBareAddress } from "./links.js";

/** Limits on the characters and games in a paste, which keep the page responsive. */
export const LONGEST_PASTE = 500_000;
export const MOST_GAMES = 1000;

export interface PupilGame {
  /** Counted from 1, and shown when names are hidden. Perfect play has the number 0. */
  readonly number: number;
  readonly name: string;
  readonly round: Round;
  /** The pupil may have known the number, so the game is listed last and is not plotted. */
  readonly isSecondTry: boolean;
}

/** The games of one round. */
export interface ClassRound {
  readonly key: string;
  readonly link: Link;
  readonly round: Round;
  readonly pupilGames: readonly PupilGame[];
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
  /** The round with the most games comes first. */
  readonly rounds: readonly ClassRound[];
  readonly wrong: readonly WrongLine[];
  readonly hasLinks: boolean;
  /** How many lines were ignored: those without a link, or the header of typed games. */
  readonly leftOut: number;
  readonly repeats: number;
}

export type CollectionProblem = { readonly cause: "too-many" | "no-round" };

/**
 * Reads the hand-in links in a text or, if it has none, reads its lines as games of `typedRound`.
 * `address` is the page's own, and is used to recognise a link that has lost its code.
 */
export function collect(
  text: string,
  typedRound: Link | undefined,
  address = "",
): Checked<Collection, CollectionProblem> {
  let collection = fromLinks(placesOf(text, /[^\n]+/g), address);
  if (!collection.hasLinks) {
    const round = typedRound && roundAt(typedRound);
    if (!round) return refuse({ cause: "no-round" });
    collection = fromLines(placesOf(text, ROWS), typedRound, round);
  }
  const games = collection.rounds.reduce((sum, { pupilGames }) => sum + pupilGames.length, 0);
  return games > MOST_GAMES ? refuse({ cause: "too-many" }) : accept(collection);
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

/** A cut-off code needs this many characters before we match it to a whole one. */
const SHORTEST_PREFIX = 8;

function fromLinks(places: readonly Place[], address: string): Collection {
  const lines = places.map((place) => ({ place, ...findHandIns(place.text) }));
  const found = lines.flatMap(({ games }) => games);
  const hasWholeCopy = ({ code }: { readonly code: string }): boolean =>
    code.length >= SHORTEST_PREFIX && found.some((game) => game.code.startsWith(code));
  const wrong: WrongLine[] = [];
  let leftOut = 0;
  for (const { place, games, broken } of lines) {
    for (const problem of broken)
      if (!hasWholeCopy(problem)) wrong.push({ ...place, name: "", problem });
    if (games.length + broken.length > 0) continue;
    if (hasBareAddress(place.text, address))
      wrong.push({ ...place, name: "", problem: { cause: "changed-link" } });
    else leftOut += 1;
  }

  const games = new Map<string, HandIn>();
  for (const game of found) {
    const key = JSON.stringify([game.id, roundKey(game.round), game.round.game.turns]);
    // A pupil may hand the same game in again, to add or correct the name.
    const first = games.get(key) ?? game;
    games.set(key, {
      ...first,
      name: game.name || first.name,
      isSecondTry: first.isSecondTry && game.isSecondTry,
    });
  }
  const groups = new Map<string, { link: Link; round: Round; games: HandIn[] }>();
  for (const game of games.values()) {
    const key = roundKey(game.round);
    const group = groups.get(key) ?? { link: game.link, round: game.round, games: [] };
    group.games.push(game);
    // A game from Stats knows round 2 of "friday" only as the seed "friday/2".
    groups.set(key, game.link.round === 1 ? group : { ...group, link: game.link });
  }
  const rounds = [...groups]
    .map(([key, { link, round, games }]) => ({ key, link, round, pupilGames: pupilGamesOf(games) }))
    .sort((a, b) => b.pupilGames.length - a.pupilGames.length);
  const hasLinks = leftOut < lines.length;
  return { rounds, wrong, hasLinks, leftOut, repeats: found.length - games.size };
}

function fromLines(places: readonly Place[], link: Link, start: Round): Collection {
  const games = new Map<string | number, Omit<PupilGame, "number">>();
  const wrong: WrongLine[] = [];
  let leftOut = 0;
  for (const place of places) {
    const { name, guesses } = readGameLine(place.text, termsOf(start));
    const round = guesses.ok ? replayRound(start, guesses.value) : guesses;
    const header = headerKind(place.text);
    const isWon = round.ok && ending(round.value) === "won";
    const isFirst = place.text === places[0]?.text && places.length > 1;
    if (isFirst && (header === "counting" ? !isWon : header && !round.ok)) leftOut += 1;
    else if (header === "counting" && (isFirst || !isWon))
      wrong.push({ ...place, name, problem: { cause: "header-or-game" } });
    else if (!round.ok) wrong.push({ ...place, name, problem: round });
    else {
      // With no name, two equal lines may well be two pupils.
      const key = name ? JSON.stringify([readWord(name), round.value.game.turns]) : place.line;
      games.set(key, { name, round: round.value, isSecondTry: false });
    }
  }
  const rounds = [
    { key: roundKey(start), link, round: start, pupilGames: pupilGamesOf([...games.values()]) },
  ];
  const repeats = places.length - leftOut - wrong.length - games.size;
  return { rounds, wrong, hasLinks: false, leftOut, repeats };
}

/** Numbers one round's games, and marks each that follows a first try under the same name. */
function pupilGamesOf(games: readonly Omit<PupilGame, "number">[]): PupilGame[] {
  const names = new Set<string>();
  return games.map(({ name, round, isSecondTry }, place) => {
    const isLater = name !== "" && names.has(readWord(name));
    if (!isSecondTry) names.add(readWord(name));
    return { number: place + 1, name, round, isSecondTry: isSecondTry || isLater };
  });
}
