// `guess reverse`.

import { accept, type Problem, refuse } from "../../core/game/checked.js";
import { startGame, status } from "../../core/game/game.js";
import type { Game } from "../../core/game/vocabulary.js";
import { MODES } from "../../core/modes/modes.js";
import type { Options } from "../../core/modes/options.js";
import {
  applyReply,
  isAsking,
  type Reply,
  readReply,
  type UnclearReply,
} from "../../core/modes/reverse.js";
import { readRules } from "../../core/modes/setup.js";
import {
  contradictionText,
  foundText,
  questionText,
  reverseOpening,
  UNCLEAR_REPLIES,
} from "../../core/modes/words/reverse.js";
import { PLAIN, type Writer } from "../../core/numbers/write.js";
import { readWord } from "../../core/text/typed.js";
import { orUsageError } from "../io/arguments.js";
import { askUntilClear, type Input } from "../io/input.js";
import { say, sayMarked } from "../io/output.js";
import { withInput } from "../io/with-input.js";
export function playReverse(options: Options): Promise<void> {
  let game = startGame(orUsageError(readRules(MODES.reverse.rules, options)));
  const write = PLAIN;
  return withInput(async (input) => {
    say(reverseOpening(game.rules, write), "bold");
    say(
      "Tell me whether your number is higher or lower. Type undo to take back an answer, or q to leave.",
    );
    while (status(game) === "playing") {
      const reply = await askReply(input, game, write);
      if (!reply) return;
      if (reply === "undo" && game.turns.length === 0) say("There is nothing to undo yet.");
      game = applyReply(game, reply);
    }
    say(foundText(game, write), "bold");
  });
}

function askReply(input: Input, game: Game, write: Writer): Promise<Reply | undefined> {
  if (isAsking(game)) {
    return askUntilClear<Reply, UnclearReply>(input, {
      prompt: `${questionText(game, write)} [higher/lower/correct] `,
      read: readReply,
      explain: ({ cause }) => UNCLEAR_REPLIES[cause],
    });
  }
  sayMarked("red", contradictionText(game, write));
  return askUntilClear<Reply, Problem>(input, {
    prompt: "Take back an answer? [undo/quit] ",
    read: (typed) => (readWord(typed) === "undo" ? accept("undo") : refuse({ cause: "unclear" })),
    explain: () => "Type undo to take back your last answer, or q to leave.",
  });
}
