import type { JSX } from "preact";
import { candidates, status } from "../../../core/game/game.js";
import {
  applyReply,
  contradiction,
  foundText,
  nextQuestion,
  type Reply,
  reverseOpening,
} from "../../../core/modes/reverse.js";
import { capitalised, rangeText } from "../../../core/text/text.js";
import { Icon } from "../../parts/icon.js";
import { candidatesText, Message } from "../../parts/message.js";
import { NumberLine } from "../../parts/number-line.js";
import { TurnList } from "../../parts/turn-chip.js";
import type { ReversePlay } from "../../state/play.js";
import type { Controls } from "../../state/use-play.js";
import { showsLine, Tools } from "./tools.js";

interface Props {
  readonly play: ReversePlay;
  readonly controls: Controls;
}

export function ReverseView({ play, controls }: Props): JSX.Element {
  const { game } = play;
  const problem = contradiction(game);
  const isFound = status(game) === "won";
  const question = problem || isFound ? undefined : nextQuestion(game);
  const reply = (given: Reply): void => controls.set({ ...play, game: applyReply(game, given) });

  let headline = `Is it ${question}?`;
  let detail = showsLine(play) ? `${candidatesText(candidates(game))}.` : "";
  if (game.turns.length === 0) detail = reverseOpening(game.rules);
  if (problem) [headline, detail] = ["That cannot be.", problem];
  if (isFound) [headline, detail] = [foundText(game), ""];

  return (
    <div class="play">
      <h2 class="title">
        <b>Reverse</b> {rangeText(game.rules)}
      </h2>
      <div class="board">
        <Message headline={headline} look={isFound ? "won" : undefined}>
          <p class={problem ? "refusal" : ""}>{detail}</p>
        </Message>
        {showsLine(play) && <NumberLine key={game.rules} game={game} pointer={question} />}
        <div class="actions">
          {question !== undefined &&
            (["lower", "correct", "higher"] as const).map((answer) => (
              <button
                key={answer}
                type="button"
                class={`reply ${answer}`}
                data-focus={answer === "lower" || undefined}
                onClick={() => reply(answer)}
              >
                <Icon name={answer} /> {capitalised(answer)}
              </button>
            ))}
          {question === undefined && (
            <button
              type="button"
              class="primary"
              data-focus
              onClick={() => (isFound ? controls.playAgain() : reply("undo"))}
            >
              {isFound ? "Play again" : "Undo"}
            </button>
          )}
        </div>
      </div>
      <TurnList turns={game.turns} label="Answers so far" />
      <Tools play={play} onChange={controls.set}>
        {!problem && game.turns.length > 0 && (
          <button type="button" onClick={() => reply("undo")}>
            Undo
          </button>
        )}
      </Tools>
    </div>
  );
}
