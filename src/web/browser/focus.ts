/** Focuses the element where the player acts next, which each view marks with `data-focus`. */
export function focusNext(): void {
  // Inside an iframe, the host page keeps the focus until the player enters the game.
  if (window !== parent && !document.hasFocus()) return;
  const marked = Array.from(document.querySelectorAll<HTMLElement>("[data-focus]"));
  // Hidden elements are skipped: a phone hides the number field when it shows tiles.
  const next = marked.find((element) => element.offsetParent) ?? document.getElementById("message");
  next?.focus({ preventScroll: true });
  if (next?.closest(".past")) next.scrollIntoView({ block: "center" });
}

/** Handles Enter in a form. A sandboxed iframe can forbid forms, and then `submit` never fires. */
export function onEnter(action: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    // In Safari, the Enter that ends an input method's composition is marked only by keyCode 229.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (event.key !== "Enter" || isComposing || !isField(event.target)) return;
    event.preventDefault();
    action();
  };
}

/** Moves the focus on if the element that had it is gone, or can no longer be used. */
export function keepFocus(): void {
  const focused = document.activeElement;
  if (!focused || focused === document.body || focused.matches(":disabled")) focusNext();
}

/** Sends typed digits to the number field, even when a button has the focus. */
export function sendDigitsToField(): void {
  addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey || !/^[\p{Nd}.-]$/u.test(key)) return;
    if (!isField(target)) document.getElementById("number")?.focus();
  });
}

function isField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}
