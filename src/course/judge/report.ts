// The judge's report, for people.

import { reviewLines } from "../../cli/draw/review-table.js";
import { type Line, prose } from "../../cli/io/output.js";
import { costliest } from "../../core/coach/review.js";
import { ANSWER_NAMES, FLAWLESS } from "../../core/coach/words.js";
import { longestLabel, PLAIN } from "../../core/numbers/format.js";
import { type Report, reportFor } from "../../core/report/report.js";
import type { Round } from "../../core/round/round.js";
import { quoted } from "../../core/text/safe.js";
import { judgedTurns } from "../../core/variants/board.js";
import { adviceText } from "./advice.js";
import { blundersIn } from "./blunders.js";
import { diagnose } from "./diagnosis.js";
import { type BotGame, type FailedGame, type Fault, type JudgeConfig, roundOf } from "./game.js";
import { histogramLines } from "./histogram.js";
import type { JudgeRun } from "./run.js";
import type { StderrLog } from "./stderr-log.js";
import { failuresIn, type Summary, summaryOf, warningsIn } from "./summary.js";
import {
  BLUNDER_POINTERS,
  botGameText,
  costliestText,
  FAULT_POINTERS,
  faultText,
  figuresLines,
  groupText,
  headlineText,
  replayCommand,
  secretText,
  skippedTurnsText,
  stderrLines,
  stoppedText,
  warningText,
} from "./words.js";

const format = PLAIN;
/** A long transcript shows this many turns before the wrong one, and after it. */
const TURNS_BEFORE = 12;
const TURNS_AFTER = 2;

export function* reportLines(run: JudgeRun, config: JudgeConfig, columns: number): Generator<Line> {
  const summary = summaryOf(run, config);
  const failures = failuresIn(run);
  yield* adviceLines(run, config);
  yield prose(headlineText(summary), "bold");
  if (run.notPlayed > 0) yield prose(stoppedText(run));
  // A broken bot gets no statistics, since counting only the games that it won would flatter it.
  if (failures.length === 0) {
    for (const line of figuresLines(summary)) yield prose(line);
    yield* histogramLines(summary, columns);
    yield "";
    yield* weakestPointLines(run, summary, config);
  }
  for (const cause of new Set(failures.map(({ fault }) => fault.cause))) {
    yield* failureGroupLines(
      failures.filter(({ fault }) => fault.cause === cause),
      config,
    );
  }
  yield* warningLines(run);
}

/** The report for `--number`, which shows one game turn by turn. */
export function* botGameLines(
  run: JudgeRun,
  botGame: BotGame,
  config: JudgeConfig,
  log: StderrLog,
  columns: number,
): Generator<Line> {
  const { guesses, fault } = botGame;
  const round = roundOf(botGame, config);
  // A crash is reported with the end of its stderr, so those lines are not shown twice.
  const hasCrashed = stderrLines(fault ?? botGame.warning ?? { cause: "stayed-on" }).length > 0;
  const after = (turns: number): string[] =>
    hasCrashed && turns === guesses.length ? [] : log.linesAfter(turns);
  yield* adviceLines(run, config);
  yield prose(botGameText(botGame), "bold");
  yield "";
  if (guesses.length === 0) yield* after(0);
  else {
    const report = reportFor(round, format);
    yield* reviewLines(fault ? withoutWastedTail(report) : report, {
      line: round.game.rules,
      format,
      after,
      columns,
    });
  }
  if (fault) yield* faultLines(fault, round, config);
  yield* warningLines(run);
}

function* adviceLines(run: JudgeRun, config: JudgeConfig): Generator<Line> {
  const diagnosis = diagnose(run, config);
  if (!diagnosis) return;
  for (const line of adviceText(diagnosis, config).split("\n")) yield prose(line, "bold");
  yield "";
}

function* warningLines(run: JudgeRun): Generator<Line> {
  for (const { warning, number } of warningsIn(run)) {
    yield "";
    yield prose(warningText(warning, number), "magenta");
    yield* stderrLines(warning);
  }
}

