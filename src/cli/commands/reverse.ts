// `guess reverse`.

import { accept, type Problem, refuse } from "../../core/game/checked.js";
import { status } from "../../core/game/game.js";
import { MODES } from "../../core/modes/modes.js";
import type { Options } from "../../core/modes/options.js";
import { readTerms } from "../../core/modes/setup.js";
import { type Formatter, PLAIN } from "../../core/numbers/format.js";
import type { HostReply, UnclearReply } from "../../core/reverse/reverse.js";
import { applyReply, isAsking, readReply } from "../../core/reverse/reverse.js";
import {
  contradictionText,
  foundText,
  questionText,
  reverseOpening,
  UNCLEAR_REPLIES,
} from "../../core/reverse/words.js";
import { readWord } from "../../core/text/typed.js";
import { type Board, startBoard } from "../../core/variants/board.js";
import { orUsageError } from "../io/arguments.js";
import { askUntilClear, type Input } from "../io/input.js";
import { say, sayMarked } from "../io/output.js";
import { withInput } from "../io/with-input.js";

export function playReverse(options: Options): Promise<void> {
  let board = startBoard(orUsageError(readTerms(MODES.reverse, options)));
  const format = PLAIN.on(board.step);
  return withInput(async (input) => {
    say(reverseOpening(board, format), "bold");
    say(
      "Tell me whether your number is higher or lower. Type undo to take back an answer, or q to leave.",
    );
    while (status(board.game) === "playing") {
      const reply = await askReply(input, board, format);
      if (!reply) return;
      if (reply === "undo" && board.game.turns.length === 0) say("There is nothing to undo yet.");
      board = applyReply(board, reply);
    }
    say(foundText(board, format), "bold");
    const closing = board.variant.words.reverseClosing?.(board.game, format);
    if (closing) say(closing);
  });
}

function askReply(input: Input, board: Board, format: Formatter): Promise<HostReply | undefined> {
  if (isAsking(board)) {
    return askUntilClear<HostReply, UnclearReply>(input, {
      prompt: `${questionText(board, format)} [higher/lower/correct] `,
      read: readReply,
      explain: ({ cause }) => UNCLEAR_REPLIES[cause],
    });
  }
  sayMarked("red", contradictionText(board, format));
  return askUntilClear<HostReply, Problem>(input, {
    prompt: "Take back an answer? [undo/quit] ",
    read: (typed) => (readWord(typed) === "undo" ? accept("undo") : refuse({ cause: "unclear" })),
    explain: () => "Type undo to take back your last answer, or q to leave.",
  });
}
