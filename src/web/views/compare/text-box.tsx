// Compare's text box. It intercepts a paste, so that the pasted names do not appear on screen.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { WrongLine } from "../../../core/compare/compare.js";

interface Props {
  readonly text: string;
  readonly isSmall: boolean;
  readonly isWrong: boolean;
  readonly onText: (text: string, isPasted: boolean) => void;
}

/** A phone's keyboard fires no paste event, so more new characters than this count as a paste. */
const MAX_TYPED_AT_ONCE = 20;

export function TextBox({ text, isSmall, isWrong, onText }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [timer, length] = [useRef<number | undefined>(undefined), useRef(text.length)];
  useLayoutEffect(() => {
    if (box.current && box.current.value !== text) box.current.value = text;
    length.current = text.length;
  }, [text]);
  useLayoutEffect(() => {
    // When this box replaces another, the focus falls back to the body, so the new box takes it.
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  }, []);

  const report = (): void => {
    if (!box.current) return;
    const { value } = box.current;
    onText(value, value.length > length.current + MAX_TYPED_AT_ONCE);
    length.current = value.length;
  };
  // A phone's keyboard fires an event for each pasted line. The timer merges them into one report.
  const onInput = (): void => {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(report);
  };
  const onPaste = (event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void => {
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const pasted = event.clipboardData?.getData("text").replace(/\r\n?/g, "\n") ?? "";
    onText(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd), true);
  };
  return (
    <textarea
      ref={box}
      id="games"
      class={isSmall ? "small" : ""}
      data-focus
      autocomplete="off"
      spellcheck={false}
      wrap="off"
      aria-invalid={isWrong}
      aria-describedby="left-out"
      onInput={onInput}
      onPaste={onPaste}
      onBlur={({ currentTarget: { value, isConnected } }) =>
        isSmall && isConnected && value.trim() && onText(value, true)
      }
    />
  );
}

export function selectInBox({ line, start, text }: WrongLine): void {
  const box = document.querySelector<HTMLTextAreaElement>("#games");
  box?.focus();
  box?.setSelectionRange(start, start + text.length);
  box?.scrollTo(0, (line - 2) * Number.parseFloat(getComputedStyle(box).lineHeight));
}
