import type { ComponentChildren, JSX } from "preact";
import { size } from "../../core/game/range.js";
import type { Range, Turn } from "../../core/game/vocabulary.js";
import { TurnChip } from "./turn-chip.js";
import { write } from "./write.js";

interface Props {
  readonly headline: string;
  /** The turn that the headline answers. */
  readonly turn?: Turn;
  /** A whole sentence is set smaller than an answer. */
  readonly look?: "sentence" | "won";
  readonly children?: ComponentChildren;
}

/** What the host says. It is a live region, so screen readers hear each change. */
export function Message({ headline, turn, look, children }: Props): JSX.Element {
  return (
    <div id="message" class="message" role="status">
      <p key={`${turn?.guess} ${headline}`} class={`headline ${look ?? ""}`}>
        {turn && <TurnChip turn={turn} />} <span>{headline}</span>
      </p>
      <div class="detail">{children}</div>
    </div>
  );
}

export function candidatesText(possible: Range): string {
  const ends =
    size(possible) === 1
      ? write.number(possible.min)
      : `${write.number(possible.min)} to ${write.number(possible.max)}`;
  return `${write.count(size(possible), "candidate")} left: ${ends}`;
}
