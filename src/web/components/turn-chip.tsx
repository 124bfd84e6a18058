import type { JSX } from "preact";
import { ANSWER_NAMES } from "../../core/coach/words.js";
import type { Game, Turn } from "../../core/game/types.js";
import { lieTurn } from "../../core/liar/candidates.js";
import type { Formatter } from "../../core/numbers/format.js";
import { Icon } from "./icon.js";
import { Numeral } from "./numeral.js";

interface Props {
  readonly turn: Turn;
  readonly format: Formatter;
  /** Adds the answer as hidden text for screen readers, where no nearby text gives it. */
  readonly saysAnswer?: boolean;
}

/** A guess, with an arrow along the line to where the number is. */
export function TurnChip({ turn: { guess, answer }, format, saysAnswer }: Props): JSX.Element {
  return (
    <span class={`chip ${answer}`}>
      <Numeral text={format.number(guess)} />
      <Icon name={answer} />
      {saysAnswer && <span class="unseen"> {ANSWER_NAMES[answer]}</span>}
    </span>
  );
}

interface ListProps {
  readonly turns: readonly Turn[];
  readonly format: Formatter;
  readonly label: string;
  /** Large enough for a pupil to hold the screen up in class. */
  readonly isLarge?: boolean;
  /** The indexes of the turns to mark, and the word to put under each. */
  readonly marked?: { readonly indexes: readonly number[]; readonly word: string };
}

export function TurnList({ turns, format, label, isLarge, marked }: ListProps): JSX.Element {
  return (
    <ol class={`turns ${isLarge ? "large" : ""}`} aria-label={label}>
      {turns.map((turn, index) => (
        <li key={index} class={marked?.indexes.includes(index) ? "marked" : ""}>
          <TurnChip turn={turn} format={format} saysAnswer />
          {marked?.indexes.includes(index) && <small>{marked.word}</small>}
        </li>
      ))}
    </ol>
  );
}

export function lieMark(game: Game, number: number): ListProps["marked"] {
  return { indexes: [lieTurn(game, number) - 1], word: "the lie" };
}
