// The number line, drawn in characters.

import { extent } from "../../core/coach/number-line.js";
import { type Candidates, candidateCount } from "../../core/game/candidates.js";
import { size } from "../../core/game/range.js";
import type { Range } from "../../core/game/types.js";
import { type Formatter, longestLabel } from "../../core/numbers/format.js";
import { type Board, candidatesOf, viewOf, withoutLastTurn } from "../../core/variants/board.js";
import { type Colour, paint, width } from "../io/output.js";

const MIN_TRACK_WIDTH = 12;
const [FITS, NEEDS_LIE, OUT] = ["█", "░", "·"];

/** Draws a line such as `|··· 31 ███ 49 ···»  19 left`, where » means that it is zoomed in. */
export function drawCandidates(board: Board, format: Formatter): string {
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
  const { before, bar, after } = track(
    possible,
    view,
    countFits ? freeWidth - countWidth : freeWidth,
  );

  const spare = (number: number): string => OUT.repeat(digits - format.number(number).length);
  const left = `${view.min > rules.min ? "«" : "|"}${before}${spare(possible.min)}`;
  const right = `${spare(possible.max)}${after}${view.max < rules.max ? "»" : "|"}`;
  const line = `${left} ${format.number(possible.min)} ${bar} ${format.number(possible.max)} ${right}`;
  return `${line}${countFits ? "  " : "\n"}${count}`;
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

/** Draws the candidates as a bar on a dotted track for `view`. Each part gets at least one cell. */
export function track(
  { fitting, needLie }: Candidates,
  view: Range,
  columns: number,
  colour: Colour = "cyan",
): { before: string; bar: string; after: string } {
  const cells = Array<string>(Math.max(1, columns)).fill(OUT);
  const mark = (part: Range, sign: string): void => {
    const { start, end } = extent(part, view);
    const first = Math.min(cells.length - 1, Math.round(start * cells.length));
    cells.fill(sign, first, Math.max(first + 1, Math.round(end * cells.length)));
  };
  for (const part of needLie) mark(part, NEEDS_LIE);
  if (size(fitting) > 0) mark(fitting, FITS);
  const first = cells.findIndex((cell) => cell !== OUT);
  const end = cells.findLastIndex((cell) => cell !== OUT) + 1;
  return {
    before: OUT.repeat(first),
    bar: paint(colour, cells.slice(first, end).join("")),
    after: OUT.repeat(cells.length - end),
  };
}
