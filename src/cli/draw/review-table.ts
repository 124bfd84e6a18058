// A review in the terminal: a table where that fits, and a few short lines per guess where not.

import { type Mark, markOf } from "../../core/coach/review.js";
import { ANSWER_NAMES, MARK_NAMES } from "../../core/coach/words.js";
import type { Range } from "../../core/game/vocabulary.js";
import type { Writer } from "../../core/numbers/write.js";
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

interface Look {
  /** The range that the bars are drawn on, or undefined for no bars. */
  readonly line: Range | undefined;
  readonly write: Writer;
  readonly columns: number;
  /** Extra lines to insert after the given number of rows. */
  readonly after?: (rows: number) => readonly string[];
}

interface Cell {
  readonly title: string;
  readonly text: string;
  readonly isNumber?: boolean;
}

const NARROWEST_BAR = 10;

export function* reviewLines({ rows, summary, glossary }: Report, look: Look): Generator<Line> {
  const lines = table(rows, look);
  if (lines) yield* lines;
  else yield* narrowLines(rows, look);
  yield* look.after?.(rows.length) ?? [];
  yield "";
  for (const { risk } of rows) if (risk) yield prose(risk);
  if (summary) yield prose(summary);
  for (const [word, meaning] of glossary) yield prose(`${word}: ${meaning}`);
}

function table(
  rows: readonly ReportRow[],
  { line, write, after, columns }: Look,
): string[] | undefined {
  const grid = rows.map((row) => cells(row, write));
  const heading = (grid[0] ?? []).map((cell) => ({ ...cell, text: cell.title }));
  const rooms = heading.map((_, column) =>
    Math.max(...[heading, ...grid].map((row) => row[column]?.text.length ?? 0)),
  );
  const barRoom = rooms.reduce((left, room) => left - room - 2, columns);
  if (barRoom < (line ? NARROWEST_BAR : 0)) return undefined;

  const aligned = (row: readonly Cell[] = []): string =>
    row
      .map(({ text, isNumber }, column) =>
        text[isNumber ? "padStart" : "padEnd"](rooms[column] ?? 0),
      )
      .join("  ");
  const body = rows.flatMap((row, index) => [
    ...(after?.(index) ?? []),
    line
      ? `${aligned(grid[index])}  ${drawBar(row, line, barRoom)}`
      : aligned(grid[index]).trimEnd(),
  ]);
  return [paint("bold", aligned(heading).trimEnd()), ...body];
}

function cells(row: ReportRow, write: Writer): Cell[] {
  const { guess } = row.turn;
  return [
    { title: "Guess", text: write.number(guess), isNumber: true },
    { title: "Answer", text: answerOf(row) },
    { title: "Verdict", text: MARK_NAMES[markOf(row.turn)] },
    { title: "Best", text: write.ranges(row.bestGuesses) },
    ...row.figures.map(([title, text]) => ({ title, text, isNumber: true })),
    { title: "Out of", text: row.outOf },
  ];
}

function* narrowLines(
  rows: readonly ReportRow[],
  { line, write, after, columns }: Look,
): Generator<Line> {
  const label = ({ outOf }: ReportRow): string => `  out of ${outOf}`;
  const labelRoom = Math.max(...rows.map((row) => label(row).length)) + 1;
  const barFits = columns - labelRoom >= NARROWEST_BAR;
  for (const [index, row] of rows.entries()) {
    yield* after?.(index) ?? [];
    const { guess, verdict } = row.turn;
    const best = write.ranges(row.bestGuesses);
    const band = verdict === "best" ? best : `best ${best}`;
    yield prose(
      `${write.number(guess)}, ${answerOf(row)}: ${MARK_NAMES[markOf(row.turn)]} (${band})`,
    );
    if (line && barFits)
      yield label(row).padEnd(labelRoom) + drawBar(row, line, columns - labelRoom);
    else yield prose(label(row));
    if (line && !barFits) yield `  ${drawBar(row, line, columns - 2)}`;
    if (row.figures.length > 0) yield prose(`  ${figuresText(row)}`);
  }
}

function answerOf({ turn, isLie }: ReportRow): string {
  return isLie ? `${ANSWER_NAMES[turn.answer]} (lie)` : ANSWER_NAMES[turn.answer];
}

function drawBar({ turn }: ReportRow, range: Range, columns: number): string {
  const { before, bar, after } = track(
    turn.candidates,
    range,
    columns,
    VERDICT_COLOURS[markOf(turn)],
  );
  return before + bar + after;
}
