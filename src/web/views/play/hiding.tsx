import type { JSX } from "preact";
import { firstPlayerText, NOT_SHOWN, stepNote } from "../../../core/round/words.js";
import { Message } from "../../parts/message.js";
import { Note } from "../../parts/note.js";
import { NumberForm } from "../../parts/number-form.js";
import type { Page } from "../../parts/page.js";
import { Stage } from "../../parts/stage.js";
import type { GuessingPlay } from "../../state/play.js";
import { writerFor } from "../../state/write.js";

/** The first of two players types the number. */
export function HidingView({
  state,
  act,
  play,
}: Page & { readonly play: GuessingPlay }): JSX.Element {
  const { rules, step } = play.setup;
  return (
    <div class="play">
      <Stage>
        <h2 class="title">
          <b>Two players</b>
        </h2>
        <Message
          headline={firstPlayerText(rules, writerFor(play.setup))}
          look="sentence"
          notes={[step && stepNote(step), NOT_SHOWN]}
        />
        <Note refusal={state.field.refusal} write={writerFor(play.setup)} isDiscreet />
      </Stage>
      <div class="dock">
        <NumberForm
          state={state}
          act={act}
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
