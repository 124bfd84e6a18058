// The history's format, which docs/history.md describes: its schema, reading and writing.

import * as v from "valibot";
import { isDate } from "../daily/calendar.js";
import { accept, type Checked, refuse } from "../game/checked.js";
import { ALLOWED_LIMITS } from "../game/game.js";
import { contains, isRange, size } from "../game/range.js";
import { lieTurn } from "../liar/candidates.js";
import { lyingHost } from "../liar/hosts.js";
import { MODE_NAMES, MODES } from "../modes/modes.js";
import { stepText } from "../numbers/format.js";
import { readStep } from "../numbers/step.js";
import type { Origin, Round } from "../round/round.js";
import { ENDINGS, ending, puzzleOf, revealedNumber, seedOf } from "../round/round.js";
import { printable } from "../text/safe.js";
import { replay, startBoard } from "../variants/board.js";
import { variantOf } from "../variants/variant.js";

const NEWEST_FORMAT = 2;

/** The longest game, 10,000 guesses of 14 characters, takes about 150,000 characters. */
export const MAX_SAVED_LINE_LENGTH = 1_000_000;

const UTC_TIME = /^.{10}T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{1,9})?Z$/;
const integer = v.custom<number>(Number.isInteger);
const date = v.pipe(v.string(), v.check(isDate));

/** A line stores only facts. Answers, verdicts and what counts as practice are derived. */
const FORMAT_1 = v.object({
  v: v.literal(1),
  id: v.pipe(v.string(), v.nonEmpty()),
  time: v.pipe(
    v.string(),
    v.check((time) => UTC_TIME.test(time) && isDate(time.slice(0, 10))),
  ),
  date,
  game: v.picklist(["classic", "secret", "magic", "daily"]),
  puzzle: v.optional(date),
  rules: v.object({
    min: integer,
    max: integer,
    limit: v.optional(integer),
    canGiveUp: v.boolean(),
  }),
  host: v.picklist(["random", "daily", "seed", "number", "two-player", "devious"]),
  seed: v.optional(v.string()),
  number: integer,
  guesses: v.array(integer),
  coached: v.boolean(),
  ended: v.picklist(ENDINGS),
});

/** Format 2 is used only for games that a format 1 reader would refuse or replay wrongly. */
const FORMAT_2 = v.object({
  ...FORMAT_1.entries,
  v: v.picklist([1, 2]),
  game: v.picklist(MODE_NAMES.filter((mode) => mode !== "reverse")),
  lie: v.optional(v.pipe(integer, v.minValue(0))),
  step: v.optional(
    v.pipe(
      v.string(),
      v.check((text) => readStep(text) !== undefined),
    ),
  ),
});

export type SavedGame = v.InferOutput<typeof FORMAT_2>;

/** A game that was read: what its line says, and the round replayed from that. */
export interface Entry {
  readonly saved: SavedGame;
  readonly round: Round;
}

export type Unreadable =
  | { readonly cause: "damaged"; readonly field?: string }
  | { readonly cause: "newer"; readonly format: number }
  | { readonly cause: "newer"; readonly mode: string }
  | { readonly cause: "impossible" };