function* weakestPointLines(
  { botGames }: JudgeRun,
  { worst, worstCase, liar }: Summary,
  config: JudgeConfig,
): Generator<Line> {
  if (!liar) {
    const byNumber = botGames.toSorted((a, b) => a.number - b.number);
    const turn = costliest(
      byNumber.flatMap((botGame) => costliest(judgedTurns(roundOf(botGame, config))) ?? []),
    );
    yield prose(turn ? costliestText(turn) : FLAWLESS);
    return;
  }
  const longest = botGames.find(({ guesses }) => guesses.length === worst && worst > worstCase);
  yield prose(
    longest ? "To see where its worst game lost time:" : "No bot could have a shorter worst game.",
  );
  if (longest) yield `  ${replayCommand(config, longest)}`;
}

/** Cuts a stuck bot's review short after its first few wasted turns. */
function withoutWastedTail({ rows }: Report): Report {
  const lastUseful = rows.findLastIndex(({ turn }) => turn.verdict !== "wasted");
  const shown = rows.slice(0, lastUseful + 2 + TURNS_AFTER);
  const skipped = rows.length - shown.length;
  return {
    risks: [],
    // Cost and luck do not help to debug a failed game.
    rows: shown.map((row) => ({ ...row, figures: [] })),
    summary: skipped > 0 ? skippedTurnsText(skipped) : "",
    glossary: [],
  };
}

function* failureGroupLines(group: readonly FailedGame[], config: JudgeConfig): Generator<Line> {
  // Show the shortest game, or among equals the one that went wrong first: it is easiest to follow.
  const ranked = group.map((botGame) => {
    const [first] = blundersIn(roundOf(botGame, config));
    return { botGame, turnNumber: first?.turn.number ?? Infinity };
  });
  const [shortest] = ranked.sort(
    (a, b) => a.botGame.guesses.length - b.botGame.guesses.length || a.turnNumber - b.turnNumber,
  );
  if (!shortest) return;
  const { botGame } = shortest;
  const round = roundOf(botGame, config);

  yield "";
  yield prose(groupText(botGame.fault.cause, group), "red");
  yield prose(secretText(botGame, config));
  for (const line of transcript(round, botGame)) yield `  ${line}`;
  yield* faultLines(botGame.fault, round, config);
  yield prose("To replay it:");
  yield `  ${replayCommand(config, botGame)}`;
}

function transcript(round: Round, { fault, lie }: FailedGame): string[] {
  // A lost certain win is pointed out only if the bot then ran out of guesses.
  const blunder = [...blundersIn(round)].find(
    ({ kind }) => kind !== "lost-win" || fault.cause === "too-many-guesses",
  );
  const columnWidth = longestLabel(round.game.rules, format);
  const lines = round.game.turns.map(({ guess, answer }, index) => {
    const turn = `${format.number(guess).padStart(columnWidth)}  ${ANSWER_NAMES[answer]}${index + 1 === lie ? " (lie)" : ""}`;
    return index + 1 === blunder?.turn.number
      ? `${turn}  <- ${BLUNDER_POINTERS[blunder.kind]}`
      : turn;
  });
  const ending = `${fault.cause === "not-a-guess" ? `${quoted(fault.line)}  ` : ""}<- ${FAULT_POINTERS[fault.cause]}`;
  const wrong = blunder ? blunder.turn.number - 1 : lines.length;
  const lied = lie > 0 && lie <= lines.length ? lie - 1 : wrong;
  const [start, end] = [
    Math.max(0, Math.min(lied, wrong - TURNS_BEFORE)),
    Math.max(lied, wrong) + 1 + TURNS_AFTER,
  ];
  const skipped = (count: number): string[] => (count > 0 ? [skippedTurnsText(count)] : []);
  return [...skipped(start), ...lines.slice(start, end), ...skipped(lines.length - end), ending];
}

function* faultLines(fault: Fault, round: Round, config: JudgeConfig): Generator<Line> {
  yield prose(faultText(fault, round, config));
  yield* stderrLines(fault);
}
