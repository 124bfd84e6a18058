import type { JSX } from "preact";
import { candidates, status } from "../../../core/game/game.js";
import {
  applyReply,
  contradictingTurns,
  nextQuestion,
  type Reply,
} from "../../../core/modes/reverse.js";
import {
  contradictionText,
  foundText,
  questionText,
  reverseOpening,
} from "../../../core/modes/words/reverse.js";
import { Icon } from "../../parts/icon.js";
import { candidatesText, Message } from "../../parts/message.js";
import { NumberLine } from "../../parts/number-line.js";
import { TurnList } from "../../parts/turn-chip.js";
import { write } from "../../parts/write.js";
import type { ReversePlay } from "../../state/play.js";
import type { Controls } from "../../state/use-play.js";
import { showsLine, Tools } from "./tools.js";

const LABELS = { lower: "Lower", correct: "Correct", higher: "Higher" };

interface Props {
  readonly play: ReversePlay;
  readonly controls: Controls;
}

export function ReverseView({ play, controls }: Props): JSX.Element {
  const { game } = play;
  const problem = contradictingTurns(game).length > 0;
  const isFound = status(game) === "won";
  const question = problem || isFound ? undefined : nextQuestion(game);
  const reply = (given: Reply): void => controls.set({ ...play, game: applyReply(game, given) });

  let headline = questionText(game, write);
  let detail = showsLine(play) ? `${candidatesText(candidates(game))}.` : "";
  if (game.turns.length === 0) detail = reverseOpening(game.rules, write);
  if (problem) [headline, detail] = ["That cannot be.", contradictionText(game, write)];
  if (isFound) [headline, detail] = [foundText(game, write), ""];

  return (
    <div class="play">
      <h2 class="title">
        <b>Reverse</b> {write.range(game.rules)}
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
                <Icon name={answer} /> {LABELS[answer]}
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
