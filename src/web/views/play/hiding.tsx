import type { JSX } from "preact";
import { firstPlayerText, NOT_SHOWN, stepNote } from "../../../core/round/words.js";
import { Message } from "../../components/message.js";
import { Note } from "../../components/note.js";
import { NumberForm } from "../../components/number-form.js";
import { Stage } from "../../components/stage.js";
import type { ViewProps } from "../../components/view-props.js";
import { formatterFor } from "../../state/format.js";
import type { GuessingPlay } from "../../state/play.js";

/** The first of two players types the number. */
export function HideNumberView({
  state,
  dispatch,
  play,
}: ViewProps & { readonly play: GuessingPlay }): JSX.Element {
  const { rules, step } = play.setup;
  return (
    <div class="play">
      <Stage>
        <h2 class="title">
          <b>Two players</b>
        </h2>
        <Message
          headline={firstPlayerText(rules, formatterFor(play.setup))}
          className="sentence"
          notes={[step && stepNote(step), NOT_SHOWN]}
        />
        <Note refusal={state.field.refusal} format={formatterFor(play.setup)} isSecret />
      </Stage>
      <div class="dock">
        <NumberForm
          state={state}
          dispatch={dispatch}
          label="Secret number"
          action="Hide it"
          range={rules}
          step={step}
          isHidden
        />
      </div>
    </div>
  );
}
