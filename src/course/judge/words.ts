// The judge's messages. A bot's output is always escaped, so it cannot control the terminal.

import type { JudgedTurn } from "../../core/coach/review.js";
import { toRanges } from "../../core/game/range.js";
import { STANDARD } from "../../core/modes/difficulty.js";
import { figure, PLAIN } from "../../core/numbers/format.js";
import { splitLines } from "../../core/text/lines.js";
import { quoted } from "../../core/text/safe.js";
import type { Board } from "../../core/variants/board.js";
import { DEFAULT_TIMEOUT } from "../programs/options.js";
import { commandLine, shownLine } from "../programs/words.js";
import { type Blunder, blundersIn } from "./blunders.js";
import type { BotGame, Fault, JudgeConfig, Warning } from "./game.js";
import { defaultLimit } from "./policy.js";
import { type JudgeRun, MAX_TIMEOUTS } from "./run.js";
import type { Summary } from "./summary.js";

const format = PLAIN;
const MAX_RANGES_LISTED = 12;
const STDERR_LINES = 6;

const FAULT_TITLES: Readonly<Record<Fault["cause"], string>> = {
  "too-many-guesses": "Too many guesses",
  "not-a-guess": "Not a guess",
  exited: "Exited too early",
  timeout: "Timeout",
};

export function stderrLines(ending: Fault | Warning): string[] {
  if (!("stderr" in ending)) return [];
  const lines = [...splitLines(ending.stderr)].filter((line) => line.trim() !== "");
  return lines.slice(-STDERR_LINES).map((line) => `  ${shownLine(line)}`);
}

function statusText(status: number | string): string {
  return typeof status === "number" ? `exited with status ${status}` : `was ended by ${status}`;
}

/** Says what happened. The advice on what to do about it is in advice.ts. */
export function faultText(fault: Fault, board: Board, config: JudgeConfig): string {
  switch (fault.cause) {
    case "too-many-guesses": {
      const limit = `It did not find the number in ${format.guesses(config.rules.limit)}.`;
      return [
        limit,
        ...Array.from(blundersIn(board), (blunder) => blunderText(blunder, board)),
      ].join(" ");
    }
    case "not-a-guess":
      if (fault.refusal.cause === "out-of-range") {
        return `It printed ${quoted(fault.line)}, which is outside the range ${format.range(config.rules)}.`;
      }
      return `It printed ${quoted(fault.line)}, which is not a whole number.`;
    case "exited": {
      const text = `It ${statusText(fault.status)} before it was told "correct".`;
      return stderrLines(fault).length > 0 ? `${text} Its stderr ends:` : text;
    }
    case "timeout": {
      const wait = `No guess came within ${format.count(config.timeoutSeconds, "second")}.`;
      return fault.unfinished
        ? `${wait} It printed ${quoted(fault.unfinished)} with no newline after it.`
        : wait;
    }
  }
}

export function warningText(warning: Warning, number: number): string {
  const advice =
    'A bot should just exit when it hears "correct". It has won here, but Kattis would fail it.';
  const after = `Warning: after finding ${format.number(number)}, it`;
  if (warning.cause === "stayed-on") return `${after} kept running. ${advice}`;
  if (warning.cause === "printed-more")
    return `${after} printed ${quoted(warning.line)}. ${advice}`;
  return `${after} ${statusText(warning.status)}. ${advice}${stderrLines(warning).length > 0 ? " Its stderr ends:" : ""}`;
}

function blunderText(blunder: Blunder, board: Board): string {
  const [turn, guess] = [format.count(blunder.turn.number), format.number(blunder.turn.guess)];
  switch (blunder.kind) {
    case "repeat":
      return `It repeats a guess: ${guess}, on turn ${turn}.`;
    case "wrong-way": {
      const { min, max } = blunder.turn.candidates;
      const known =
        blunder.turn.guess < min
          ? `higher than ${format.number(min - 1)}`
          : `lower than ${format.number(max + 1)}`;
      return `It goes the wrong way on turn ${turn}: ${guess}, when the number is ${known}.`;
    }
    case "lost-win":
      return `On turn ${turn}, ${guess} gave away a certain win: the best was ${format.ranges(board.variant.bestGuesses(blunder.turn.candidates))}.`;
  }
}

