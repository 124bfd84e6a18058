// The judge's report, for people and as JSON.

import { winChance } from "../../core/coach/perfect-play.js";
import { costliest } from "../../core/coach/review.js";
import { ANSWER_NAMES, FLAWLESS } from "../../core/coach/words.js";
import { numbersIn, size } from "../../core/game/range.js";
import { longestLabel, PLAIN } from "../../core/numbers/write.js";
import type { Report } from "../../core/report/report.js";
import { reportOn } from "../../core/report/report.js";
import type { Round } from "../../core/round/round.js";
import { printable } from "../../core/text/safe.js";
import { judgedTurns } from "../../core/variants/board.js";
import { showReview } from "../draw/review-table.js";
import { type Colour, paint, print, say, sayMarked, width } from "../io/output.js";
import { type Marks, marksFor, slipsIn } from "./exam.js";
import { type Exam, type Fault, roundOf, type Trial } from "./trial.js";
import {
  costliestText,
  FAULT_POINTERS,
  faultText,
  groupText,
  marksLines,
  replayCommand,
  SLIP_POINTERS,
  skippedTurnsText,
  stderrLines,
  trialText,
} from "./words.js";

const write = PLAIN;
/** Longer games than perfect play's worst get this many rows, and the last takes all the rest. */
const ROWS_PAST_WORST_CASE = 4;
/** A long transcript shows this many turns before the wrong one, and after it. */
const TURNS_BEFORE = 12;
const TURNS_AFTER = 2;

type Failed = Trial & { readonly fault: Fault };

function failuresIn(trials: readonly Trial[]): Failed[] {
  const failed = trials.flatMap(({ fault, ...trial }) => (fault ? [{ ...trial, fault }] : []));
  return failed.sort((a, b) => a.number - b.number);
}

export function jsonReport(trials: readonly Trial[], exam: Exam): string {
  const failures = failuresIn(trials).map((trial) => ({
    number: trial.number,
    devious: trial.isDevious,
    cause: trial.fault.cause,
    guesses: trial.guesses,
    message: [
      faultText(trial.fault, roundOf(trial, exam.rules), exam),
      ...stderrLines(trial.fault),
    ].join("\n"),
  }));
  const unpack = (_: string, value: unknown): unknown =>
    value instanceof Float64Array ? [...value] : value;
  return printable(JSON.stringify({ ...marksFor(trials, exam.rules), failures }, unpack));
}

export function showReport(trials: readonly Trial[], exam: Exam, isSample: boolean): void {
  const marks = marksFor(trials, exam.rules);
  const [headline = "", ...figures] = marksLines(marks, isSample);
  say(headline, "bold");
  for (const line of figures) say(line);
  if (marks.found > 0) showHistogram(marks);

  const failures = failuresIn(trials);
  for (const cause of new Set(failures.map(({ fault }) => fault.cause))) {
    showGroup(
      failures.filter(({ fault }) => fault.cause === cause),
      exam,
    );
  }
  if (failures.length > 0) return;
  const turn = costliest(
    trials.flatMap((trial) => costliest(judgedTurns(roundOf(trial, exam.rules))) ?? []),
  );
  print();
  say(turn ? costliestText(turn) : FLAWLESS);
}

/** One game, turn by turn. */
export function showTrial(trial: Trial, exam: Exam): void {
  const { guesses, fault } = trial;
  const round = roundOf(trial, exam.rules);
  say(trialText(trial), "bold");
  if (guesses.length > 0) {
    print();
    const report = reportOn(round, write);
    showReview(fault ? withoutLoop(report) : report, { line: round.game.rules, write });
  }
  if (!fault) return;
  print();
  showFault(fault, round, exam);
}

/** A bot that is stuck wastes every turn up to the limit, and the first few of them say it all. */
function withoutLoop({ rows, summary }: Report): Report {
  const lastUseful = rows.findLastIndex(({ turn }) => turn.verdict !== "wasted");
  const shown = rows.slice(0, lastUseful + 2 + TURNS_AFTER);
  const skipped = rows.length - shown.length;
  return { rows: shown, summary: skipped > 0 ? skippedTurnsText(skipped) : summary };
}

