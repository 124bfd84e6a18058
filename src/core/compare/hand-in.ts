// A finished game in a link: "#in=", the format's version, and the packed game. docs/reference.md gives
// the format. Old links must keep working, so any change needs a new version.

import { accept, type Checked, refuse } from "../game/checked.js";
import { numberFromSeed } from "../game/seed.js";
import type { Range } from "../game/types.js";
import { isMode, liarOption } from "../modes/modes.js";
import type { Link } from "../modes/setup.js";
import { PLAIN, stepText } from "../numbers/format.js";
import { readStep } from "../numbers/step.js";
import { linkTo, roundFromLink, roundKey } from "../round/link.js";
import { type Round, replayRound } from "../round/round.js";
import { variantOf } from "../variants/variant.js";
import { pack, unpack } from "./packing.js";

export interface HandIn {
  readonly name: string;
  /** A random id, so that two pupils with the same guesses are not taken for a duplicate. */
  readonly id: number;
  /**
   * Whether this round had already been played, or its number revealed, in the pupil's browser.
   * It is false for a link in format 1, which has no such flag.
   */
  readonly isSecondTry: boolean;
  readonly link: Link;
  /** The round, with the pupil's guesses played. */
  readonly round: Round;
}

export interface HandInProblem {
  readonly cause: "changed-link" | "newer-link";
}

export const MAX_NAME_LENGTH = 60;
/**
 * This is enough for 500 guesses on any range. Unpacking a far longer code would stall the page.
 */
const MAX_CODE_LENGTH = 10_000;

const VERSION = "2";
/** The label that each version adds to its checksum, so a changed version digit is caught. */
const CHECKSUM_LABELS: Readonly<Record<string, string>> = { 1: "", 2: "2:" };
/** The bit of the packed flags that marks a second try. Lower bits hold the host and variant. */
const SECOND_TRY_FLAG = 8;
const IDS: Range = { min: 0, max: 2 ** 21 - 1 };
const HOSTS = ["seed", "number", "date", "devious"] as const;

/**
 * The end of a hand-in link, from its "#". Undefined if the game does not read back from it, as
 * happens when it is too long.
 */
export function handInHash(
  round: Round,
  roundNumber: number,
  name: string,
  isSecondTry = false,
): string | undefined {
  const { game, step, variant, origin } = round;
  const { min, max, limit = 0 } = game.rules;
  const link = linkTo(round, roundNumber);
  const { seed, date } = link.options;
  const host = HOSTS.findIndex((option) => link.options[option] !== undefined);
  const secret = origin.kind === "devious" || seed || date ? [] : [origin.number - min, origin.lie];
  const numbers = [
    numberFromSeed(round.id, IDS),
    ...encodeText(name.trim()),
    ...encodeText(round.mode === "magic" ? "" : round.mode),
    ...encodeText(step ? stepText(step) : ""),
    Number(isSecondTry) * SECOND_TRY_FLAG + host * 2 + Number(variant.liar),
    // Zigzag encoding removes the sign: 0, -1, 1, -2, 2 become 0, 1, 2, 3, 4.
    min < 0 ? -2 * min - 1 : 2 * min,
    max - min,
    limit,
    ...encodeText(seed ?? date ?? ""),
    link.round ?? 1,
    ...secret,
    ...game.turns.map(({ guess }) => guess - min),
  ];
  const code = pack(numbers, CHECKSUM_LABELS[VERSION] ?? "");
  const read = readHandIn(VERSION + code);
  return read.ok && roundKey(read.value.round) === roundKey(round)
    ? `#in=${VERSION}${code}`
    : undefined;
}

export function readHandIn(code: string): Checked<HandIn, HandInProblem> {
  const label = CHECKSUM_LABELS[code.slice(0, 1)];
  const numbers =
    label !== undefined && code.length <= MAX_CODE_LENGTH && unpack(code.slice(1), label);
  const handIn = numbers && handInFrom(numbers);
  return handIn ? accept(handIn) : refuse({ cause: "changed-link" });
}

function handInFrom(numbers: number[]): HandIn | undefined {
  const next = (): number => numbers.shift() ?? 0;
  const nextText = (): string => String.fromCharCode(...numbers.splice(0, next()));
  const [id, name, mode, step] = [next(), nextText(), nextText() || "magic", nextText()];
  const [flags, zigzagMin, width, limit] = [next(), next(), next(), next()];
  const [text, roundNumber] = [nextText(), next()];
  const host = HOSTS[Math.floor((flags % SECOND_TRY_FLAG) / 2)];
  const isSecondTry = flags >= SECOND_TRY_FLAG;
  if (!isMode(mode) || !host) return undefined;

  const min = zigzagMin % 2 === 1 ? -(zigzagMin + 1) / 2 : zigzagMin / 2;
  const { number } = PLAIN.on(readStep(step));
  const isLiar = flags % 2 === 1;
  const [secret, lie] = host === "number" ? [number(min + next()), String(next())] : [text];
  const terms = {
    step: step || undefined,
    min: number(min),
    max: number(min + width),
    limit: limit ? String(limit) : undefined,
  };
  const options = {
    ...(host === "date" ? {} : terms),
    liar: liarOption(mode, variantOf(isLiar)),
    [host]: secret,
    lie: isLiar ? lie : undefined,
  };
  const link = { mode, options, round: roundNumber };
  const start = roundFromLink(link);
  const round =
    start &&
    replayRound(
      start,
      numbers.map((guess) => min + guess),
    );
  return round?.ok ? { name, id, isSecondTry, link, round: round.value } : undefined;
}

/** A text as numbers: its length, and then its UTF-16 code units. */
function encodeText(text: string): number[] {
  return [text.length, ...text.split("").map((letter) => letter.charCodeAt(0))];
}
