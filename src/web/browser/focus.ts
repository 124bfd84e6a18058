/** Each view marks with `data-focus` where the player is to act next. */
export function focusNext(): void {
  document.querySelector<HTMLElement>("[data-focus]")?.focus({ preventScroll: true });
}

/** Moves the focus on if the element that had it is gone, or can no longer be used. */
export function keepFocus(): void {
  const focused = document.activeElement;
  if (!focused || focused === document.body || focused.matches(":disabled")) focusNext();
}

/** A digit goes to the field for a number, whichever button was pressed last. */
export function sendDigitsToField(): void {
  addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey || !/^[\p{Nd}.-]$/u.test(key)) return;
    if (!(target instanceof HTMLInputElement)) document.getElementById("number")?.focus();
  });
}
