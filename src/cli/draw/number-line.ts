// The number line, drawn in characters.

import { extent, zoomedView } from "../../core/coach/number-line.js";
import { candidates } from "../../core/game/game.js";
import { size } from "../../core/game/range.js";
import type { Game, Range } from "../../core/game/vocabulary.js";
import { longestLabel, type Writer } from "../../core/numbers/write.js";
import { type Colour, paint, width } from "../io/output.js";

const NARROWEST_TRACK = 12;

/** Such as `|······ 31 ██████ 49 ·········»  19 left`, where » says that the line is zoomed in. */
export function drawCandidates(game: Game, write: Writer): string {
  const { rules } = game;
  const possible = candidates(game);
  // A terminal cannot animate, so a line shows the shrinking and the next one zooms in.
  const view = zoomedView({ ...game, turns: game.turns.slice(0, -1) });
  const count = `${write.count(size(possible))} left`;

  // Room is kept for the game's widest numbers, so that the scale holds from line to line.
  const digits = longestLabel(rules, write);
  const room = Math.min(width(), 79) - 2 * (digits + 3);
  const countRoom = `  ${write.count(size(rules))} left`.length;
  const countFits = room - countRoom >= NARROWEST_TRACK;
  const { before, bar, after } = track(possible, view, countFits ? room - countRoom : room);

  const spare = (number: number): string => "·".repeat(digits - write.number(number).length);
  const left = `${view.min > rules.min ? "«" : "|"}${before}${spare(possible.min)}`;
  const right = `${spare(possible.max)}${after}${view.max < rules.max ? "»" : "|"}`;
  const line = `${left} ${write.number(possible.min)} ${bar} ${write.number(possible.max)} ${right}`;
  return `${line}${countFits ? "  " : "\n"}${count}`;
}

/** `part` as a bar on a dotted track that stands for `view`. The bar never shrinks to nothing. */
export function track(
  part: Range,
  view: Range,
  columns: number,
  colour: Colour = "cyan",
): { before: string; bar: string; after: string } {
  const cells = Math.max(1, columns);
  const { start, end } = extent(part, view);
  const first = Math.min(cells - 1, Math.round(start * cells));
  const last = Math.max(first + 1, Math.round(end * cells));
  return {
    before: "·".repeat(first),
    bar: paint(colour, "█".repeat(last - first)),
    after: "·".repeat(cells - last),
  };
}
