// A histogram of a bot's guesses per game, beside perfect play's if that is known and differs.

import { type Colour, type Line, paint } from "../../cli/io/output.js";
import { winChance } from "../../core/coach/perfect-play.js";
import { numbersIn, size } from "../../core/game/range.js";
import { PLAIN } from "../../core/numbers/format.js";
import type { Summary } from "./summary.js";

/** How many rows follow perfect play's worst case. The last of them takes all longer games. */
const ROWS_PAST_WORST_CASE = 4;

export function* histogramLines(
  { histogram, games, worst, worstCase, par, ...range }: Summary,
  columns: number,
): Generator<Line> {
  const last = Math.max(worstCase, Math.min(worst ?? 0, worstCase + ROWS_PAST_WORST_CASE));
  const count = size(range);
  const rows = numbersIn({ min: 1, max: last }).map((guesses) => ({
    label: guesses === last && last < (worst ?? 0) ? `${guesses}+` : `${guesses}`,
    bot: histogram
      .filter((row) => Math.min(row.guesses, last) === guesses)
      .reduce((sum, row) => sum + row.games, 0),
    // Perfect play finds 1, 2, 4, 8… numbers, and then whatever is left.
    perfect:
      par === null
        ? 0
        : Math.round((winChance(count, guesses) - winChance(count, guesses - 1)) * games),
  }));
  const isPerfect = rows.every(({ bot, perfect }) => bot === perfect);
  const hasBoth = par !== null && !isPerfect;
  const most = Math.max(...rows.flatMap(({ bot, perfect }) => [bot, perfect]));
  const barWidth = Math.max(1, Math.min(24, Math.floor((columns - 20) / 2)));
  const bar = (value: number, colour: Colour): string => {
    const length = Math.ceil((value / most) * barWidth);
    return `${PLAIN.count(value).padStart(4)} ${paint(colour, "█".repeat(length))}${" ".repeat(barWidth - length)}`;
  };
  const alone = isPerfect ? "Your bot, the same as perfect play" : "Your bot";
  yield "";
  yield paint(
    "bold",
    `Guesses  ${hasBoth ? `${"Your bot".padEnd(barWidth + 5)} Perfect play` : alone}`,
  );
  for (const { label, bot, perfect } of rows.slice(
    rows.findIndex((row) => row.bot + row.perfect > 0),
  )) {
    yield `${label.padStart(7)}  ${bar(bot, "cyan")} ${hasBoth ? bar(perfect, "green") : ""}`.trimEnd();
  }
}
