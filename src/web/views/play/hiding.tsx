import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { parseGuess } from "../../../core/numbers/read.js";
import { Message } from "../../parts/message.js";
import { NumberForm } from "../../parts/number-form.js";
import { newRound } from "../../state/play.js";
import type { GuessingProps } from "./guessing.js";

/** The first of two players types the number. */
export function HidingView({ play, controls }: GuessingProps): JSX.Element {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  const { rules } = play.setup;

  const submit = (): void => {
    const number = parseGuess(text, rules);
    if (number.ok) controls.set({ ...play, round: newRound(play.setup, number.value) });
    else setRefusal(number.message);
  };
  return (
    <div class="play">
      <h2 class="title">
        <b>Two players</b>
      </h2>
      <div class="board">
        <Message
          headline={`Player 1, type a number from ${rules.min} to ${rules.max}.`}
          look="sentence"
        >
          {refusal ? <p class="refusal">{refusal}</p> : <p>It will not be shown.</p>}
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
