// Computes the positions of ranges, numbers and labels on a number line.

import { extent } from "../../core/coach/number-line.js";
import type { Range } from "../../core/game/vocabulary.js";
import type { Writer } from "../../core/numbers/write.js";

/** Positions a range by its middle, so that it stays centred when a CSS `min-width` widens it. */
export function stretch(part: Range, view: Range): { left: string; width: string } {
  const { start, end } = extent(part, view);
  return { left: `${((start + end) / 2) * 100}%`, width: `${Math.max(0, end - start) * 100}%` };
}

/** The middle of a number's stretch of the line, from 0 to 1. */
export function centre(number: number, view: Range): number {
  const { start, end } = extent({ min: number, max: number }, view);
  return (start + end) / 2;
}

export function at(number: number, view: Range): { left: string } {
  return { left: `${centre(number, view) * 100}%` };
}

export interface Room {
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
  room: Room,
  padding: number,
  write: Writer,
): Map<number, number> {
  const taken: { middle: number; half: number }[] = [];
  const shifts = new Map<number, number>();
  for (const number of numbers) {
    const half = ((write.number(number).replace(/\d+\//, "").length + padding) * room.digit) / 2;
    const wanted = centre(number, view) * room.width;
    const middle = Math.max(half, Math.min(room.width - half, wanted));
    if (taken.some((other) => Math.abs(other.middle - middle) < other.half + half - 1)) continue;
    taken.push({ middle, half });
    shifts.set(number, middle - wanted);
  }
  return shifts;
}
