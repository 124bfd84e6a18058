import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Range } from "../../core/game/vocabulary.js";
import type { Step } from "../../core/numbers/step.js";
import { longestLabel } from "../../core/numbers/write.js";
import { onEnter } from "../browser/focus.js";
import { pressKey, setText, submit } from "../state/moves.js";
import { writerFor } from "../state/write.js";
import { extraKeys, Keypad } from "./keypad.js";
import type { Page } from "./page.js";

interface Props extends Page {
  readonly label: string;
  readonly action: string;
  readonly range: Range;
  readonly step: Step | undefined;
  readonly isHidden?: boolean;
}

/** More characters than this need smaller type to fit the field of a phone. */
const LONG_NUMBER = 9;

export function NumberForm(props: Props): JSX.Element {
  const { state, act, label, action, range, step, isHidden } = props;
  const { text, refusal } = state.field;
  const write = writerFor({ step });
  const input = useRef<HTMLInputElement>(null);
  const hasKeypad = matchMedia("(pointer: coarse)").matches;

  const onSubmit = (): void => {
    act(submit);
    // Select a refused entry, so that typing replaces it and the arrow keys can still edit it.
    if (document.activeElement === input.current) input.current?.select();
  };
  return (
    // Clicking a button leaves the focus in the field, so that a physical keyboard can still type.
    <form class="number-form" onKeyDown={onEnter(onSubmit)} onMouseDown={keepFocusInField}>
      <label for="number">{label}</label>
      <div class="entry">
        <input
          ref={input}
          id="number"
          class={longestLabel(range, write) > LONG_NUMBER ? "long" : ""}
          {...(isHidden ? { type: "password" } : { type: "text" })}
          inputMode={hasKeypad ? "none" : undefined}
          placeholder={hasKeypad ? label : undefined}
          autocomplete="off"
          aria-invalid={refusal !== undefined}
          aria-describedby="message note"
          data-focus
          value={text}
          onInput={(event) => act(setText(event.currentTarget.value))}
        />
        <button type="button" class="primary" onClick={onSubmit}>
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
