// Reading one line of a history.

import { ALLOWED_LIMITS, replay, status } from "../game/game.js";
import { contains, isRange } from "../game/range.js";
import { accept, type Game, type Result, type Rules, refuse } from "../game/vocabulary.js";
import { isDate } from "../modes/calendar.js";
import { GAME_NAMES } from "../modes/modes.js";
import { ENDINGS, HOST_KINDS, type Round } from "../modes/round.js";
import { FORMAT_VERSION, type SavedGame } from "./format.js";

/** The longest game, 10,000 guesses of 14 characters, takes about 150,000. */
export const MAX_SAVED_LINE_LENGTH = 1_000_000;

export type SkipCause = "damaged" | "impossible" | "newer";

/** A line that was read: what it says, and the game replayed from that. */
export interface Entry {
  readonly saved: SavedGame;
  readonly game: Game;
}

type Unchecked<Shape> = { readonly [Field in keyof Shape]?: unknown };

/** A refusal's message finishes the sentence "The line …". */
export function readSavedLine(line: string): Result<Entry, SkipCause> {
  const json = parseObject(line);
  if (!json) return refuse("damaged", "is not one whole JSON object");
  if (typeof json.v === "number" && json.v > FORMAT_VERSION) {
    return refuse("newer", `has format ${json.v}, which needs a later release`);
  }
  const field = wrongField(json);
  if (field) return refuse("damaged", `has no valid "${field}"`);
  const saved = json as SavedGame;
  const game = replayIfPossible(saved);
  return game ? accept({ saved, game }) : refuse("impossible", "breaks the rules of its game");
}

export function toRound({ saved, game }: Entry): Round {
  const { id, date, puzzle, host, seed, coached, ended } = saved;
  const number = host === "devious" ? undefined : saved.number;
  const stopped = ended === "left" || ended === "interrupted" ? ended : undefined;
  return { id, name: saved.game, date, puzzle, host, seed, number, coached, game, stopped };
}

function parseObject(line: string): Unchecked<SavedGame> | undefined {
  const text = line.trim();
  // Exceptions are slow, so a big file of something else is turned away without them.
  if (line.length > MAX_SAVED_LINE_LENGTH || !text.startsWith("{") || !text.endsWith("}")) {
    return undefined;
  }
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** By hand, because a schema library takes a fifth of the stats' time on a long history. */
function wrongField(json: Unchecked<SavedGame>): keyof SavedGame | undefined {
  if (json.v !== FORMAT_VERSION) return "v";
  if (typeof json.id !== "string" || json.id === "") return "id";
  if (!isTime(json.time)) return "time";
  if (!isDate(json.date)) return "date";
  if (!isOneOf(GAME_NAMES, json.game)) return "game";
  if (json.puzzle !== undefined && !isDate(json.puzzle)) return "puzzle";
  if (!isRules(json.rules ?? {})) return "rules";
  if (!isOneOf(HOST_KINDS, json.host)) return "host";
  if (json.seed !== undefined && typeof json.seed !== "string") return "seed";
  if (!Number.isInteger(json.number)) return "number";
  if (!Array.isArray(json.guesses) || !json.guesses.every(Number.isInteger)) return "guesses";
  if (typeof json.coached !== "boolean") return "coached";
  return isOneOf(ENDINGS, json.ended) ? undefined : "ended";
}

function isRules({ min, max, limit = 1, canGiveUp }: Unchecked<Rules>): boolean {
  return [min, max, limit].every(Number.isInteger) && typeof canGiveUp === "boolean";
}

function isTime(time: unknown): boolean {
  const shape = /^.{10}T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{1,9})?Z$/;
  return typeof time === "string" && shape.test(time) && isDate(time.slice(0, 10));
}

function isOneOf(words: readonly unknown[], value: unknown): boolean {
  return words.includes(value);
}

function replayIfPossible(saved: SavedGame): Game | undefined {
  const { rules, number, ended } = saved;
  const isDaily = saved.game === "daily";
  const consistent =
    isRange(rules) &&
    contains(rules, number) &&
    (rules.limit === undefined ? !isDaily : contains(ALLOWED_LIMITS, rules.limit)) &&
    isDaily === (saved.puzzle !== undefined) &&
    isDaily === (saved.host === "daily");
  if (!consistent) return undefined;

  const replayed = replay(rules, number, saved.guesses);
  if (!replayed.ok) return undefined;
  const game = replayed.value;
  if (status(game) !== (ended === "won" || ended === "lost" ? ended : "playing")) return undefined;
  if (ended !== "gave-up") return game;
  return rules.canGiveUp ? { ...game, gaveUp: true } : undefined;
}
