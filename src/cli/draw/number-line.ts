// The number line, drawn in characters.

import { extent } from "../../core/coach/number-line.js";
import { type Candidates, candidateCount } from "../../core/game/candidates.js";
import { size } from "../../core/game/range.js";
import type { Range } from "../../core/game/types.js";
import { type Formatter, longestLabel } from "../../core/numbers/format.js";
import { type Board, candidatesOf, viewOf, withoutLastTurn } from "../../core/variants/board.js";
import { type Colour, paint, width } from "../io/output.js";

const MIN_TRACK_WIDTH = 12;
const [FITS, NEEDS_LIE, OUT, HINT] = ["█", "░", "·", "^"];

/**
 * Draws a line such as `|··· 31 ███ 49 ···»  19 left`, where » means that it is zoomed in. With a
 * `hint`, a second row points at those numbers.
 */
export function drawCandidates(board: Board, format: Formatter, hint?: readonly Range[]): string {
  const { rules } = board.game;
  const possible = candidatesOf(board);
  // The zoom lags a turn behind, so that the player sees the bar shrink before it is enlarged.
  const view = viewOf(withoutLastTurn(board));
  const count = `${format.count(candidateCount(possible))} left`;

  // Room is kept for the game's widest numbers, so that the scale holds from line to line.
  const digits = longestLabel(rules, format);
  const freeWidth = Math.min(width(), 79) - 2 * (digits + 3);
  const countWidth = `  ${format.count(size(rules))} left`.length;
  const countFits = freeWidth - countWidth >= MIN_TRACK_WIDTH;
  const columns = countFits ? freeWidth - countWidth : freeWidth;
  const { before, bar, after } = track(possible, view, columns);

  const spare = (number: number): string => OUT.repeat(digits - format.number(number).length);
  const left = `${view.min > rules.min ? "«" : "|"}${before}${spare(possible.min)}`;
  const right = `${spare(possible.max)}${after}${view.max < rules.max ? "»" : "|"}`;
  const line = `${left} ${format.number(possible.min)} ${bar} ${format.number(possible.max)} ${right}`;
  if (!hint) return `${line}${countFits ? "  " : "\n"}${count}`;

  const pointers = Array<string>(Math.max(1, columns)).fill(" ");
  for (const part of hint) fill(pointers, part, view, HINT);
  // The edge of the line and the lowest candidate's label push the bar to the right.
  const indent = " ".repeat(digits + 3);
  return `${line}${countFits ? `  ${count}` : ""}\n${indent}${pointers.join("").trimEnd()}`;
}

/** The legend under a liar game's line. It gives the exact ranges, which the bar only suggests. */
export function keyLines(board: Board, format: Formatter): string[] {
  const { key } = board.variant.words;
  if (!key) return [];
  const candidates = candidatesOf(board);
  return [
    ...(size(candidates.fitting) > 0 ? [`${FITS} ${key.fitting(candidates, format)}`] : []),
    ...(candidates.needLie.length > 0 ? [`${NEEDS_LIE} ${key.needLie(candidates, format)}`] : []),
  ];
}

/** Draws the candidates as a bar on a dotted track for `view`. */
export function track(
  { fitting, needLie }: Candidates,
  view: Range,
  columns: number,
  colour: Colour = "cyan",
): { before: string; bar: string; after: string } {
  const cells = Array<string>(Math.max(1, columns)).fill(OUT);
  for (const part of needLie) fill(cells, part, view, NEEDS_LIE);
  if (size(fitting) > 0) fill(cells, fitting, view, FITS);
  const first = cells.findIndex((cell) => cell !== OUT);
  const end = cells.findLastIndex((cell) => cell !== OUT) + 1;
  return {
    before: OUT.repeat(first),
    bar: paint(colour, cells.slice(first, end).join("")),
    after: OUT.repeat(cells.length - end),
  };
}

/** Writes `sign` into the cells that `part` covers, which is always at least one. */
function fill(cells: string[], part: Range, view: Range, sign: string): void {
  const { start, end } = extent(part, view);
  const first = Math.min(cells.length - 1, Math.round(start * cells.length));
  cells.fill(sign, first, Math.max(first + 1, Math.round(end * cells.length)));
}
