import type { JSX } from "preact";
import { ANSWER_NAMES } from "../../core/coach/words.js";
import type { Turn } from "../../core/game/vocabulary.js";
import { Icon } from "./icon.js";
import { write } from "./write.js";

interface Props {
  readonly turn: Turn;
  /** For where no text beside it tells a screen reader the answer. */
  readonly saysAnswer?: boolean;
}

/** A guess, with an arrow along the line to where the number is. */
export function TurnChip({ turn: { guess, answer }, saysAnswer }: Props): JSX.Element {
  return (
    <span class={`chip ${answer}`}>
      {write.number(guess)} <Icon name={answer} />
      {saysAnswer && <span class="unseen">{ANSWER_NAMES[answer]}</span>}
    </span>
  );
}

export function TurnList({ turns, label }: { turns: readonly Turn[]; label: string }): JSX.Element {
  return (
    <ol class="turns" aria-label={label}>
      {turns.map((turn, index) => (
        <li key={index}>
          <TurnChip turn={turn} saysAnswer />
        </li>
      ))}
    </ol>
  );
}
