/** Each view marks with `data-focus` where the player is to act next. */
export function focusNext(): void {
  // In a frame on somebody's site, the focus is theirs until the player comes in.
  if (window !== parent && !document.hasFocus()) return;
  const marked = Array.from(document.querySelectorAll<HTMLElement>("[data-focus]"));
  // Where a phone has tiles for keys, its field is not drawn.
  const next = marked.find((element) => element.offsetParent) ?? document.getElementById("message");
  next?.focus({ preventScroll: true });
  if (next?.closest(".past")) next.scrollIntoView({ block: "center" });
}

/** For a form's `onKeyDown`. A sandboxed frame can forbid forms, and then no `submit` ever comes. */
export function onEnter(action: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    // Safari ends an input method's composition before the Enter that ended it, and marks that with 229.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (event.key !== "Enter" || isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    action();
  };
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
