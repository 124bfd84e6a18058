// `guess review`.

import { review } from "../../core/coach/review.js";
import { replay } from "../../core/game/game.js";
import type { Game } from "../../core/game/vocabulary.js";
import { byTime } from "../../core/history/import.js";
import type { Entry } from "../../core/history/saved-line.js";
import { STANDARD } from "../../core/modes/difficulty.js";
import { type Options, readNumber, readRules } from "../../core/modes/setup.js";
import { rangeText } from "../../core/text/text.js";
import { showReview } from "../draw/review-table.js";
import { Failure, flag, orUsageError, USAGE_ERROR } from "../io/failure.js";
import { readHistory } from "../io/history-reader.js";
import { print, say } from "../io/output.js";

interface Subject {
  readonly title: string;
  readonly game: Game;
  readonly number: number;
  readonly devious: boolean;
}

export async function reviewGame(
  guesses: string[],
  options: Options,
  json: boolean,
): Promise<void> {
  const subject = guesses.length > 0 ? typedGame(guesses, options) : await lastGame(options);
  const { title, game, number, devious } = subject;
  if (json) return print(toJson(subject));
  const limit = game.rules.limit ? `, with a limit of ${game.rules.limit}` : "";
  const host = devious ? "The host was devious." : `The number was ${number}.`;
  say(`${title} on ${rangeText(game.rules)}${limit}. ${host}`);
  print();
  if (game.turns.length === 0) say("It ended with no guess, so there is nothing to judge.");
  else showReview(game, { devious, line: options["no-line"] === undefined });
}

function typedGame(typed: string[], options: Options): Subject {
  const rules = orUsageError(readRules(STANDARD.range, options, flag));
  if (options.number === undefined) {
    throw new Failure("A review of guesses needs --number, the number to be found.", USAGE_ERROR);
  }
  const number = orUsageError(readNumber("--number", options.number, rules));
  const guesses = typed.map((guess) => orUsageError(readNumber("The guess", guess, rules)));
  const game = orUsageError(replay(rules, number, guesses));
  return { title: "A game", game, number, devious: false };
}

async function lastGame({ min, max, limit, number }: Options): Promise<Subject> {
  if ((min ?? max ?? limit ?? number) !== undefined) {
    throw new Failure(
      "Give the guesses too, as in: guess review --number 42 50 25 42",
      USAGE_ERROR,
    );
  }
  let last: Entry | undefined;
  await readHistory((entry) => {
    if (!last || byTime(entry.saved, last.saved) > 0) last = entry;
  });
  if (!last) throw new Failure("There is no saved game to review yet. Play one with: guess");
  const { saved, game } = last;
  const title = `Your ${saved.game} game of ${saved.puzzle ?? saved.date}`;
  return { title, game, number: saved.number, devious: saved.host === "devious" };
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
