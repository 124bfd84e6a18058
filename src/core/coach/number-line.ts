// The geometry of the number line, for the terminal and the page alike.

import { firstIndex, numbersIn, size } from "../game/range.js";
import type { Range } from "../game/types.js";

/** The view never zooms in to fewer numbers than this, since ten are already easy to see. */
const MIN_VIEW_SIZE = 10;

/**
 * The part of the range to draw. It stays put while the candidates shrink, so that the player
 * sees them shrink, and closes in once they fill less than a quarter of it.
 */
export function zoomedView({ min, max }: Range, afterEachTurn: readonly Range[]): Range {
  const view = { min, max };
  // The candidates never grow, so a binary search finds the turn of the next zoom.
  const turn = firstIndex(
    afterEachTurn.length,
    (index) => size(afterEachTurn[index] ?? view) * 4 < size(view),
  );
  const possible = afterEachTurn[turn];
  if (!possible || size(view) <= MIN_VIEW_SIZE) return view;
  return zoomedView(expand(possible, 1.4, view), afterEachTurn);
}

/** Up to this many numbers, all the bars share one scale, so that each looks half of the last. */
const MAX_UNZOOMED_SIZE = 1024;

/** The part of the range that each bar of a review is drawn on. It zooms only when it has to. */
export function reviewScales(range: Range, bars: readonly Range[]): Range[] {
  const scales: Range[] = [];
  for (const bar of bars) {
    const scale = scales.at(-1) ?? range;
    const isTooThin = size(scale) > MAX_UNZOOMED_SIZE && size(bar) * 25 < size(scale);
    scales.push(isTooThin ? expand(bar, 2, scale) : scale);
  }
  return scales;
}

/** Grows `inner` by `factor` around its middle, but keeps it within `outer`. */
function expand(inner: Range, factor: number, outer: Range): Range {
  const count = Math.min(size(outer), Math.max(MIN_VIEW_SIZE, Math.ceil(size(inner) * factor)));
  const centred = inner.min - Math.floor((count - size(inner)) / 2);
  const min = Math.max(outer.min, Math.min(centred, outer.max - count + 1));
  return { min, max: min + count - 1 };
}

/** Where `part` starts and ends within `view`, from 0 to 1. Each number is one cell wide. */
export function extent(part: Range, view: Range): { readonly start: number; readonly end: number } {
  const count = size(view);
  return { start: (part.min - view.min) / count, end: (part.max + 1 - view.min) / count };
}

/**
 * Picks up to `maxTicks` round numbers to label. They are 1, 2 or 5 times a power of ten apart. On
 * a line of fractions (`parts` steps make 1), they can be closer, and include wholes and halves.
 */
export function ticks(view: Range, maxTicks: number, parts = 1): number[] {
  const minGap = Math.max(1, size(view) / Math.max(1, maxTicks));
  const half = parts % 2 === 0 ? parts / 2 : parts;
  const power = parts * 10 ** Math.max(0, Math.floor(Math.log10(minGap / parts)));
  const gaps = [
    ...numbersIn({ min: 1, max: half }).filter((gap) => half % gap === 0),
    power,
    2 * power,
    5 * power,
  ];
  const step = gaps.find((gap) => gap >= minGap) ?? 10 * power;
  const first = Math.ceil(view.min / step);
  const count = Math.floor(view.max / step) - first + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}
