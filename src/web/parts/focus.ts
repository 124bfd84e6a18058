import { useLayoutEffect } from "preact/hooks";

/** Each view marks with `data-focus` where the player is to act next. */
export function focusNext(): void {
  document.querySelector<HTMLElement>("[data-focus]")?.focus({ preventScroll: true });
}

/** Moves the focus on whenever the element that had it is gone. */
export function useKeptFocus(): void {
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusNext();
  });
}