function showHistogram({ histogram, games, worst, worstCase, ...range }: Marks): void {
  const last = Math.max(worstCase, Math.min(worst ?? 0, worstCase + ROWS_PAST_WORST_CASE));
  const count = size(range);
  const rows = numbersIn({ min: 1, max: last }).map((guesses) => ({
    label: guesses === last && last < (worst ?? 0) ? `${guesses}+` : `${guesses}`,
    bot: histogram
      .filter((row) => Math.min(row.guesses, last) === guesses)
      .reduce((sum, row) => sum + row.games, 0),
    // Perfect play finds 1, 2, 4, 8… numbers, and then whatever is left.
    perfect: Math.round((winChance(count, guesses) - winChance(count, guesses - 1)) * games),
  }));
  const most = Math.max(...rows.flatMap(({ bot, perfect }) => [bot, perfect]));
  const barRoom = Math.max(1, Math.min(24, Math.floor((width() - 20) / 2)));
  const bar = (value: number, colour: Colour): string => {
    const length = Math.ceil((value / most) * barRoom);
    return `${write.count(value).padStart(4)} ${paint(colour, "█".repeat(length))}${" ".repeat(barRoom - length)}`;
  };
  print();
  print(paint("bold", `Guesses  ${"Your bot".padEnd(barRoom + 5)} Perfect play`));
  for (const { label, bot, perfect } of rows.slice(
    rows.findIndex((row) => row.bot + row.perfect > 0),
  )) {
    print(`${label.padStart(7)}  ${bar(bot, "cyan")} ${bar(perfect, "green")}`.trimEnd());
  }
}

function showGroup(group: readonly Failed[], exam: Exam): void {
  // The earliest to go wrong is the easiest to follow. Games past the limit are all equally long.
  const ranked = group.map((trial) => {
    const [first] = slipsIn(roundOf(trial, exam.rules));
    return { trial, place: first?.place ?? Infinity };
  });
  const [shortest] = ranked.sort(
    (a, b) => a.trial.guesses.length - b.trial.guesses.length || a.place - b.place,
  );
  if (!shortest) return;
  const { trial } = shortest;
  const round = roundOf(trial, exam.rules);

  print();
  sayMarked("red", groupText(trial.fault.cause, group));
  say(`With the number ${write.number(trial.number)}:`);
  for (const line of transcript(round, trial.fault)) print(`  ${line}`);
  showFault(trial.fault, round, exam);
  say("To replay it:");
  print(`  ${replayCommand(exam, trial.number)}`);
}

function transcript(round: Round, fault: Fault): string[] {
  // Where the bot broke off, only a guess that the answers had ruled out can be to blame.
  const slip = [...slipsIn(round)].find(
    ({ kind }) => kind !== "lost-win" || fault.cause === "too-many-guesses",
  );
  const room = longestLabel(round.game.rules, write);
  const lines = round.game.turns.map(({ guess, answer }, place) => {
    const turn = `${write.number(guess).padStart(room)}  ${ANSWER_NAMES[answer]}`;
    return place === slip?.place ? `${turn}  <- ${SLIP_POINTERS[slip.kind]}` : turn;
  });
  const ending = `${fault.cause === "not-a-guess" ? `${fault.line}  ` : ""}<- ${FAULT_POINTERS[fault.cause]}`;
  const wrong = slip?.place ?? lines.length;
  const [start, end] = [Math.max(0, wrong - TURNS_BEFORE), wrong + 1 + TURNS_AFTER];
  const skipped = (count: number): string[] => (count > 0 ? [skippedTurnsText(count)] : []);
  return [...skipped(start), ...lines.slice(start, end), ...skipped(lines.length - end), ending];
}

function showFault(fault: Fault, round: Round, exam: Exam): void {
  say(faultText(fault, round, exam));
  for (const line of stderrLines(fault)) print(line);
}
