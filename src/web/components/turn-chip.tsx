import type { JSX } from "preact";
import { GUESS_NAMES } from "../../core/coach/words.js";
import type { Turn } from "../../core/game/types.js";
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
      {saysAnswer && <span class="unseen"> {GUESS_NAMES[answer]}</span>}
    </span>
  );
}
