// A doubled or held Enter, or a double tap, acts once: its second half would meet a changed page.

const DOUBLE_ENTER_MS = 600;
const DOUBLE_TAP_MS = 400;
const FINGER_PIXELS = 30;

export function ignoreDoubles(): void {
  let lastEnter = -Infinity;
  let lastTap: MouseEvent | undefined;
  let lastMayRepeat = false;
  let byTouch = false;
  const first = { capture: true };

  const onKey = (event: KeyboardEvent): void => {
    const isEnter =
      event.key === "Enter" || (event.key === " " && event.target instanceof HTMLButtonElement);
    if (isEnter && (event.repeat || event.timeStamp - lastEnter < DOUBLE_ENTER_MS)) swallow(event);
    lastEnter = isEnter ? event.timeStamp : -Infinity;
  };
  const onPointer = (event: PointerEvent): void => {
    byTouch = event.pointerType !== "mouse";
    lastEnter = -Infinity;
  };
  const onClick = (event: MouseEvent): void => {
    // A key's click has no count.
    if (event.detail === 0) return;
    // A mouse counts its clicks, by the player's own setting. Not every touch screen does.
    const isSecond = byTouch ? lastTap && isClose(lastTap, event) : event.detail > 1;
    // A keypad has to take the 1 of 11 twice, but not a tap meant for what stood there before.
    const mayRepeat =
      event.target instanceof Element && event.target.closest(".keypad, input, label") !== null;
    if (isSecond && !(mayRepeat && lastMayRepeat)) swallow(event);
    else [lastTap, lastMayRepeat] = [event, mayRepeat];
  };
  addEventListener("keydown", onKey, first);
  addEventListener("input", () => (lastEnter = -Infinity), first);
  addEventListener("pointerdown", onPointer, first);
  addEventListener("click", onClick, first);
}

function isClose(a: MouseEvent, b: MouseEvent): boolean {
  const distance = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  return b.timeStamp - a.timeStamp < DOUBLE_TAP_MS && distance < FINGER_PIXELS;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
