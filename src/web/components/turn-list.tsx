// A game's guesses. With a limit, each allowed guess has a slot, and the empty ones are to go.

import type { JSX } from "preact";
import type { Mark } from "../../core/coach/review.js";
import { MARK_NAMES } from "../../core/coach/words.js";
import { numbersIn } from "../../core/game/range.js";
import type { Game } from "../../core/game/types.js";
import { type Formatter, longestLabel } from "../../core/numbers/format.js";
import { Icon } from "./icon.js";
import { TurnChip } from "./turn-chip.js";

interface Props {
  readonly game: Game;
  readonly format: Formatter;
  readonly label: string;
  /** The verdict on each guess, if those are to be shown. */
  readonly marks?: readonly Mark[];
  /** The indexes of the turns to flag, and the word to put under each. */
  readonly flagged?: { readonly indexes: readonly number[]; readonly word: string };
}

/** A small phone has room for this many characters across, and for this many rows of slots. */
const [PHONE_COLUMNS, MAX_ROWS] = [33, 3];
const MAX_SLOTS = 15;

/** How many slots fit across a phone, each with an arrow and a border beside its number. */
function slotsAcross({ rules }: Game, format: Formatter): number {
  return Math.floor(PHONE_COLUMNS / (longestLabel(rules, format) + 2.5));
}

export function hasSlots(game: Game, format: Formatter): boolean {
  return (
    (game.rules.limit ?? Infinity) <= Math.min(MAX_SLOTS, slotsAcross(game, format) * MAX_ROWS)
  );
}

export function TurnList({ game, format, label, marks, flagged }: Props): JSX.Element {
  const { turns, rules } = game;
  const slots = hasSlots(game, format) ? (rules.limit ?? 0) : 0;
  const phoneRows = Math.ceil(slots / slotsAcross(game, format));
  return (
    <ol
      class={`turns ${slots > 0 ? "slots" : ""}`}
      style={{
        "--slots": slots,
        "--phone-row": slots && Math.ceil(slots / phoneRows),
        "--digits": longestLabel(rules, format),
      }}
      aria-label={label}
    >
      {turns.map((turn, index) => {
        const [mark, isFlagged] = [marks?.[index], flagged?.indexes.includes(index)];
        return (
          <li key={index} class={`${mark ? "marked" : ""} ${isFlagged ? "flagged" : ""}`}>
            <TurnChip turn={turn} format={format} saysAnswer />
            {mark && <MarkIcon mark={mark} isLabelled />}
            {isFlagged && <small>{flagged?.word}</small>}
          </li>
        );
      })}
      {numbersIn({ min: turns.length, max: slots - 1 }).map((index) => (
        <li key={index} class="empty" aria-hidden="true" />
      ))}
    </ol>
  );
}

export function MarkIcon({
  mark,
  isLabelled,
}: {
  readonly mark: Mark;
  /** Set where no nearby text names the verdict. */
  readonly isLabelled?: boolean;
}): JSX.Element {
  return (
    <span class={`mark ${mark}`} role="img" aria-label={MARK_NAMES[mark]} aria-hidden={!isLabelled}>
      <Icon name={mark} />
    </span>
  );
}
