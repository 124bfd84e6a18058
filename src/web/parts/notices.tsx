import type { JSX } from "preact";
import { dismiss } from "../state/navigation.js";
import { mishapText, TROUBLES } from "../state/words.js";
import type { Page } from "./page.js";

export function Notices({ state: { mishap, trouble }, act }: Page): JSX.Element {
  const notices = [
    mishap && mishapText(mishap),
    trouble && !trouble.isDismissed && TROUBLES[trouble.kind],
  ].filter(Boolean);
  return (
    <div aria-live="assertive">
      {notices.length > 0 && (
        <div class="notice">
          <p>{notices.join(" ")}</p>
          <button type="button" onClick={() => act(dismiss)}>
            Dismiss
          </button>
        </div>
      )}
    </div>
  );
}
