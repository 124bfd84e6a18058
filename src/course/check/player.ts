// Carries out a plan on one start of the student's program. Each reply's text is read here, once.

import { setTimeout as sleep } from "node:timers/promises";
import type { Assignment } from "../assignments/assignment.js";
import type { GameStarter } from "../programs/starter.js";
import type { Reply } from "../programs/terminal.js";
import { yesOrNoIn } from "./answers.js";
import { errorSplitter } from "./errors.js";
import { readRound } from "./events.js";
import {
  CLOCK_TICK_MS,
  type Exchange,
  type Game,
  type Move,
  OPENING_AGAIN,
  type Route,
  repliesOf,
} from "./game.js";
import type { Plan } from "./plans.js";
import { linesOf, maskNumbers, numbersNamedIn, phrasesOf } from "./text.js";
import type { Wording } from "./wording.js";

export interface CheckConfig {
  readonly assignment: Assignment;
  readonly command: readonly string[];
  readonly start: GameStarter;
  readonly timeoutMs: number;
  /** How many games run at once. */
  readonly jobs: number;
}

type Play = (plan: Plan, route: Route, wording: Wording) => Promise<Game>;

const MIN_QUIET_MS = 60;
/** When a failure is retried, the timeout and the minimum quiet period are multiplied by this. */
const RETRY_WAIT_FACTOR = 3;

export function newPlayer(config: CheckConfig, isRetry: boolean): Play {
  const { start, timeoutMs } = config;
  const factor = isRetry ? RETRY_WAIT_FACTOR : 1;
  // A quiet period is how long a program must be silent before we assume that it wants input. It is
  // used only where the operating system cannot tell us.
  const longQuietMs = timeoutMs / 2;
  let longestPauseMs: number | undefined;

  return async ({ next, ...plan }, { intro, answers }, wording) => {
    // The first game waits long and measures the program's pauses, so later games can wait less.
    const usualQuietMs = MIN_QUIET_MS * factor + 1.5 * (longestPauseMs ?? Infinity);
    const waits = { quietMs: Math.min(longQuietMs, usualQuietMs), timeoutMs: timeoutMs * factor };
    const exchanges: Exchange[] = [];
    const game = { ...plan, exchanges, opening: intro.length, startedAt: Date.now() };
    const read = replyReader(config, game);
    const terminal = start(plan.draw);
    const nextMove = (): Move | undefined => {
      const typed = intro[exchanges.length - 1];
      const move =
        typed === undefined ? next(readRound(game, wording)) : { typed, role: "answer" as const };
      return typeof move === "number" ? { typed: `${move}`, role: "guess" } : move;
    };
    try {
      let move: Move | undefined;
      do {
        let exchange = read({ ...move, ...(await terminal.reply(move?.typed, waits)) });
        const typed = answers.get(exchange.prompt);
        if (typed !== undefined && exchange.end === "waiting") {
          const { printed, ...rest } = await terminal.reply(typed, waits);
          exchange = read({ ...exchange, ...rest, question: { typed, printed } });
        }
        exchanges.push(exchange);
        if (exchange.end !== "waiting") break;
        if (plan.pauses && exchanges.length === intro.length + 1) await sleep(CLOCK_TICK_MS);
        move = nextMove();
      } while (move);

      // A game may pause longer before its ending than anywhere else, so wait once more.
      const last =
        isRetry &&
        exchanges.at(-1)?.isTimed &&
        exchanges.at(-1)?.end === "waiting" &&
        exchanges.pop();
      if (last) {
        const rest = await terminal.reply(undefined, { ...waits, quietMs: longQuietMs });
        exchanges.push(read({ ...last, ...rest, printed: last.printed + rest.printed }));
      }
    } finally {
      terminal.close();
    }
    longestPauseMs = Math.max(longestPauseMs ?? 0, ...exchanges.map(({ pauseMs }) => pauseMs ?? 0));
    return game;
  };
}

type RawExchange = Reply & Pick<Exchange, "typed" | "role" | "question">;

/** Returns a function that finds the facts in the next reply of this game. */
function replyReader(
  { command, assignment }: CheckConfig,
  game: Game,
): (raw: RawExchange) => Exchange {
  const splitError = errorSplitter(command);
  /** The index of the first exchange that had each line, numbers aside. */
  const firstSeen = new Map<string, number>();
  return (raw) => {
    const index = game.exchanges.length;
    const { text, error } = splitError({
      ...raw,
      printed: `${raw.printed}\n${raw.question?.printed ?? ""}`,
    });
    // A game may repeat our bad input where it would repeat a guess, so we read it as a number.
    const badInput = raw.role === "bad-input" && raw.typed;
    const all = linesOf(badInput ? text.replaceAll(badInput, "0") : text);
    for (const line of all.map(maskNumbers)) if (!firstSeen.has(line)) firstSeen.set(line, index);
    const since = (first: number): string[] =>
      all.filter((line) => (firstSeen.get(maskNumbers(line)) ?? 0) >= first);
    // A game that clears the screen prints its instructions again, and they may name both hints.
    const own = index > game.opening ? since(game.opening + 1) : all;
    const repeatsOpening =
      all.length - own.length >= Math.max(2, game.exchanges[game.opening]?.lines.length ?? 0);
    const lines = withoutListedAnswers(own, game, raw.typed);
    // A prompt such as ">" leaves the question on the line above it.
    const question = all.findLast((line) => /\p{L}/u.test(line)) ?? "";
    return {
      ...raw,
      guess: raw.role === "guess" ? Number(raw.typed) : undefined,
      error,
      lines,
      phrases: [...lines.flatMap(phrasesOf), ...(repeatsOpening ? [OPENING_AGAIN] : [])],
      prompt: maskNumbers(question),
      offer: yesOrNoIn(question),
      numbers: numbersNamedIn(text),
      newNumbers: numbersNamedIn(since(index).join("\n")),
      texts: (["higher", "lower", "correct"] as const).filter((answer) =>
        text.replaceAll("\u00a0", " ").includes(assignment.texts[answer] ?? "\0"),
      ),
    };
  };
}

/** A game that lists its answers prints those of the last reply again, each with its guess. */
function withoutListedAnswers(lines: string[], game: Game, typed?: string): string[] {
  const earlier = repliesOf(game);
  const listed = earlier.flatMap(({ guess = NaN, lines: own }) =>
    own
      .filter((line) => lines.slice(0, -1).includes(line) && numbersNamedIn(line).includes(guess))
      .map((line) => ({ line, guess })),
  );
  if (listed.length < earlier.length || lines.length <= (earlier[0]?.lines.length ?? 0))
    return lines;
  return lines.filter(
    (line) => !listed.some((each) => each.line === line && `${each.guess}` !== typed),
  );
}
