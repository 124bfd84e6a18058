import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { firstPlayerText, NOT_SHOWN } from "../../../core/modes/words/round.js";
import { readNumber } from "../../../core/numbers/read.js";
import { refusalText } from "../../../core/numbers/words.js";
import { Message } from "../../parts/message.js";
import { NumberForm } from "../../parts/number-form.js";
import { write } from "../../parts/write.js";
import { type GuessingPlay, newRound } from "../../state/play.js";
import type { Controls } from "../../state/use-play.js";

export interface GuessingProps {
  readonly play: GuessingPlay;
  readonly controls: Controls;
}

/** The first of two players types the number. */
export function HidingView({ play, controls }: GuessingProps): JSX.Element {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  const { rules } = play.setup;

  const submit = (): void => {
    const number = readNumber(text, rules);
    if (number.ok)
      controls.set({
        ...play,
        round: newRound(play.setup, { kind: "two-player", number: number.value }),
      });
    else setRefusal(refusalText(number, write));
  };
  return (
    <div class="play">
      <h2 class="title">
        <b>Two players</b>
      </h2>
      <div class="board">
        <Message headline={firstPlayerText(rules, write)} look="sentence">
          {refusal ? <p class="refusal">{refusal}</p> : <p>{NOT_SHOWN}</p>}
        </Message>
        <NumberForm
          label="Secret number"
          action="Hide it"
          range={rules}
          text={text}
          isRefused={refusal !== undefined}
          isHidden
          form={form}
          onText={setText}
          onSubmit={submit}
        />
      </div>
    </div>
  );
}
