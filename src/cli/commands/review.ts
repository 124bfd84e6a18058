// `guess review`.

import { isFlawless, review } from "../../core/coach/review.js";
import { standingText } from "../../core/coach/words.js";
import { replay } from "../../core/game/game.js";
import { fixedHost } from "../../core/game/hosts.js";
import type { Game } from "../../core/game/vocabulary.js";
import type { Entry } from "../../core/history/format.js";
import { byTime } from "../../core/history/order.js";
import { STANDARD } from "../../core/modes/difficulty.js";
import { MODES } from "../../core/modes/modes.js";
import type { Options } from "../../core/modes/options.js";
import { isDevious } from "../../core/modes/round.js";
import { readRules } from "../../core/modes/setup.js";
import { impossibleGuessText } from "../../core/modes/words/round.js";
import { PLAIN } from "../../core/numbers/write.js";
import { showReview } from "../draw/review-table.js";
import { numberArgument, orUsageError, usageError } from "../io/arguments.js";
import { Failure } from "../io/failure.js";
import { readHistory } from "../io/history-reader.js";
import { print, say } from "../io/output.js";

interface Subject {
  readonly title: string;
  readonly game: Game;
  readonly number: number;
  readonly devious: boolean;
}

export function reviewGame(guesses: string[], options: Options, json: boolean): void {
  const subject = guesses.length > 0 ? typedGame(guesses, options) : lastGame(options);
  if (json) print(toJson(subject));
  else show(subject, options["no-line"] === undefined);
}

function show({ title, game, number, devious }: Subject, line: boolean): void {
  const write = PLAIN;
  const limit = game.rules.limit ? `, with a limit of ${write.count(game.rules.limit)}` : "";
  const host = devious ? "The host was devious." : `The number was ${write.number(number)}.`;
  say(`${title} on ${write.range(game.rules)}${limit}. ${host}`);
  if (devious || isFlawless(review(game))) say(standingText(game, devious, write));
  print();
  if (game.turns.length === 0) say("It ended with no guess, so there is nothing to judge.");
  else showReview(game, { devious, line, write });
}

function typedGame(typed: string[], options: Options): Subject {
  const rules = orUsageError(readRules(STANDARD.range, options));
  if (options.number === undefined) {
    throw usageError("A review of guesses needs --number, the number to be found.");
  }
  const number = numberArgument("--number", options.number, rules);
  const guesses = typed.map((guess) => numberArgument("The guess", guess, rules));
  const game = replay(rules, fixedHost(number), guesses);
  if (!game.ok) throw usageError(impossibleGuessText(game, PLAIN));
  return { title: "A game", game: game.value, number, devious: false };
}

function lastGame({ min, max, limit, number }: Options): Subject {
  if ((min ?? max ?? limit ?? number) !== undefined) {
    throw usageError("Give the guesses too, as in: guess review --number 42 50 25 42");
  }
  let last: Entry | undefined;
  for (const entry of readHistory()) {
    if (!last || byTime(entry.saved, last.saved) > 0) last = entry;
  }
  if (!last) throw new Failure("There is no saved game to review yet. Play one with: guess");
  const { saved, round } = last;
  const title = `Your ${MODES[round.mode].title.toLowerCase()} game of ${saved.puzzle ?? saved.date}`;
  return { title, game: round.game, number: saved.number, devious: isDevious(round) };
}

function toJson({ game, number, devious }: Subject): string {
  const { min, max, limit = null } = game.rules;
  const { turns, ...totals } = review(game);
  const withPairs = turns.map((turn) => ({
    ...turn,
    candidates: [turn.candidates.min, turn.candidates.max],
    best: [turn.best.min, turn.best.max],
  }));
  return JSON.stringify({ min, max, limit, number, devious, ...totals, turns: withPairs });
}
