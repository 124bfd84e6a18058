// A review in the terminal: a table where that fits, and a few short lines per guess where not.

import { type Mark, markOf } from "../../core/coach/review.js";
import { ANSWER_NAMES, MARK_NAMES } from "../../core/coach/words.js";
import type { Range } from "../../core/game/types.js";
import type { Formatter } from "../../core/numbers/format.js";
import type { Report, ReportRow } from "../../core/report/report.js";
import { figuresText } from "../../core/report/words.js";
import { type Colour, type Line, paint, prose } from "../io/output.js";
import { track } from "./number-line.js";

export const VERDICT_COLOURS: Readonly<Record<Mark, Colour>> = {
  best: "green",
  good: "cyan",
  inaccurate: "magenta",
  mistake: "red",
  wasted: "red",
  lucky: "green",
};

interface TableOptions {
  /** The range that the bars are drawn on, or undefined for no bars. */
  readonly line: Range | undefined;
  readonly format: Formatter;
  readonly columns: number;
  /** Extra lines to insert after the given number of rows. */
  readonly after?: (rows: number) => readonly string[];
}

interface Cell {
  readonly title: string;
  readonly text: string;
  readonly isNumber?: boolean;
}

export const MIN_BAR_WIDTH = 10;

export function* reviewLines(
  { risks, rows, summary, glossary }: Report,
  options: TableOptions,
): Generator<Line> {
  if (risks.length > 0) yield* [...risks.map((risk) => prose(risk)), ""];
  const lines = table(rows, options);
  if (lines) yield* lines;
  else yield* narrowLines(rows, options);
  yield* options.after?.(rows.length) ?? [];
  yield "";
  if (summary) yield prose(summary);
  for (const [word, meaning] of glossary) yield prose(`${word}: ${meaning}`);
}

function table(
  rows: readonly ReportRow[],
  { line, format, after, columns }: TableOptions,
): string[] | undefined {
  const grid = rows.map((row) => cells(row, format));
  const heading = (grid[0] ?? []).map((cell) => ({ ...cell, text: cell.title }));
  const columnWidths = heading.map((_, column) =>
    Math.max(...[heading, ...grid].map((row) => row[column]?.text.length ?? 0)),
  );
  const barWidth = columnWidths.reduce((left, columnWidth) => left - columnWidth - 2, columns);
  if (barWidth < (line ? MIN_BAR_WIDTH : 0)) return undefined;

  const aligned = (row: readonly Cell[] = []): string =>
    row
      .map(({ text, isNumber }, column) =>
        text[isNumber ? "padStart" : "padEnd"](columnWidths[column] ?? 0),
      )
      .join("  ");
  const body = rows.flatMap((row, index) => [
    ...(after?.(index) ?? []),
    line
      ? `${aligned(grid[index])}  ${drawBar(row, line, barWidth)}`
      : aligned(grid[index]).trimEnd(),
  ]);
  return [paint("bold", aligned(heading).trimEnd()), ...body];
}

function cells(row: ReportRow, format: Formatter): Cell[] {
  const { guess } = row.turn;
  return [
    { title: "Guess", text: format.number(guess), isNumber: true },
    { title: "Answer", text: answerOf(row) },
    { title: "Verdict", text: MARK_NAMES[markOf(row.turn)] },
    { title: "Best", text: format.ranges(row.bestGuesses) },
    ...row.figures.map(([title, text]) => ({ title, text, isNumber: true })),
    { title: "Out of", text: row.outOf },
  ];
}

function* narrowLines(
  rows: readonly ReportRow[],
  { line, format, after, columns }: TableOptions,
): Generator<Line> {
  const label = ({ outOf }: ReportRow): string => `  out of ${outOf}`;
  const labelWidth = Math.max(...rows.map((row) => label(row).length)) + 1;
  const barFits = columns - labelWidth >= MIN_BAR_WIDTH;
  for (const [index, row] of rows.entries()) {
    yield* after?.(index) ?? [];
    const { guess, verdict } = row.turn;
    const best = format.ranges(row.bestGuesses);
    const band = verdict === "best" ? best : `best ${best}`;
    yield prose(
      `${format.number(guess)}, ${answerOf(row)}: ${MARK_NAMES[markOf(row.turn)]} (${band})`,
    );
    if (line && barFits)
      yield label(row).padEnd(labelWidth) + drawBar(row, line, columns - labelWidth);
    else yield prose(label(row));
    if (line && !barFits) yield `  ${drawBar(row, line, columns - 2)}`;
    if (row.figures.length > 0) yield prose(`  ${figuresText(row)}`);
  }
}

export function answerOf({ turn, isLie }: ReportRow, names = ANSWER_NAMES): string {
  return isLie ? `${names[turn.answer]} (lie)` : names[turn.answer];
}

export function drawBar({ turn }: ReportRow, range: Range, columns: number): string {
  const { before, bar, after } = track(
    turn.candidates,
    range,
    columns,
    VERDICT_COLOURS[markOf(turn)],
  );
  return before + bar + after;
}
