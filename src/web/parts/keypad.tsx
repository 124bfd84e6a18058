import type { JSX } from "preact";
import { Icon } from "./icon.js";

const MARKS = {
  "-": { face: "−", name: "Minus sign" },
} as const;

export type Mark = keyof typeof MARKS;

interface Props {
  /** The keys that this range needs beside the digits. */
  readonly marks: readonly Mark[];
  readonly onKey: (key: string) => void;
}

/** The system's keyboard would cover half of a phone, so a touch screen gets this instead. */
export function Keypad({ marks, onKey }: Props): JSX.Element {
  return (
    <fieldset class="keypad" aria-label="Keypad">
      <div class="digits" translate={false}>
        {[..."1234567890"].map((digit) => (
          <button key={digit} type="button" onClick={() => onKey(digit)}>
            {digit}
          </button>
        ))}
      </div>
      <div class="marks">
        <button type="button" aria-label="Delete" onClick={() => onKey("Backspace")}>
          <Icon name="erase" />
        </button>
        {marks.map((mark) => (
          <button
            key={mark}
            type="button"
            aria-label={MARKS[mark].name}
            onClick={() => onKey(mark)}
          >
            {MARKS[mark].face}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
