import type { JSX, RefObject } from "preact";
import { useEffect } from "preact/hooks";
import type { Range } from "../../core/game/vocabulary.js";

interface Props {
  readonly label: string;
  readonly action: string;
  readonly range: Range;
  readonly text: string;
  readonly isRefused: boolean;
  readonly isHidden?: boolean;
  readonly form: RefObject<HTMLFormElement | null>;
  readonly onText: (text: string) => void;
  readonly onSubmit: () => void;
}

export function NumberForm(props: Props): JSX.Element {
  const { label, action, range, text, isRefused, isHidden, form, onText, onSubmit } = props;
  const field = (): HTMLInputElement | null | undefined => form.current?.querySelector("input");

  // When a phone's keyboard opens, the answer and the line have to stay in view above it.
  useEffect(() => {
    const keepInView = (): void => {
      if (document.activeElement !== field() || visualViewport?.scale !== 1) return;
      const board = form.current?.closest(".board");
      const isShort = (board?.getBoundingClientRect().bottom ?? 0) > visualViewport.height;
      if (isShort) board?.scrollIntoView({ block: "start" });
    };
    visualViewport?.addEventListener("resize", keepInView);
    return () => visualViewport?.removeEventListener("resize", keepInView);
  }, []);

  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
    // Selected, so that typing replaces a refused text and the arrow keys can mend it.
    if (document.activeElement === field()) field()?.select();
  };
  // A button that took the focus would close a phone's keyboard between guesses.
  const keepFocus = (event: Event): void => {
    if (document.activeElement === field()) event.preventDefault();
  };
  const flipSign = (): void => {
    // A refused text is selected, and the minus replaces it as any typing would.
    const isSelected = field()?.selectionStart !== field()?.selectionEnd;
    const kept = isSelected ? "" : text.trim().replace(/^\+/, "");
    onText(/^[-−]/.test(kept) ? kept.slice(1) : `-${kept}`);
    field()?.focus();
  };

  return (
    <form class="number-form" ref={form} onSubmit={submit}>
      <label for="number">{label}</label>
      {range.min < 0 && (
        <button type="button" aria-label="Minus sign" onMouseDown={keepFocus} onClick={flipSign}>
          −
        </button>
      )}
      <input
        id="number"
        {...(isHidden ? { type: "password" } : { type: "text" })}
        inputMode="numeric"
        enterKeyHint="go"
        autocomplete="off"
        aria-invalid={isRefused}
        aria-describedby="message"
        data-focus
        value={text}
        onInput={(event) => onText(event.currentTarget.value)}
      />
      <button type="submit" class="primary" onMouseDown={keepFocus}>
        {action}
      </button>
    </form>
  );
}
