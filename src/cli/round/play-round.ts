// The game loop that every guessing mode shares.

import type { Setup } from "../../core/modes/setup.js";
import { type Formatter, PLAIN } from "../../core/numbers/format.js";
import { readNumber } from "../../core/numbers/read.js";
import type { Step } from "../../core/numbers/step.js";
import { onDay } from "../../core/round/practice.js";
import type { Move, Round } from "../../core/round/round.js";
import { applyMove, ending, readMove, startRound } from "../../core/round/round.js";
import { saveRound } from "../io/history-file.js";
import type { Input } from "../io/input.js";
import { today, world } from "../io/world.js";
import { promptFor, showEnd, showHint, showOpening, showRefusal, showTurn } from "./narration.js";
import { askFirstPlayer } from "./questions.js";

/** Undefined when the first of two players leaves without giving a number. */
export async function playRound(input: Input, setup: Setup): Promise<Round | undefined> {
  const format = PLAIN.on(setup.step);
  const origin =
    setup.origin.kind === "ask" ? await askFirstPlayer(input, setup, format) : setup.origin;
  if (!origin) return undefined;

  let round = startRound(setup, origin, world());
  const save = (): void => {
    if (setup.save) saveRound(round);
  };
  // Ctrl-C and a closed pipe end the process in mid-round, and the game is kept all the same.
  process.once("exit", save);
  showOpening(round, format);
  while (!ending(round)) {
    const move = await askMove(input, round, setup, format);
    round = onDay(round, today());
    round = move === undefined ? { ...round, stopped: "left" } : applyMove(round, move);
    if (typeof move === "number") showTurn(round, setup, format);
  }
  showEnd(round, setup, format);
  process.off("exit", save);
  save();
  return round;
}

async function askMove(
  input: Input,
  round: Round,
  setup: Setup,
  format: Formatter,
): Promise<Move | undefined> {
  for (let isRetry = false; ; isRetry = true) {
    const typed = await input.ask(promptFor(round, isRetry, format));
    if (typed === undefined) return undefined;
    const move = readMove(typed, round);
    if (!move.ok && round.game.rules.canGiveUp && isZero(typed, round.step)) return "give-up";
    if (!move.ok) showRefusal(move, format);
    else if (move.value === "hint") showHint(round, setup, format);
    else return move.value;
  }
}

/** Typing 0 gives up, unless 0 is in the range. */
function isZero(typed: string, step: Step | undefined): boolean {
  return readNumber(typed, { min: 0, max: 0 }, step).ok;
}