export const BLUNDER_POINTERS: Readonly<Record<Blunder["kind"], string>> = {
  repeat: "repeated",
  "wrong-way": "wrong way",
  "lost-win": "gave away the win",
};

export const FAULT_POINTERS: Readonly<Record<Fault["cause"], string>> = {
  "too-many-guesses": "out of guesses",
  "not-a-guess": "not a guess",
  exited: "exited",
  timeout: "no guess came",
};

export function headlineText(summary: Summary): string {
  const { found, games, exhaustive } = summary;
  const [won, range] = [format.count(found), format.range(summary)];
  if (summary.liar) {
    const which = exhaustive
      ? "every number, with the lie on each turn and with none"
      : "a sample of numbers and lies";
    return `Won ${won} of ${format.count(games, "liar game")} in ${range}${summary.notPlayed > 0 ? "" : `: ${which}`}.`;
  }
  if (exhaustive) return `Found ${won} of ${format.count(games, "number")} in ${range}.`;
  return `Found ${won} of the ${format.count(games, "number")} tried in ${range}.`;
}

export function stoppedText({ botGames, notPlayed }: JudgeRun): string {
  const hasGuessed = botGames.some(({ guesses }) => guesses.length > 0);
  const why = hasGuessed
    ? `after timeouts on ${format.count(MAX_TIMEOUTS, "number")}`
    : "because the bot never guessed";
  return `The run stopped ${why}, and ${format.count(notPlayed, "game was", "games were")} not played.`;
}

export function figuresLines({ mean, worst, par, worstCase, exhaustive }: Summary): string[] {
  if (mean === null || worst === null) return [];
  const estimate = exhaustive ? "" : " The mean is an estimate, from a sample.";
  return [
    ...(par === null ? [] : [`Mean guesses: ${figure(mean)}. Par is ${figure(par)}.${estimate}`]),
    `Worst: ${format.guesses(worst)}. The least possible is ${format.count(worstCase)}.`,
  ];
}

export function costliestText({ guess, candidates, best, cost }: JudgedTurn): string {
  return `Its costliest guess was ${format.number(guess)}, out of ${format.range(candidates)}, where the best was ${format.range(best)}. On average that adds ${figure(cost) === "0" ? "under 0.01" : figure(cost)} guesses.`;
}

export function replayCommand(
  { command, rules, variant, timeoutSeconds }: JudgeConfig,
  { number, lie }: BotGame,
): string {
  const { min, max, limit } = rules;
  const options = [
    variant.liar && "--liar",
    min !== STANDARD.range.min && `--min ${min}`,
    max !== STANDARD.range.max && `--max ${max}`,
    limit !== defaultLimit(rules, variant) && `--limit ${limit}`,
    timeoutSeconds !== DEFAULT_TIMEOUT && `--timeout ${timeoutSeconds}`,
    `--number ${number}`,
    variant.liar && `--lie ${lie}`,
  ];
  return ["guess judge", ...options.filter(Boolean), "--", commandLine(command)].join(" ");
}

export function botGameText({ number, guesses, fault }: BotGame): string {
  if (fault) return `The bot did not find ${format.number(number)}.`;
  return `The bot found ${format.number(number)} in ${format.guesses(guesses.length)}.`;
}

export function secretText({ number, lie }: BotGame, { variant }: JudgeConfig): string {
  if (!variant.liar) return `With the number ${format.number(number)}:`;
  return `With the number ${format.number(number)}, and ${lie > 0 ? `the lie on turn ${format.count(lie)}` : "no lie"}:`;
}

export function groupText(cause: Fault["cause"], botGames: readonly BotGame[]): string {
  const title = FAULT_TITLES[cause];
  const numbers = [
    ...new Set(botGames.filter(({ isDevious }) => !isDevious).map(({ number }) => number)),
  ];
  if (numbers.length === 0) return `${title}, against the devious host`;
  const runs = toRanges(numbers).map(format.range);
  const listed =
    runs.length > MAX_RANGES_LISTED ? [...runs.slice(0, MAX_RANGES_LISTED), "…"] : runs;
  const devious = botGames.some(({ isDevious }) => isDevious)
    ? "against the devious host and "
    : "";
  return `${title}, ${devious}on ${format.count(numbers.length, "number")}: ${listed.join(", ")}`;
}

export function skippedTurnsText(count: number): string {
  return `(${format.count(count, "more turn")})`;
}
