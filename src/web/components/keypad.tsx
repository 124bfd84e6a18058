import type { JSX } from "preact";
import type { Range } from "../../core/game/types.js";
import type { Step } from "../../core/numbers/step.js";
import { Icon } from "./icon.js";

const MARKS = {
  "-": { face: "−", name: "Minus sign" },
  ".": { face: ".", name: "Decimal point" },
  ",": { face: ",", name: "Decimal comma" },
  "/": { face: "/", name: "Fraction bar" },
  " ": { face: "space", name: "Space" },
} as const;

type Mark = keyof typeof MARKS;

export function extraKeys({ min, max }: Range, step: Step | undefined): Mark[] {
  const marks: Mark[] = min < 0 ? ["-"] : [];
  if (!step) return marks;
  if (step.places !== undefined) return [...marks, decimalMark()];
  const hasMixedNumbers = Math.max(-min, max) > step.parts;
  return hasMixedNumbers ? [...marks, "/", " "] : [...marks, "/"];
}

function decimalMark(): Mark {
  return (0.5).toLocaleString(navigator.language).includes(",") ? "," : ".";
}

interface Props {
  /** The keys that this range needs beside the digits. */
  readonly marks: readonly Mark[];
  readonly onKey: (key: string) => void;
}

/** An on-screen keypad for touch screens, where the system's keyboard would cover half the page. */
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
