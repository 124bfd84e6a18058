// Ignores the second half of a double press if it lands on a control that the first half added,
// moved or changed. Other quick presses count, such as five Undos or the digits of 11111.

/** How long a control counts as new. A slow double tap takes up to about 700 ms. */
const NEW_MS = 750;
/**
 * How long a control counts as new after its meaning changes, as "Higher" does each question. A
 * tile gets the full time, because the guess that it spends cannot be taken back.
 */
const CHANGED_MS = 400;
const FINGER_PIXELS = 40;

const CONTROLS = "button, summary, label, .scale";

/** A press's time, and the position and label that each control had just before it. */
interface Press {
  readonly time: number;
  readonly controls: ReadonlyMap<Element, { readonly box: DOMRect; readonly meaning: string }>;
}

export function ignoreDoublePresses(): void {
  let lastEnter: (Press & { readonly target: EventTarget | null }) | undefined;
  let lastTap:
    | (Press & { readonly x: number; readonly y: number; readonly control?: Element })
    | undefined;

  const onKey = (event: KeyboardEvent): void => {
    const { key, target } = event;
    const isEnter = key === "Enter" || (key === " " && target instanceof HTMLButtonElement);
    if (!isEnter) lastEnter = undefined;
    else if (
      event.repeat ||
      (lastEnter && isNew(event, lastEnter, () => target === lastEnter?.target))
    )
      swallow(event);
    else lastEnter = { ...pressOf(event), target };
  };
  const onClick = (event: MouseEvent): void => {
    // A click made with the keyboard has `detail` 0.
    if (event.detail === 0) return;
    const { clientX: x, clientY: y } = event;
    const wasHere = ({ left, right, top, bottom }: DOMRect): boolean =>
      x >= left - MARGIN && x <= right + MARGIN && y >= top - MARGIN && y <= bottom + MARGIN;
    const control = controlOf(event);
    const isSameSpot =
      lastTap &&
      (control === lastTap.control || Math.hypot(x - lastTap.x, y - lastTap.y) < FINGER_PIXELS);
    if (lastTap && isSameSpot && isNew(event, lastTap, wasHere)) swallow(event);
    else [lastTap, lastEnter] = [{ ...pressOf(event), x, y, control }, undefined];
  };
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("click", onClick, { capture: true });
}

/** A margin in pixels around a control, since a touch screen counts a near miss as a hit. */
const MARGIN = 8;

function controlOf({ target }: Event): Element | undefined {
  return (target instanceof Element && target.closest(CONTROLS)) || undefined;
}

function isNew(event: Event, last: Press, wasHere: (box: DOMRect) => boolean): boolean {
  const control = controlOf(event);
  if (!control) return false;
  const before = last.controls.get(control);
  const elapsed = event.timeStamp - last.time;
  if (!before || !wasHere(before.box)) return elapsed < NEW_MS;
  const limit = control.matches(".tile") ? NEW_MS : CHANGED_MS;
  return before.meaning !== meaningOf(control) && elapsed < limit;
}

function pressOf({ timeStamp }: Event): Press {
  const controls = new Map(
    Array.from(document.querySelectorAll(CONTROLS), (control) => [
      control,
      { box: control.getBoundingClientRect(), meaning: meaningOf(control) },
    ]),
  );
  return { time: timeStamp, controls };
}

function meaningOf(control: Element): string {
  return control instanceof HTMLButtonElement ? `${control.value} ${control.textContent}` : "";
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
