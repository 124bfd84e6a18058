// A finished game as a stack of bars, as the page draws it.

import { reviewScales } from "../../core/coach/number-line.js";
import { markOf } from "../../core/coach/review.js";
import { GUESS_NAMES, MARK_NAMES } from "../../core/coach/words.js";
import { candidateCount } from "../../core/game/candidates.js";
import type { Formatter } from "../../core/numbers/format.js";
import { reportFor } from "../../core/report/report.js";
import { LEFT_BEFORE } from "../../core/report/words.js";
import type { Round } from "../../core/round/round.js";
import { type Line, prose } from "../io/output.js";
import { answerOf, drawBar, MIN_BAR_WIDTH } from "./review-table.js";

/** The bars are left out if `columns` has no room for them. */
export function pictureLines(round: Round, format: Formatter, columns: number): Line[] {
  const { rows } = reportFor(round, format);
  const { rules } = round.game;
  const padded = (texts: string[], side: "padStart" | "padEnd"): string[] => {
    const most = Math.max(...texts.map(({ length }) => length));
    return texts.map((text) => text[side](most));
  };
  const counts = padded(
    rows.map(({ turn }) => format.count(candidateCount(turn.candidates))),
    "padStart",
  );
  const guesses = padded(
    rows.map(({ turn }) => format.number(turn.guess)),
    "padStart",
  );
  const ends = padded(
    rows.map(
      (row, index) =>
        `guess ${guesses[index]}, ${answerOf(row, GUESS_NAMES)}: ${MARK_NAMES[markOf(row.turn)]}`,
    ),
    "padEnd",
  );
  const barWidth = columns - `${counts[0]}  ${ends[0]}`.length;
  const scales = reviewScales(
    rules,
    rows.map(({ turn }) => turn.candidates),
  );
  const lines = rows.flatMap((row, index): Line[] => {
    const [scale = rules, end = ""] = [scales[index], ends[index]?.trimEnd()];
    if (barWidth < MIN_BAR_WIDTH)
      return [prose(`${counts[index]?.trim()} left, ${end.replace(/ +/g, " ")}`)];
    const zoom =
      scale === (scales[index - 1] ?? rules) ? [] : [prose(`Zoomed in on ${format.range(scale)}`)];
    return [...zoom, `${counts[index]} ${drawBar(row, scale, barWidth)} ${end}`];
  });
  return [prose(LEFT_BEFORE, "bold"), ...lines];
}
