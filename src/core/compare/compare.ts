// Collects a class's games from the text that the teacher typed or pasted.

import { accept, type Checked, refuse } from "../game/checked.js";
import type { Link } from "../modes/setup.js";
import { roundFromLink, roundKey } from "../round/link.js";
import { ending, type Round, replayRound } from "../round/round.js";
import { readWord } from "../text/typed.js";
import { type ImpossibleGuess, termsOf } from "../variants/board.js";
import type { HandIn, HandInProblem } from "./hand-in.js";
import { headerKind, type LineProblem, ROWS, readGameLine } from "./lines.js";
import { findHandIns, hasBareAddress } from "./links.js";

/** Limits on the characters and games in a paste, which keep the page responsive. */
export const MAX_PASTE_LENGTH = 500_000;
export const MAX_GAMES = 1000;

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
interface SourceLine {
  readonly line: number;
  readonly start: number;
  readonly text: string;
}

export interface WrongLine extends SourceLine {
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
export function collectGames(
  text: string,
  typedRound: Link | undefined,
  address = "",
): Checked<Collection, CollectionProblem> {
  let collection = fromLinks(sourceLines(text, /[^\n]+/g), address);
  if (!collection.hasLinks) {
    const round = typedRound && roundFromLink(typedRound);
    if (!round) return refuse({ cause: "no-round" });
    collection = fromLines(sourceLines(text, ROWS), typedRound, round);
  }
  const games = collection.rounds.reduce((sum, { pupilGames }) => sum + pupilGames.length, 0);
  return games > MAX_GAMES ? refuse({ cause: "too-many" }) : accept(collection);
}

function sourceLines(text: string, rows: RegExp): SourceLine[] {
  let [line, counted] = [1, 0];
  const sources = Array.from(text.matchAll(rows), ({ 0: row, index: start }) => {
    line += text.slice(counted, start).split("\n").length - 1;
    counted = start;
    return { line, start, text: row };
  });
  return sources.filter((source) => /[^\s,;]/.test(source.text));
}

/** A truncated code is matched to a complete one only if it has at least this many characters. */
const MIN_PREFIX_LENGTH = 8;

function fromLinks(sources: readonly SourceLine[], address: string): Collection {
  const lines = sources.map((source) => ({ source, ...findHandIns(source.text) }));
  const found = lines.flatMap(({ games }) => games);
  const hasWholeCopy = ({ code }: { readonly code: string }): boolean =>
    code.length >= MIN_PREFIX_LENGTH && found.some((game) => game.code.startsWith(code));
  const wrong: WrongLine[] = [];
  let leftOut = 0;
  for (const { source, games, broken } of lines) {
    for (const problem of broken)
      if (!hasWholeCopy(problem)) wrong.push({ ...source, name: "", problem });
    if (games.length + broken.length > 0) continue;
    if (hasBareAddress(source.text, address))
      wrong.push({ ...source, name: "", problem: { cause: "changed-link" } });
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
    // The same round can arrive under two names: seed "friday", round 2, or (when handed in from
    // Stats) seed "friday/2", round 1. The first reads better, so the group keeps it.
    groups.set(key, game.link.round === 1 ? group : { ...group, link: game.link });
  }
  const rounds = [...groups]
    .map(([key, { link, round, games }]) => ({ key, link, round, pupilGames: pupilGamesOf(games) }))
    .sort((a, b) => b.pupilGames.length - a.pupilGames.length);
  const hasLinks = leftOut < lines.length;
  return { rounds, wrong, hasLinks, leftOut, repeats: found.length - games.size };
}

function fromLines(sources: readonly SourceLine[], link: Link, start: Round): Collection {
  const games = new Map<string | number, Omit<PupilGame, "number">>();
  const wrong: WrongLine[] = [];
  let leftOut = 0;
  for (const source of sources) {
    const { name, guesses } = readGameLine(source.text, termsOf(start));
    const round = guesses.ok ? replayRound(start, guesses.value) : guesses;
    // A row such as "Name, 1, 2, 3" can be a spreadsheet's header or a game. We drop it as a header
    // only if it comes first and does not win, and count it only if it comes later and wins.
    const header = headerKind(source.text);
    const isWon = round.ok && ending(round.value) === "won";
    const isFirst = source.text === sources[0]?.text && sources.length > 1;
    if (isFirst && (header === "counting" ? !isWon : header && !round.ok)) leftOut += 1;
    else if (header === "counting" && (isFirst || !isWon))
      wrong.push({ ...source, name, problem: { cause: "header-or-game" } });
    else if (!round.ok) wrong.push({ ...source, name, problem: round });
    else {
      // Identical lines with no name may come from two pupils, so each of them is kept.
      const key = name ? JSON.stringify([readWord(name), round.value.game.turns]) : source.line;
      games.set(key, { name, round: round.value, isSecondTry: false });
    }
  }
  const rounds = [
    { key: roundKey(start), link, round: start, pupilGames: pupilGamesOf([...games.values()]) },
  ];
  const repeats = sources.length - leftOut - wrong.length - games.size;
  return { rounds, wrong, hasLinks: false, leftOut, repeats };
}

/** Numbers one round's games, and marks each that follows a first try under the same name. */
function pupilGamesOf(games: readonly Omit<PupilGame, "number">[]): PupilGame[] {
  const names = new Set<string>();
  return games.map(({ name, round, isSecondTry }, index) => {
    const isLater = name !== "" && names.has(readWord(name));
    if (!isSecondTry) names.add(readWord(name));
    return { number: index + 1, name, round, isSecondTry: isSecondTry || isLater };
  });
}
