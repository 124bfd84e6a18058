// A sheet to print, on which a pair plays one game.

import type { JSX } from "preact";
import { ticks } from "../../../core/coach/number-line.js";
import { numbersIn } from "../../../core/game/range.js";
import { centre, numberStyle } from "../../components/placement.js";
import type { ViewProps } from "../../components/view-props.js";
import { format } from "../../state/format.js";
import { show } from "../../state/navigation.js";
import { useClassPlots } from "./class-plots.js";

/** This many rows fill a page. They are more than halving needs, so they give no hint. */
const ROWS = 13;
/** The width of a line, in digits. */
const LINE_DIGITS = 60;

export function SheetView({ state, dispatch }: ViewProps): JSX.Element {
  const { rules, step, variant } = useClassPlots(state).chosen.terms;
  const { number } = format.on(step);
  const widest = Math.max(number(rules.min).length, number(rules.max).length);
  const rounded = ticks(rules, Math.floor(LINE_DIGITS / (widest + 2)), step?.parts);
  const marks = [
    rules.min,
    ...rounded.filter((mark) => centre(mark, rules) * LINE_DIGITS > widest + 1 && mark > rules.min),
  ];
  return (
    <div class="page sheet">
      <div class="actions">
        <button type="button" class="primary" data-focus onClick={() => print()}>
          Print
        </button>
        <button type="button" onClick={() => dispatch(show({ name: "compare" }))}>
          Back to the class
        </button>
      </div>
      <h2>
        Guess my number, from {number(rules.min)} to {number(rules.max)}
      </h2>
      <p>
        One of you writes a secret number on a scrap of paper. The other guesses, and writes each
        guess here. After each, the first says “too high”, “too low” or “correct”
        {variant.liar && ", and may lie once, but never about “correct”"}. On that guess's line,
        shade the numbers that it can still be. Then swap, on a new sheet.
      </p>
      <p>
        Name: {"_".repeat(24)} Number of guesses: {"_".repeat(6)}
      </p>
      <ol>
        {numbersIn({ min: 1, max: Math.min(ROWS, rules.limit ?? ROWS) }).map((row) => (
          <li key={row}>
            <b>{format.count(row)}</b>
            <i />
            <div>
              {marks.map((mark) => (
                <span key={mark} style={numberStyle(mark, rules)}>
                  {number(mark)}
                </span>
              ))}
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
