// Finds the likeliest bug behind a failed run. A bug is named only if the games show signs of it.

import { candidateCount } from "../../core/game/candidates.js";
import { candidatesOf } from "../../core/variants/board.js";
import { hasWindowsLineEnds } from "../programs/script.js";
import { type Blunder, blundersIn } from "./blunders.js";
import { type BotGame, type FailedGame, type Fault, type JudgeConfig, roundOf } from "./game.js";
import type { JudgeRun } from "./run.js";
import { failuresIn } from "./summary.js";

export type Bug =
  | "windows-line-ends"
  | "compiles-itself"
  | "swapped"
  | "always-higher"
  | "always-lower"
  | "ignores-answer"
  | "first-out-of-range"
  | "no-line-end"
  | "believes-every-answer"
  | "stops-one-early"
  | "misses-an-end"
  | "stops-early"
  | "crashes"
  | "fraction"
  | "out-of-range"
  | "prompt"
  | "talks-to-a-person"
  | "debugging"
  | "hangs"
  | "silent"
  | "starts-slowly"
  | "too-slow"
  | Exclude<Blunder["kind"], "lost-win">;

export interface Diagnosis {
  readonly bug: Bug;
  /** A game that shows the bug. */
  readonly botGame: FailedGame;
}

export function diagnose(run: JudgeRun, config: JudgeConfig): Diagnosis | undefined {
  const failures = failuresIn(run);
  const [first] = failures;
  if (!first) return undefined;
  if (hasWindowsLineEnds(config.command)) return { bug: "windows-line-ends", botGame: first };
  const busy = failures.find(
    ({ fault }) => fault.cause === "exited" && /text file busy|ETXTBSY/i.test(fault.stderr),
  );
  if (busy) return { bug: "compiles-itself", botGame: busy };
  const misreading = misreadingIn(run.botGames);
  if (misreading) return { bug: misreading, botGame: first };
  if (believesEveryAnswer(run)) return { bug: "believes-every-answer", botGame: first };

  const hasGuessed = run.botGames.some(({ guesses }) => guesses.length > 0);
  // Failures in games with no lie come first, since they point to a more basic bug.
  const honest = failures.filter(({ lie }) => lie === 0);
  const found = (honest.length > 0 ? honest : failures).map((botGame) => ({
    bug: bugIn(botGame, config, hasGuessed),
    botGame,
  }));
  const counts = new Map<Bug, number>();
  for (const { bug } of found) counts.set(bug, (counts.get(bug) ?? 0) + 1);
  // A bot that always stops early sometimes stops with one number left. That is the same bug.
  if (counts.has("stops-early")) counts.delete("stops-one-early");
  const most = Math.max(...counts.values());
  const likeliest = found.find(({ bug }) => counts.get(bug) === most);
  // A bound that starts one short and a bound that does not move both get stuck beside an end.
  const { min, max } = config.rules;
  const isOnlyAnEnd =
    !run.isSample && [min, max].some((end) => found.every(({ botGame }) => botGame.number === end));
  return likeliest?.bug === "repeat" && isOnlyAnEnd
    ? { ...likeliest, bug: "misses-an-end" }
    : likeliest;
}

/** Detects a bot that misreads answers, from the way that it first moves in each game. */
function misreadingIn(botGames: readonly BotGame[]): Bug | undefined {
  const moves = botGames.flatMap(({ number, lie, guesses }) => {
    const [first = 0] = guesses;
    const second = guesses.find((guess) => guess !== first);
    return second === undefined || lie > 0
      ? []
      : [{ step: second - first, direction: Math.sign(number - first) }];
  });
  // A bot that only counts up or down is ignoring the answers, not misreading them.
  const hasBigStep = moves.some(({ step }) => Math.abs(step) > 1);
  const heardBoth = new Set(moves.map(({ direction }) => direction)).size > 1;
  if (
    (hasBigStep || heardBoth) &&
    moves.every(({ step, direction }) => Math.sign(step) === -direction)
  )
    return "swapped";
  if (!hasBigStep || !heardBoth) return undefined;
  if (moves.every(({ step }) => step > 0)) return "always-higher";
  return moves.every(({ step }) => step < 0) ? "always-lower" : undefined;
}

/** Whether the bot loses only after a lie, and never returns to the side that the lie ruled out. */
function believesEveryAnswer({ botGames }: JudgeRun): boolean {
  const lied = botGames.filter(({ lie, guesses }) => lie > 0 && lie <= guesses.length);
  const staysAway = ({ number, lie, guesses, fault }: BotGame): boolean => {
    const guess = guesses[lie - 1] ?? 0;
    const isBack = (later: number): boolean =>
      Math.sign(later - guess) === Math.sign(number - guess);
    return fault !== undefined && fault.cause !== "timeout" && !guesses.slice(lie).some(isBack);
  };
  const winsWithoutLie = botGames.every(({ lie, fault }) => lie > 0 || !fault);
  // We need only half of the games, since such a bot can still stumble on a number beside the lie.
  return winsWithoutLie && lied.filter(staysAway).length > lied.length / 2;
}

function bugIn(botGame: FailedGame, config: JudgeConfig, hasGuessed: boolean): Bug {
  const { fault, guesses } = botGame;
  switch (fault.cause) {
    case "not-a-guess":
      return bugInLine(fault, guesses.at(-1));
    case "timeout":
      if (fault.unfinished === "")
        return guesses.length > 0 ? "hangs" : hasGuessed ? "starts-slowly" : "silent";
      if (/^\s*-?\d+\s*$/.test(fault.unfinished)) return "no-line-end";
      return /\p{L}.*\d|\d.*\p{L}/u.test(fault.unfinished) ? "talks-to-a-person" : "prompt";
    case "exited": {
      if (fault.status !== 0) return "crashes";
      const isOneLeft =
        guesses.length > 0 && candidateCount(candidatesOf(roundOf(botGame, config))) === 1;
      return isOneLeft ? "stops-one-early" : "stops-early";
    }
    case "too-many-guesses":
      return bugInLongGame(botGame, config);
  }
}

function bugInLongGame(botGame: FailedGame, config: JudgeConfig): Bug {
  for (const { kind, turn } of blundersIn(roundOf(botGame, config))) {
    if (kind === "wrong-way") return kind;
    if (kind !== "repeat") continue;
    // With `low = guess` in place of `low = guess + 1`, a bot gets stuck right beside the number. A
    // repeat anywhere else has another cause.
    const isBeside = Math.abs(turn.guess - botGame.number) === 1;
    return isBeside && new Set(botGame.guesses).size > 1 ? "repeat" : "ignores-answer";
  }
  return "too-slow";
}

function bugInLine(
  { line, next, refusal }: Extract<Fault, { cause: "not-a-guess" }>,
  last: number | undefined,
): Bug {
  // A prompt has no newline, so the next guess lands on the same line: "Answer? 25".
  const prompt = next.trim();
  const followsPrompt =
    prompt !== "" &&
    !/\d/.test(prompt) &&
    line.trim().startsWith(prompt) &&
    /\d$/.test(line.trim());
  if (last !== undefined && (followsPrompt || (prompt !== "" && line === `${last}${prompt}`)))
    return "prompt";
  if (refusal.cause === "out-of-range")
    return last === undefined ? "first-out-of-range" : "out-of-range";
  if (refusal.cause === "not-whole" || refusal.cause === "ambiguous") return "fraction";
  const isForPerson = /\p{L}/u.test(line) && !/\w ?= ?-?\d/.test(line);
  return last === undefined && (isForPerson || !/\d/.test(line))
    ? "talks-to-a-person"
    : "debugging";
}
