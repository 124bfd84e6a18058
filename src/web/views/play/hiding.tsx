import type { JSX } from "preact";
import { firstPlayerText, NOT_SHOWN } from "../../../core/modes/words/round.js";
import { Message } from "../../parts/message.js";
import { NumberForm } from "../../parts/number-form.js";
import type { Page } from "../../parts/page.js";
import type { GuessingPlay } from "../../state/play.js";
import { write } from "../../state/write.js";

/** The first of two players types the number. */
export function HidingView({
  state,
  act,
  play,
}: Page & { readonly play: GuessingPlay }): JSX.Element {
  const { rules } = play.setup;
  return (
    <div class="play">
      <h2 class="title">
        <b>Two players</b>
      </h2>
      <Message headline={firstPlayerText(rules, write)} look="sentence" notes={[NOT_SHOWN]} />
      <NumberForm
        state={state}
        act={act}
        label="Secret number"
        action="Hide it"
        range={rules}
        write={write}
        isHidden
      />
    </div>
  );
}
