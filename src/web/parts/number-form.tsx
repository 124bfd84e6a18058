import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Verdict } from "../../core/coach/review.js";
import type { Range } from "../../core/game/vocabulary.js";
import type { Step } from "../../core/numbers/step.js";
import { discreetRefusalText } from "../../core/numbers/words.js";
import { longestLabel } from "../../core/numbers/write.js";
import { pressKey, setText, submit } from "../state/moves.js";
import { fieldRefusalText } from "../state/words.js";
import { writerFor } from "../state/write.js";
import { extraKeys, Keypad } from "./keypad.js";
import type { Page } from "./page.js";

interface Props extends Page {
  readonly label: string;
  readonly action: string;
  readonly range: Range;
  readonly step: Step | undefined;
  readonly isHidden?: boolean;
  /** What the coach says. A refusal takes its place. */
  readonly advice?: { readonly text: string; readonly verdict?: Verdict };
}

/** More characters than this need smaller type to fit the field of a phone. */
const LONG_NUMBER = 9;

export function NumberForm(props: Props): JSX.Element {
  const { state, act, label, action, range, step, isHidden, advice } = props;
  const { text, refusal } = state.field;
  const write = writerFor({ step });
  const input = useRef<HTMLInputElement>(null);
  const hasKeypad = matchMedia("(pointer: coarse)").matches;

  const onSubmit = (event: Event): void => {
    event.preventDefault();
    act(submit);
    // Selected, so that typing replaces a refused text and the arrow keys can mend it.
    if (document.activeElement === input.current) input.current?.select();
  };
  return (
    // A button that took the focus would leave a real keyboard with nowhere to type.
    <form class="number-form" onSubmit={onSubmit} onMouseDown={keepFocusInField}>
      <div id="note" class={`note ${advice ? "coached" : ""}`} aria-live="polite">
        {/* A new key for every refusal, so that the same one twice is announced twice. */}
        {refusal && (
          <p key={refusal} class="refusal">
            {isHidden && "range" in refusal
              ? discreetRefusalText(refusal, write)
              : fieldRefusalText(refusal, write)}
          </p>
        )}
        {!refusal && advice && <p class={advice.verdict}>{advice.text}</p>}
      </div>
      <label for="number">{label}</label>
      <div class="entry">
        <input
          ref={input}
          id="number"
          class={longestLabel(range, write) > LONG_NUMBER ? "long" : ""}
          {...(isHidden ? { type: "password" } : { type: "text" })}
          inputMode={hasKeypad ? "none" : undefined}
          autocomplete="off"
          aria-invalid={refusal !== undefined}
          aria-describedby="message note"
          data-focus
          value={text}
          onInput={(event) => act(setText(event.currentTarget.value))}
        />
        <button type="submit" class="primary">
          {action}
        </button>
      </div>
      {hasKeypad && <Keypad marks={extraKeys(range, step)} onKey={(key) => act(pressKey(key))} />}
    </form>
  );
}

function keepFocusInField(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
}
