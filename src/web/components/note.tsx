import type { JSX } from "preact";
import type { Mark } from "../../core/coach/review.js";
import type { Formatter } from "../../core/numbers/format.js";
import { secretRefusalText } from "../../core/numbers/words.js";
import type { MoveRefusal } from "../../core/round/round.js";
import { fieldRefusalText } from "../state/words.js";
import { MarkIcon } from "./turn-list.js";

interface Props {
  readonly refusal: MoveRefusal | undefined;
  /** What the coach says. A refusal takes its place. */
  readonly advice?: { readonly text: string; readonly mark?: Mark };
  /** Set while a secret number is typed, so that a refusal does not show that number. */
  readonly isSecret?: boolean;
  readonly format: Formatter;
}

/** The text beside the number field: why an entry was refused, or the coach's advice. */
export function Note({ refusal, advice, isSecret, format }: Props): JSX.Element {
  const [first, ...rest] = advice?.text.split(" ") ?? [];
  return (
    <div id="note" class={`note ${advice ? "coached" : ""}`} aria-live="polite">
      {/* Each refusal has a new key, so that a screen reader announces a repeated one again. */}
      {refusal && (
        <p key={refusal} class="refusal">
          {isSecret && "range" in refusal
            ? secretRefusalText(refusal, format)
            : fieldRefusalText(refusal, format)}
        </p>
      )}
      {!refusal && advice && (
        <p>
          {advice.mark && <MarkIcon mark={advice.mark} />}{" "}
          {advice.mark ? <b class={advice.mark}>{first}</b> : first} {rest.join(" ")}
        </p>
      )}
    </div>
  );
}
