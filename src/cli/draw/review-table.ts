// A review in the terminal: a table where that fits, and a few short lines per guess where not.

import { review, type TurnReview, type Verdict } from "../../core/coach/review.js";
import {
  ANSWER_NAMES,
  costAndLuckText,
  lostWinText,
  luckText,
  summaryText,
  VERDICT_NAMES,
} from "../../core/coach/words.js";
import type { Game, Range } from "../../core/game/vocabulary.js";
import { columnFigure, type Writer } from "../../core/numbers/write.js";
import { type Colour, paint, print, say, width } from "../io/output.js";
import { track } from "./number-line.js";

export const VERDICT_COLOURS: Readonly<Record<Verdict, Colour>> = {
  best: "green",
  good: "cyan",
  inaccurate: "magenta",
  mistake: "red",
  wasted: "red",
};

interface Look {
  readonly devious: boolean;
  readonly line: boolean;
  readonly write: Writer;
}

interface Column {
  readonly title: string;
  readonly cell: (turn: TurnReview) => string;
  readonly isNumber?: boolean;
}

const NARROWEST_BAR = 10;

export function showReview(game: Game, look: Look): void {
  const reviewed = review(game);
  const { turns } = reviewed;
  const rows = table(turns, game.rules, look);
  if (rows) for (const row of rows) print(row);
  else showNarrow(turns, game.rules, look);
  print();
  turns.forEach((turn, index) => {
    if (turn.gaveAwayWin)
      say(lostWinText(turn, (game.rules.limit ?? Infinity) - index - 1, look.write));
  });
  say(summaryText(reviewed, look.devious, look.write));
}

function table(turns: readonly TurnReview[], range: Range, look: Look): string[] | undefined {
  const columns = columnsFor(look).map((column) => ({
    ...column,
    room: Math.max(column.title.length, ...turns.map((turn) => column.cell(turn).length)),
  }));
  const barRoom = columns.reduce((left, { room }) => left - room - 2, width());
  if (barRoom < (look.line ? NARROWEST_BAR : 0)) return undefined;

  const cells = (text: (column: Column) => string): string[] =>
    columns.map((column) => text(column)[column.isNumber ? "padStart" : "padEnd"](column.room));
  const heading = cells(({ title }) => title).join("  ");
  const rows = turns.map((turn) => {
    const row = cells(({ cell }) => cell(turn)).join("  ");
    return look.line ? `${row}  ${drawBar(turn, range, barRoom)}` : row.trimEnd();
  });
  return [paint("bold", heading.trimEnd()), ...rows];
}

function columnsFor({ devious, write }: Look): Column[] {
  return [
    { title: "Guess", cell: ({ guess }) => write.number(guess), isNumber: true },
    { title: "Answer", cell: ({ answer }) => ANSWER_NAMES[answer] },
    { title: "Verdict", cell: ({ verdict }) => VERDICT_NAMES[verdict] },
    { title: "Best", cell: ({ best }) => write.range(best) },
    { title: "Cost", cell: ({ cost }) => columnFigure(cost), isNumber: true },
    {
      title: devious ? "Dodge" : "Luck",
      cell: ({ luck }) => luckText(luck, devious),
      isNumber: true,
    },
    { title: "Out of", cell: ({ candidates }) => write.range(candidates) },
  ];
}

function showNarrow(
  turns: readonly TurnReview[],
  range: Range,
  { devious, line, write }: Look,
): void {
  const labels = turns.map(({ candidates }) => `  out of ${write.range(candidates)}`);
  const labelRoom = Math.max(...labels.map(({ length }) => length)) + 1;
  const barFits = width() - labelRoom >= NARROWEST_BAR;
  turns.forEach((turn, index) => {
    const { guess, answer, verdict, best } = turn;
    const label = labels[index] ?? "";
    say(
      `${write.number(guess)}, ${ANSWER_NAMES[answer]}: ${VERDICT_NAMES[verdict]} (${verdict === "best" ? "" : "best "}${write.range(best)})`,
    );
    if (line && barFits) print(label.padEnd(labelRoom) + drawBar(turn, range, width() - labelRoom));
    else say(label);
    if (line && !barFits) print(`  ${drawBar(turn, range, width() - 2)}`);
    say(`  ${costAndLuckText(turn, devious)}`);
  });
}

function drawBar(turn: TurnReview, range: Range, columns: number): string {
  const { before, bar, after } = track(
    turn.candidates,
    range,
    columns,
    VERDICT_COLOURS[turn.verdict],
  );
  return before + bar + after;
}
