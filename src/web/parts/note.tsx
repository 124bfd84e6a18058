import type { JSX } from "preact";
import type { Mark } from "../../core/coach/review.js";
import { discreetRefusalText } from "../../core/numbers/words.js";
import type { Writer } from "../../core/numbers/write.js";
import type { MoveRefusal } from "../../core/round/round.js";
import { fieldRefusalText } from "../state/words.js";

interface Props {
  readonly refusal: MoveRefusal | undefined;
  /** What the coach says. A refusal takes its place. */
  readonly advice?: { readonly text: string; readonly mark?: Mark };
  /** For a hidden number, which a refusal must not repeat. */
  readonly isDiscreet?: boolean;
  readonly write: Writer;
}

/** What is said beside the field. */
export function Note({ refusal, advice, isDiscreet, write }: Props): JSX.Element {
  const [first, ...rest] = advice?.text.split(" ") ?? [];
  return (
    <div id="note" class={`note ${advice ? "coached" : ""}`} aria-live="polite">
      {/* A new key for every refusal, so that the same one twice is announced twice. */}
      {refusal && (
        <p key={refusal} class="refusal">
          {isDiscreet && "range" in refusal
            ? discreetRefusalText(refusal, write)
            : fieldRefusalText(refusal, write)}
        </p>
      )}
      {!refusal && advice && (
        <p>
          {advice.mark ? <b class={advice.mark}>{first}</b> : first} {rest.join(" ")}
        </p>
      )}
    </div>
  );
}
