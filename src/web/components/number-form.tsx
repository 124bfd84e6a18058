import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Range } from "../../core/game/types.js";
import { longestLabel } from "../../core/numbers/format.js";
import type { Step } from "../../core/numbers/step.js";
import { onEnter } from "../browser/focus.js";
import { formatterFor } from "../state/format.js";
import { pressKey, setText, submit } from "../state/moves.js";
import { extraKeys, Keypad } from "./keypad.js";
import type { ViewProps } from "./view-props.js";

interface Props extends ViewProps {
  readonly label: string;
  readonly action: string;
  readonly range: Range;
  readonly step: Step | undefined;
  readonly isHidden?: boolean;
}

/** More characters than this need smaller type to fit the field of a phone. */
const LONG_NUMBER = 9;

export function NumberForm(props: Props): JSX.Element {
  const { state, dispatch, label, action, range, step, isHidden } = props;
  const { text, refusal } = state.field;
  const format = formatterFor({ step });
  const input = useRef<HTMLInputElement>(null);
  const hasKeypad = matchMedia("(pointer: coarse)").matches;

  const onSubmit = (): void => {
    dispatch(submit);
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
          class={longestLabel(range, format) > LONG_NUMBER ? "long" : ""}
          {...(isHidden ? { type: "password" } : { type: "text" })}
          inputMode={hasKeypad ? "none" : undefined}
          placeholder={hasKeypad ? label : undefined}
          autocomplete="off"
          aria-invalid={refusal !== undefined}
          aria-describedby="message note"
          data-focus
          value={text}
          onInput={(event) => dispatch(setText(event.currentTarget.value))}
        />
        <button type="button" class="primary" onClick={onSubmit}>
          {action}
        </button>
      </div>
      {hasKeypad && (
        <Keypad marks={extraKeys(range, step)} onKey={(key) => dispatch(pressKey(key))} />
      )}
    </form>
  );
}

function keepFocusInField(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
}