export function readLine(line: string): Checked<Entry, Unreadable> {
  const mayBeGame = line.length <= MAX_SAVED_LINE_LENGTH && line.trimEnd().endsWith("}");
  const json = mayBeGame ? parseJson(line) : undefined;
  if (typeof json !== "object" || !json) return refuse({ cause: "damaged" });
  const format = "v" in json && typeof json.v === "number" ? json.v : 0;
  if (format > NEWEST_FORMAT) return refuse({ cause: "newer", format });
  const parsed = v.safeParse(format === 1 ? FORMAT_1 : FORMAT_2, json, { abortEarly: true });
  if (!parsed.success) {
    const [{ path, input }] = parsed.issues;
    const field = String(path?.[0].key);
    // An unknown mode in format 2 comes from a newer release, so the line is not damaged.
    const isNewMode = format === 2 && field === "game" && typeof input === "string" && input !== "";
    return refuse(isNewMode ? { cause: "newer", mode: input } : { cause: "damaged", field });
  }
  const round = toRound(parsed.output);
  return round ? accept({ saved: parsed.output, round }) : refuse({ cause: "impossible" });
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

/** Replays a saved game. Undefined if it breaks the rules, so that nobody could have played it. */
function toRound(saved: SavedGame): Round | undefined {
  const { id, game: mode, date, rules, number, coached, ended, lie } = saved;
  const variant = variantOf(lie !== undefined);
  const { liar } = variant;
  const step = saved.step === undefined ? undefined : readStep(saved.step);
  const origin = toOrigin(saved);
  const isDaily = mode === "daily";
  const isValid =
    isRange(rules) &&
    contains(rules, number) &&
    (rules.limit === undefined ? !isDaily && !liar : contains(ALLOWED_LIMITS, rules.limit)) &&
    (MODES[mode].options.includes("liar") || liar === Boolean(MODES[mode].liar)) &&
    (!step || MODES[mode].options.includes("step")) &&
    size(rules) <= variant.maxNumbers &&
    isDaily === (saved.host === "daily") &&
    (rules.canGiveUp || ended !== "gave-up");
  if (!origin || !isValid) return undefined;

  const replayed = replay(
    startBoard({ rules, variant, step }),
    lyingHost(number, lie ?? 0),
    saved.guesses,
  );
  if (!replayed.ok) return undefined;
  const stopped = ended === "left" || ended === "interrupted" ? ended : undefined;
  const { game, candidates } = replayed.value;
  const round: Round = {
    id,
    mode,
    date,
    origin,
    coached,
    game,
    candidates,
    variant,
    step,
    stopped,
  };
  if (ended !== "gave-up") return ending(round) === ended ? round : undefined;
  return ending(round) ? undefined : { ...round, game: { ...game, gaveUp: true } };
}

function toOrigin({ host: kind, number, lie = 0, seed, puzzle }: SavedGame): Origin | undefined {
  if (kind === "daily") return puzzle ? { kind, number, lie, puzzle } : undefined;
  if (puzzle) return undefined;
  if (kind === "random" || kind === "seed") return { kind, number, lie, seed };
  return kind === "devious" ? { kind } : { kind, number, lie };
}

/**
 * A round with no guess is not saved, unless it is a daily whose number was revealed. Otherwise a
 * player could give up to see the number, and then try again.
 */
export function isWorthSaving(round: Round): boolean {
  const numberWasShown = (ending(round) ?? "interrupted") !== "interrupted";
  return round.game.turns.length > 0 || (round.mode === "daily" && numberWasShown);
}

/** The fields follow the schema's order. An unfinished round is saved as interrupted. */
export function toSavedGame(round: Round, now: Date): SavedGame {
  const { min, max, limit, canGiveUp = false } = round.game.rules;
  const { origin, step } = round;
  const { liar } = round.variant;
  const number = revealedNumber(round);
  const lie = origin.kind === "devious" ? lieTurn(round.game, number) : origin.lie;
  return {
    v: v.is(FORMAT_1.entries.game, round.mode) && !liar && !step ? 1 : 2,
    id: round.id,
    time: now.toISOString(),
    date: round.date,
    game: round.mode,
    puzzle: puzzleOf(round),
    rules: { min, max, limit, canGiveUp },
    host: round.origin.kind,
    seed: seedOf(round),
    number,
    guesses: round.game.turns.map(({ guess }) => guess),
    coached: round.coached,
    ended: ending(round) ?? "interrupted",
    lie: liar ? lie : undefined,
    step: step && stepText(step),
  };
}

export function toLine(saved: SavedGame): string {
  // JSON.stringify lets some control characters through, and a line may be shown on a terminal.
  return `${printable(JSON.stringify(saved))}\n`;
}
