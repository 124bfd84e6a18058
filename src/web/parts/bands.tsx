// The candidates, drawn on a track.

import type { JSX } from "preact";
import { extent } from "../../core/coach/number-line.js";
import { sameRange } from "../../core/game/range.js";
import type { Range } from "../../core/game/vocabulary.js";
import { fittingText, needLieText } from "../../core/liar/words.js";
import type { Writer } from "../../core/numbers/write.js";
import type { Spread } from "../../core/variants/board.js";
import { countIn } from "../../core/variants/board.js";
import { Numeral } from "./numeral.js";
import { stretch } from "./placement.js";

interface Props {
  readonly spread: Spread;
  readonly view: Range;
  readonly isHit?: boolean;
}

export function Bands({ spread, view, isHit }: Props): JSX.Element {
  const band = (look: string) => (part: Range, index: number) => (
    <div
      key={`${look} ${index}`}
      class={`band ${isHit ? "correct" : look}`}
      style={stretch(part, view)}
    />
  );
  return (
    <>
      {spread.needLie.map(band("needs-lie"))}
      {spread.fitting.map(band(""))}
    </>
  );
}

export function LiarKey({
  spread,
  write,
}: {
  readonly spread: Spread;
  readonly write: Writer;
}): JSX.Element {
  return (
    <ul class="key liar-key">
      <li class="key-fitting">{fittingText(countIn(spread.fitting), write)}</li>
      <li class="key-needs-lie">{needLieText(countIn(spread.needLie), write)}</li>
    </ul>
  );
}

/** The whole range in small, with a beam from the part that the line above is showing. */
export function Overview({
  whole,
  view,
  spread,
  write,
}: Props & { readonly whole: Range; readonly write: Writer }): JSX.Element {
  const { start, end } = extent(view, whole);
  return (
    <div class={`overview ${sameRange(whole, view) ? "" : "zoomed"}`}>
      <div
        class="beam"
        style={{ clipPath: `polygon(0 0, 100% 0, ${end * 100}% 100%, ${start * 100}% 100%)` }}
      />
      <div class="track">
        <Bands spread={spread} view={whole} />
      </div>
      <Numeral text={write.number(whole.min)} />
      <Numeral text={write.number(whole.max)} />
    </div>
  );
}
