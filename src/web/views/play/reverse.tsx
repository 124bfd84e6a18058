import type { JSX } from "preact";
import { candidates, status } from "../../../core/game/game.js";
import { lieTurn } from "../../../core/liar/candidates.js";
import { isAsking } from "../../../core/reverse/reverse.js";
import {
  contradictionText,
  foundText,
  questionText,
  reverseOpening,
} from "../../../core/reverse/words.js";
import { perfectGuess } from "../../../core/variants/board.js";
import { LiarKey } from "../../components/bands.js";
import { Icon } from "../../components/icon.js";
import { Message, type MessageProps } from "../../components/message.js";
import { NumberLine } from "../../components/number-line.js";
import { Stage } from "../../components/stage.js";
import { hasTiles } from "../../components/tiles.js";
import { TurnList } from "../../components/turn-list.js";
import type { ViewProps } from "../../components/view-props.js";
import { formatterFor } from "../../state/format.js";
import { reply } from "../../state/moves.js";
import { playAgain } from "../../state/navigation.js";
import { type ReversePlay, showsLine } from "../../state/play.js";
import { Heading } from "./round-heading.js";
import { LineSwitch } from "./tools.js";
import { leftText, RESUMED } from "./words.js";

const REPLIES = [
  ["lower", "Lower"],
  ["correct", "Correct"],
  ["higher", "Higher"],
] as const;

/** Every button keeps its place throughout, so that a second click never lands on another. */
export function ReverseView({
  dispatch,
  play,
}: ViewProps & { readonly play: ReversePlay }): JSX.Element {
  const format = formatterFor(play.board);
  const { board } = play;
  const { game } = board;
  const asks = isAsking(board);
  const isFound = status(game) === "won";
  const isStuck = !asks && !isFound;
  return (
    <div class={`play reverse ${isFound ? "found" : ""} ${hasTiles(board, format) ? "tiled" : ""}`}>
      <Stage>
        <Heading
          title={board.variant.words.titles.reverse}
          about={format.range(game.rules)}
          settings={[play.isResumed && RESUMED]}
        />
        <Message {...reverseMessage(play)} />
        {showsLine(play) && (
          <NumberLine
            key={game.rules}
            board={board}
            format={format}
            pointer={asks ? perfectGuess(board) : undefined}
          />
        )}
        {showsLine(play) && <LiarKey board={board} format={format} liar="you" />}
        <TurnList
          game={game}
          format={format}
          label="Answers so far"
          flagged={
            isFound
              ? { indexes: [lieTurn(game, candidates(game).min) - 1], word: "the lie" }
              : { indexes: play.suspects ?? [], word: "does not fit" }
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
              // The value changes with each question, so that double-press.ts ignores a double tap.
              value={game.turns.length}
              disabled={!asks}
              data-focus={(asks && answer === "lower") || undefined}
              onClick={() => dispatch(reply(answer))}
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
            onClick={() => dispatch(reply("undo"))}
          >
            Undo
          </button>
          <button
            type="button"
            class={isFound ? "primary" : ""}
            disabled={game.turns.length === 0}
            onClick={() => dispatch(playAgain)}
          >
            Play again
          </button>
        </div>
        <div class="tools">
          <LineSwitch dispatch={dispatch} play={play} />
        </div>
      </div>
    </div>
  );
}

function reverseMessage(play: ReversePlay): MessageProps {
  const format = formatterFor(play.board);
  const { board } = play;
  const { game } = board;
  if (status(game) === "won")
    return {
      headline: foundText(board, format),
      className: "won",
      isEnd: true,
      notes: [board.variant.words.reverseClosing?.(game, format)],
    };
  if (!isAsking(board))
    return { headline: "That cannot be.", notes: [contradictionText(board, format)] };
  const note =
    game.turns.length === 0
      ? reverseOpening(board, format)
      : showsLine(play) && leftText(board, format);
  return { headline: questionText(board, format), notes: [note] };
}
