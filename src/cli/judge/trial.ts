// One game of a bot.

import { allFitting } from "../../core/game/candidates.js";
import { afterTrueAnswer, MAX_GUESSES } from "../../core/game/game.js";
import { deviousHost, fixedHost } from "../../core/game/hosts.js";
import { midpoint, size } from "../../core/game/range.js";
import type { Range, Rules } from "../../core/game/vocabulary.js";
import { type Refusal, readNumber } from "../../core/numbers/read.js";
import type { Round } from "../../core/round/round.js";
import { hostOf } from "../../core/round/round.js";
import { quoted } from "../../core/text/safe.js";
import { withGuesses } from "../../core/variants/board.js";
import { TRUTHFUL } from "../../core/variants/variant.js";
import { roundOn } from "../io/world.js";
import { type Silence, startBot } from "./bot.js";

export interface Exam {
  readonly command: readonly string[];
  readonly rules: Required<Pick<Rules, "min" | "max" | "limit">>;
  readonly timeoutSeconds: number;
}

/** The number to be found, or the devious host. */
export type Task = number | "devious";

export type Fault =
  | Silence
  | { readonly cause: "too-many-guesses" }
  | { readonly cause: "not-a-guess"; readonly line: string; readonly refusal: Refusal };

export interface Trial {
  /** For the devious host, one that fits every answer, so that the game can be replayed. */
  readonly number: number;
  readonly isDevious: boolean;
  /** Only the guesses, and packed, since a run can have two million of them. */
  readonly guesses: Float64Array;
  readonly fault?: Fault;
}

export async function runTrial(
  { command, rules, timeoutSeconds }: Exam,
  task: Task,
): Promise<Trial> {
  const env = { GUESS_MIN: String(rules.min), GUESS_MAX: String(rules.max) };
  const bot = await startBot(command, env);
  const host = task === "devious" ? deviousHost : fixedHost(task);
  const guesses: number[] = [];
  let possible = allFitting(rules);

  const play = async (): Promise<Fault | undefined> => {
    while (guesses.length < rules.limit) {
      const line = await bot.read(timeoutSeconds);
      if (!line.ok) return line;
      const guess = readNumber(line.value, rules);
      // Quoted here, so that a flood is not kept until the report.
      if (!guess.ok) return { cause: "not-a-guess", line: quoted(line.value), refusal: guess };
      const answer = host(guess.value, possible);
      guesses.push(guess.value);
      possible = afterTrueAnswer(possible, { guess: guess.value, answer });
      bot.tell(answer);
      if (answer === "correct") return undefined;
    }
    return { cause: "too-many-guesses" };
  };
  const fault = await play();
  if (!fault) await bot.letFinish();
  await bot.stop();
  const isDevious = task === "devious";
  const number = isDevious ? midpoint(possible) : task;
  return { number, isDevious, guesses: Float64Array.from(guesses), fault };
}

export function roundOf({ number, guesses }: Trial, rules: Rules): Round {
  const round = roundOn({ rules, variant: TRUTHFUL }, number, 0);
  return { ...round, ...withGuesses(round, hostOf(round), guesses) };
}

/** Enough for a bot that merely counts upward. */
export function usualLimit(range: Range): number {
  return Math.min(size(range), MAX_GUESSES);
}

export const USUAL_TIMEOUT = 5;
