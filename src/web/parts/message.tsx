import type { ComponentChildren, JSX } from "preact";
import { size } from "../../core/range.js";
import { plural } from "../../core/text.js";
import type { Range, Turn } from "../../core/vocabulary.js";
import { Icon } from "./icon.js";

interface Props {
  readonly headline: string;
  /** The turn that the headline answers. */
  readonly turn?: Turn;
  readonly isOpening?: boolean;
  readonly children?: ComponentChildren;
}

/** What the host says. It is a live region, so screen readers hear each change. */
export function Message({ headline, turn, isOpening, children }: Props): JSX.Element {
  return (
    <div id="message" class="message" role="status">
      <p key={`${turn?.guess} ${headline}`} class={`headline ${isOpening ? "opening" : ""}`}>
        {turn && (
          <span class={`chip ${turn.answer}`}>
            {turn.guess} <Icon name={turn.answer} />
          </span>
        )}{" "}
        <span>{headline}</span>
      </p>
      <div class="detail">{children}</div>
    </div>
  );
}

export function candidatesText(possible: Range): string {
  const ends = size(possible) === 1 ? possible.min : `${possible.min} to ${possible.max}`;
  return `${plural(size(possible), "candidate")} left: ${ends}`;
}

export function TurnList({ turns, label }: { turns: readonly Turn[]; label: string }): JSX.Element {
  return (
    <ol class="turns" aria-label={label}>
      {turns.map(({ guess, answer }, index) => (
        <li key={index} class={`chip ${answer}`}>
          {guess} <Icon name={answer} />
          <span class="unseen">{answer}</span>
        </li>
      ))}
    </ol>
  );
}
