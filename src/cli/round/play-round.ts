// The one game loop.
import { randomBytes } from "node:crypto";
import { hintText } from "../../core/coach/words.js";
import {
  applyMove,
  ending,
  type Move,
  parseMove,
  type Round,
  startRound,
} from "../../core/modes/round.js";
import type { Setup } from "../../core/modes/setup.js";
import { saveRound } from "../io/history-file.js";
import type { Input } from "../io/input.js";
import { say } from "../io/output.js";
import { promptFor, showEnd, showOpening, showTurn } from "./narration.js";
import { askHiddenNumber } from "./questions.js";

/** Undefined when the first of two players leaves without giving a number. */
export async function playRound(input: Input, setup: Setup): Promise<Round | undefined> {
  let typedNumber: number | undefined;
  if (setup.host.kind === "two-player") {
    typedNumber = await askHiddenNumber(input, setup.rules);
    if (typedNumber === undefined) return undefined;
    say("Player 2, it is your turn.");
  }

  let round = startRound(setup, { now: new Date(), randomBytes, typedNumber });
  const save = (): void => {
    if (setup.save) saveRound(round);
  };
  // Ctrl-C and a closed pipe end the process in mid-round, and the game is kept all the same.
  process.once("exit", save);
  showOpening(round);
  while (!ending(round)) {
    const move = await askMove(input, round);
    round = move === undefined ? { ...round, stopped: "left" } : applyMove(round, move);
    if (typeof move === "number") showTurn(round, setup);
  }
  showEnd(round, setup);
  process.off("exit", save);
  save();
  return round;
}

async function askMove(input: Input, round: Round): Promise<Move | undefined> {
  for (let isRetry = false; ; isRetry = true) {
    const typed = await input.ask(promptFor(round, isRetry));
    if (typed === undefined) return undefined;
    const move = parseMove(typed, round, "press Ctrl-C");
    if (!move.ok) say(move.message);
    else if (move.value === "hint") say(hintText(round.game));
    else return move.value;
  }
}
