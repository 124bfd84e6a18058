// The candidates, drawn on a track.

import type { JSX } from "preact";
import { extent } from "../../core/coach/number-line.js";
import type { Candidates } from "../../core/game/candidates.js";
import { sameRange, sortedNonEmpty } from "../../core/game/range.js";
import type { Range } from "../../core/game/types.js";
import type { Formatter } from "../../core/numbers/format.js";
import { type Board, candidatesOf } from "../../core/variants/board.js";
import { Numeral } from "./numeral.js";
import { rangeStyle } from "./placement.js";

interface Props {
  readonly candidates: Candidates;
  readonly view: Range;
  readonly isHit?: boolean;
}

export function Bands({ candidates, view, isHit }: Props): JSX.Element {
  const band = (className: string) => (part: Range, index: number) => (
    <div
      key={`${className} ${index}`}
      class={`band ${isHit ? "correct" : className}`}
      style={rangeStyle(part, view)}
    />
  );
  return (
    <>
      {candidates.needLie.map(band("needs-lie"))}
      {sortedNonEmpty([candidates.fitting]).map(band(""))}
    </>
  );
}

/** Lists both kinds of candidate in words, since a few numbers are hard to see on the line. */
export function LiarKey({
  board,
  format,
  liar,
}: {
  readonly board: Board;
  readonly format: Formatter;
  /** Who may have lied, if not the computer. */
  readonly liar?: "you";
}): JSX.Element | null {
  const { key } = board.variant.words;
  if (!key) return null;
  const candidates = candidatesOf(board);
  return (
    <ul class={`key liar-key ${board.game.turns.length === 0 ? "idle" : ""}`}>
      <li class="key-fitting">{key.fitting(candidates, format)}</li>
      <li class="key-needs-lie">{key.needLie(candidates, format, liar)}</li>
    </ul>
  );
}

/** A small map of the whole range, which marks the part that the zoomed line above shows. */
export function Overview({
  whole,
  view,
  candidates,
  format,
}: Props & { readonly whole: Range; readonly format: Formatter }): JSX.Element {
  const { start, end } = extent(view, whole);
  return (
    <div class={`overview ${sameRange(whole, view) ? "" : "zoomed"}`}>
      <div
        class="beam"
        style={{ clipPath: `polygon(0 0, 100% 0, ${end * 100}% 100%, ${start * 100}% 100%)` }}
      />
      <div class="track">
        <Bands candidates={candidates} view={whole} />
      </div>
      <Numeral text={format.number(whole.min)} />
      <Numeral text={format.number(whole.max)} />
    </div>
  );
}
