// The way into Compare. A paste names pupils and may be projected, so it never shows in the box.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { pageAddress } from "../../browser/address.js";
import { onEnter } from "../../browser/focus.js";
import type { ViewProps } from "../../components/view-props.js";
import { enter } from "../../state/class-list.js";
import { editComparison } from "../../state/comparing.js";

/** A phone's keyboard fires no paste event, so more new characters than this count as a paste. */
const MAX_TYPED_AT_ONCE = 20;

export function EntryBox({ state, dispatch }: ViewProps): JSX.Element {
  const { typed } = state.comparison;
  const timer = useRef<number | undefined>(undefined);
  const submit = (text: string, isPasted: boolean): void => {
    dispatch(editComparison({ typed: "" }));
    if (text.trim()) dispatch(enter(text, { isPasted, address: pageAddress() }));
  };
  const onInput = ({ currentTarget: box }: { currentTarget: HTMLTextAreaElement }): void => {
    clearTimeout(timer.current);
    // A phone's keyboard fires an event for each pasted line. The timer merges them into one paste.
    if (box.value.includes("\n") || box.value.length > typed.length + MAX_TYPED_AT_ONCE)
      timer.current = window.setTimeout(() => submit(box.value, true));
    else dispatch(editComparison({ typed: box.value }));
  };
  const onPaste = (event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void => {
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const pasted = event.clipboardData?.getData("text").replace(/\r\n?/g, "\n") ?? "";
    // Several lines do not continue a half-typed one.
    const joint = pasted.trim().includes("\n") && value ? "\n" : "";
    submit([value.slice(0, selectionStart), pasted, value.slice(selectionEnd)].join(joint), true);
  };
  return (
    <>
      <label for="games">
        Paste handed-in links, or type a game like “Ann:&nbsp;50&nbsp;25&nbsp;30”
      </label>
      <div class="entry">
        <textarea
          id="games"
          data-focus
          rows={1}
          autocomplete="off"
          spellcheck={false}
          wrap="off"
          value={typed}
          onInput={onInput}
          onPaste={onPaste}
          onKeyDown={onEnter(() => submit(typed, false))}
        />
        <button type="button" onClick={() => submit(typed, false)}>
          Add
        </button>
      </div>
    </>
  );
}
