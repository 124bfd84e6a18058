// `guess review`.

import type { Range } from "../../core/game/types.js";
import type { Entry } from "../../core/history/format.js";
import { byTime } from "../../core/history/order.js";
import { STANDARD } from "../../core/modes/difficulty.js";
import { MODES } from "../../core/modes/modes.js";
import type { Options } from "../../core/modes/options.js";
import { readOrigin, readTerms } from "../../core/modes/setup.js";
import { PLAIN } from "../../core/numbers/format.js";
import { stepFields, toValue } from "../../core/numbers/step.js";
import { reportFor } from "../../core/report/report.js";
import { puzzleOf, type Round, replayRound, revealedNumber } from "../../core/round/round.js";
import { impossibleGuessText } from "../../core/round/words.js";
import { isDevious, judgedTurn } from "../../core/variants/board.js";
import { reviewLines } from "../draw/review-table.js";
import { numberArgument, orUsageError } from "../io/arguments.js";
import { Failure, usageError } from "../io/failure.js";
import { readHistory } from "../io/history-reader.js";
import { print, say, show, width } from "../io/output.js";
import { startReplayRound } from "../io/world.js";

export function reviewGame(guesses: string[], options: Options, json: boolean): void {
  const round = guesses.length > 0 ? typedGame(guesses, options) : lastGame(options);
  const title =
    guesses.length > 0
      ? round.variant.words.titles.game
      : `Your ${MODES[round.mode].title.toLowerCase()} game of ${puzzleOf(round) ?? round.date}`;
  if (json) print(toJson(round));
  else showReview(title, round, options["no-line"] === undefined);
}

function showReview(title: string, round: Round, hasLine: boolean): void {
  const format = PLAIN.on(round.step);
  const { game } = round;
  const number = revealedNumber(round);
  const limit = game.rules.limit ? `, with a limit of ${format.count(game.rules.limit)}` : "";
  const host = isDevious(round)
    ? "The host was devious."
    : `The number was ${format.number(number)}.`;
  say(`${title} on ${format.range(game.rules)}${limit}. ${host}`);
  const closing = round.variant.words.closing?.(game, number, format);
  if (closing) say(closing);
  print();
  if (game.turns.length === 0) say("It ended with no guess, so there is nothing to judge.");
  else
    show(
      reviewLines(reportFor(round, format), {
        line: hasLine ? game.rules : undefined,
        format,
        columns: width(),
      }),
    );
}

function typedGame(typed: string[], options: Options): Round {
  const terms = orUsageError(readTerms({ rules: STANDARD.range }, options));
  const { rules, step } = terms;
  const origin = orUsageError(readOrigin(options, terms));
  if (origin.kind !== "number") {
    throw usageError("A review of guesses needs --number, the number to be found.");
  }
  const guesses = typed.map((guess) => numberArgument("The guess", guess, rules, step));
  const round = replayRound(startReplayRound(terms, { ...origin, lie: origin.lie ?? 0 }), guesses);
  if (!round.ok) throw usageError(impossibleGuessText(round, PLAIN.on(step)));
  return round.value;
}

function lastGame(options: Options): Round {
  if (Object.keys(options).some((option) => option !== "no-line")) {
    throw usageError("Give the guesses too, as in: guess review --number 42 50 25 42");
  }
  let last: Entry | undefined;
  for (const entry of readHistory()) {
    if (!last || byTime(entry.saved, last.saved) > 0) last = entry;
  }
  if (!last) throw new Failure("There is no saved game to review yet. Play one with: guess");
  return last.round;
}

function toJson(round: Round): string {
  const { game, variant, step } = round;
  const number = revealedNumber(round);
  const value = (steps: number): number => toValue(steps, step);
  const pair = ({ min, max }: Range): number[] => [value(min), value(max)];
  const [min, max] = pair(game.rules);
  const { turns, ...totals } = variant.review(game, number);
  return JSON.stringify({
    min,
    max,
    ...stepFields(step),
    limit: game.rules.limit ?? null,
    number: value(number),
    devious: isDevious(round),
    liar: variant.liar,
    ...totals,
    turns: turns.map((turn, index) => ({
      ...turn,
      verdict: judgedTurn(round, turn, index).verdict,
      guess: value(turn.guess),
      candidates: pair(turn.candidates),
      best: pair(turn.best),
      bestGuesses: "bestGuesses" in turn ? turn.bestGuesses.map(pair) : undefined,
    })),
  });
}
