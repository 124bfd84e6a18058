// Computes the positions of ranges, numbers and labels on a number line.

import { extent } from "../../core/coach/number-line.js";
import type { Range } from "../../core/game/types.js";
import type { Formatter } from "../../core/numbers/format.js";

/** Positions a range by its middle, so that it stays centred when a CSS `min-width` widens it. */
export function rangeStyle(part: Range, view: Range): { left: string; width: string } {
  const { start, end } = extent(part, view);
  return { left: `${((start + end) / 2) * 100}%`, width: `${Math.max(0, end - start) * 100}%` };
}

/** The middle of a number's cell on the line, from 0 to 1. */
export function centre(number: number, view: Range): number {
  const { start, end } = extent({ min: number, max: number }, view);
  return (start + end) / 2;
}

export function numberStyle(number: number, view: Range): { left: string } {
  return { left: `${centre(number, view) * 100}%` };
}

export interface LineMetrics {
  /** Pixels across the line, and across one digit. */
  readonly width: number;
  readonly digit: number;
}

/**
 * Picks the labels that fit without overlapping, preferring earlier numbers. Each maps to the shift
 * in pixels that keeps it inside the line. `padding` is a label's extra width, in digits.
 */
export function fitLabels(
  numbers: readonly number[],
  view: Range,
  metrics: LineMetrics,
  padding: number,
  format: Formatter,
): Map<number, number> {
  const taken: { middle: number; half: number }[] = [];
  const shifts = new Map<number, number>();
  for (const number of numbers) {
    const half =
      ((format.number(number).replace(/\d+\//, "").length + padding) * metrics.digit) / 2;
    const wanted = centre(number, view) * metrics.width;
    const middle = Math.max(half, Math.min(metrics.width - half, wanted));
    if (taken.some((other) => Math.abs(other.middle - middle) < other.half + half - 1)) continue;
    taken.push({ middle, half });
    shifts.set(number, middle - wanted);
  }
  return shifts;
}
