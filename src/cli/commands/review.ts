// `guess review`.

import { type JudgedTurn, review, totalCost } from "../../core/coach/review.js";
import { replay } from "../../core/game/game.js";
import type { Range } from "../../core/game/vocabulary.js";
import type { Entry } from "../../core/history/format.js";
import { byTime } from "../../core/history/order.js";
import { lieTurn } from "../../core/liar/candidates.js";
import { lyingHost } from "../../core/liar/hosts.js";
import { reviewLiar } from "../../core/liar/review.js";
import { lieText } from "../../core/liar/words.js";
import { STANDARD } from "../../core/modes/difficulty.js";
import { MODES } from "../../core/modes/modes.js";
import type { Options } from "../../core/modes/options.js";
import { readOrigin, readTerms } from "../../core/modes/setup.js";
import { stepFields, toValue } from "../../core/numbers/step.js";
import { PLAIN } from "../../core/numbers/write.js";
import { remarkOn, reportOn } from "../../core/report/words.js";
import { isDevious } from "../../core/round/round.js";
import { impossibleGuessText } from "../../core/round/words.js";
import type { Board } from "../../core/variants/board.js";
import { worstCaseOf } from "../../core/variants/board.js";
import { showReview } from "../draw/review-table.js";
import { numberArgument, orUsageError } from "../io/arguments.js";
import { Failure, usageError } from "../io/failure.js";
import { readHistory } from "../io/history-reader.js";
import { print, say } from "../io/output.js";

interface Subject {
  readonly title: string;
  readonly board: Board;
  readonly number: number;
  readonly devious: boolean;
}

export function reviewGame(guesses: string[], options: Options, json: boolean): void {
  const subject = guesses.length > 0 ? typedGame(guesses, options) : lastGame(options);
  if (json) print(toJson(subject));
  else show(subject, options["no-line"] === undefined);
}

function show({ title, board, number, devious }: Subject, hasLine: boolean): void {
  const write = PLAIN.on(board.step);
  const { game, liar } = board;
  const limit = game.rules.limit ? `, with a limit of ${write.count(game.rules.limit)}` : "";
  const host = devious ? "The host was devious." : `The number was ${write.number(number)}.`;
  say(`${title} on ${write.range(game.rules)}${limit}. ${host}`);
  if (liar) say(lieText(game, number, write));
  const remark = remarkOn(board, devious, write);
  if (remark) say(remark);
  print();
  if (game.turns.length === 0) say("It ended with no guess, so there is nothing to judge.");
  else
    showReview(reportOn(board, number, devious, write), {
      line: hasLine ? game.rules : undefined,
      write,
    });
}

function typedGame(typed: string[], options: Options): Subject {
  const terms = orUsageError(readTerms({ rules: STANDARD.range }, options));
  const { rules, liar, step } = terms;
  const origin = orUsageError(readOrigin(options, terms));
  if (origin.kind !== "number") {
    throw usageError("A review of guesses needs --number, the number to be found.");
  }
  const { number, lie = 0 } = origin;
  const guesses = typed.map((guess) => numberArgument("The guess", guess, rules, step));
  const game = replay(rules, lyingHost(number, lie), guesses);
  if (!game.ok) throw usageError(impossibleGuessText(game, PLAIN.on(step)));
  const title = liar ? "A liar game" : "A game";
  return { title, board: { ...terms, game: game.value }, number, devious: false };
}

function lastGame(options: Options): Subject {
  if (Object.keys(options).some((option) => option !== "no-line")) {
    throw usageError("Give the guesses too, as in: guess review --number 42 50 25 42");
  }
  let last: Entry | undefined;
  for (const entry of readHistory()) {
    if (!last || byTime(entry.saved, last.saved) > 0) last = entry;
  }
  if (!last) throw new Failure("There is no saved game to review yet. Play one with: guess");
  const { saved, round } = last;
  const title = `Your ${MODES[round.mode].title.toLowerCase()} game of ${saved.puzzle ?? saved.date}`;
  return { title, board: round, number: saved.number, devious: isDevious(round) };
}

function toJson({ board, number, devious }: Subject): string {
  const { game, liar, step } = board;
  const value = (steps: number): number => toValue(steps, step);
  const pair = ({ min, max }: Range): number[] => [value(min), value(max)];
  const [min, max] = pair(game.rules);
  const { turns, ...totals } = liar ? liarTotals(board, number) : review(game);
  return JSON.stringify({
    min,
    max,
    ...stepFields(step),
    limit: game.rules.limit ?? null,
    number: value(number),
    devious,
    liar,
    ...totals,
    turns: turns.map((turn) => ({
      ...turn,
      guess: value(turn.guess),
      candidates: pair(turn.candidates),
      best: pair(turn.best),
    })),
  });
}

function liarTotals(
  board: Board,
  number: number,
): { turns: JudgedTurn[] } & Record<"lie" | "worstCase" | "guessCount" | "cost", number> {
  const turns = reviewLiar(board.game);
  const lie = lieTurn(board.game, number);
  return {
    lie,
    worstCase: worstCaseOf(board),
    guessCount: turns.length,
    cost: totalCost(turns),
    turns,
  };
}
