import type { JSX } from "preact";
import { candidates, status } from "../../../core/game/game.js";
import { isAsking } from "../../../core/reverse/reverse.js";
import {
  contradictionText,
  foundText,
  questionText,
  reverseOpening,
} from "../../../core/reverse/words.js";
import { perfectGuess } from "../../../core/variants/board.js";
import { LiarKey } from "../../parts/bands.js";
import { Icon } from "../../parts/icon.js";
import { Message, type MessageProps } from "../../parts/message.js";
import { NumberLine } from "../../parts/number-line.js";
import type { Page } from "../../parts/page.js";
import { Stage } from "../../parts/stage.js";
import { hasTiles } from "../../parts/tiles.js";
import { lieMark, TurnList } from "../../parts/turn-chip.js";
import { reply } from "../../state/moves.js";
import { playAgain } from "../../state/navigation.js";
import { type ReversePlay, showsLine } from "../../state/play.js";
import { writerFor } from "../../state/write.js";
import { LineSwitch } from "./tools.js";
import { leftText } from "./words.js";

const REPLIES = [
  ["lower", "Lower"],
  ["correct", "Correct"],
  ["higher", "Higher"],
] as const;

/** Every button keeps its place throughout, so that a second click never lands on another. */
export function ReverseView({ act, play }: Page & { readonly play: ReversePlay }): JSX.Element {
  const write = writerFor(play.board);
  const { board } = play;
  const { game } = board;
  const asks = isAsking(board);
  const isFound = status(game) === "won";
  const isStuck = !asks && !isFound;
  return (
    <div class={`play reverse ${isFound ? "found" : ""} ${hasTiles(board, write) ? "tiled" : ""}`}>
      <Stage>
        <h2 class="title">
          <b>{board.variant.words.titles.reverse}</b>{" "}
          <span translate={false}>{write.range(game.rules)}</span>
        </h2>
        <Message {...reverseMessage(play)} />
        {showsLine(play) && (
          <NumberLine
            key={game.rules}
            board={board}
            write={write}
            pointer={asks ? perfectGuess(board) : undefined}
          />
        )}
        {showsLine(play) && <LiarKey board={board} write={write} />}
        <TurnList
          turns={game.turns}
          write={write}
          label="Answers so far"
          marked={
            isFound
              ? lieMark(game, candidates(game).min)
              : { places: play.suspects ?? [], word: "does not fit" }
          }
        />
      </Stage>
      <div class="dock">
        <div class="actions replies">
          {REPLIES.map(([answer, label]) => (
            <button
              key={answer}
              type="button"
              class={`reply ${answer}`}
              // The value changes with each question, so that doubles.ts ignores a double tap.
              value={game.turns.length}
              disabled={!asks}
              data-focus={(asks && answer === "lower") || undefined}
              onClick={() => act(reply(answer))}
            >
              <Icon name={answer} />
              {label}
            </button>
          ))}
        </div>
        <div class="actions steady">
          <button
            type="button"
            class={isStuck ? "primary" : ""}
            disabled={game.turns.length === 0}
            data-focus={isStuck || undefined}
            onClick={() => act(reply("undo"))}
          >
            Undo
          </button>
          <button
            type="button"
            class={isFound ? "primary" : ""}
            disabled={game.turns.length === 0}
            onClick={() => act(playAgain)}
          >
            Play again
          </button>
        </div>
        <div class="tools">
          <LineSwitch act={act} play={play} />
        </div>
      </div>
    </div>
  );
}

function reverseMessage(play: ReversePlay): MessageProps {
  const write = writerFor(play.board);
  const { board } = play;
  const { game } = board;
  if (status(game) === "won")
    return {
      headline: foundText(board, write),
      look: "won",
      isEnd: true,
      notes: [board.variant.words.reverseClosing?.(game, write)],
    };
  if (!isAsking(board))
    return { headline: "That cannot be.", notes: [contradictionText(board, write)] };
  const note =
    game.turns.length === 0
      ? reverseOpening(board, write)
      : showsLine(play) && leftText(board, write);
  return { headline: questionText(board, write), notes: [note] };
}
