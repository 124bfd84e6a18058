// `guess reverse`.
import { startGame, status } from "../../core/game/game.js";
import { type Game, type Result, refuse } from "../../core/game/vocabulary.js";
import {
  applyReply,
  contradiction,
  foundText,
  nextQuestion,
  parseReply,
  REVERSE_RANGE,
  type Reply,
  reverseOpening,
} from "../../core/modes/reverse.js";
import { type Options, readRules } from "../../core/modes/setup.js";
import { flag, orUsageError } from "../io/failure.js";
import { askUntilClear, type Input, withInput } from "../io/input.js";
import { say } from "../io/output.js";

export function playReverse(options: Options): Promise<void> {
  let game = startGame(orUsageError(readRules(REVERSE_RANGE, options, flag)));
  return withInput(async (input) => {
    say(reverseOpening(game.rules), "bold");
    say(
      "Tell me whether your number is higher or lower. Type undo to take back an answer, or q to leave.",
    );
    while (status(game) === "playing") {
      const reply = await askReply(input, game);
      if (!reply) return;
      if (reply === "undo" && game.turns.length === 0) say("There is nothing to undo yet.");
      game = applyReply(game, reply);
    }
    say(foundText(game), "green");
  });
}

function askReply(input: Input, game: Game): Promise<Reply | undefined> {
  const problem = contradiction(game);
  if (!problem) {
    return askUntilClear(input, `Is it ${nextQuestion(game)}? [higher/lower/correct] `, parseReply);
  }
  say(problem, "red");
  return askUntilClear(input, "Take back an answer? [undo/quit] ", parseUndo);
}

function parseUndo(typed: string): Result<Reply> {
  const reply = parseReply(typed);
  if (reply.ok && reply.value === "undo") return reply;
  return refuse("unclear", "Type undo to take back your last answer, or q to leave.");
}
