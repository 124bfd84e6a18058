// A pupil's way into a class, where there is no QR code to scan.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_LINE_LENGTH } from "../../../core/text/typed.js";
import { onEnter } from "../../browser/focus.js";
import type { ViewProps } from "../../components/view-props.js";
import { withField } from "../../state/draft.js";
import { classSetup, isStandard, joinClass } from "../../state/lesson.js";
import { STANDARD_LINK } from "../../state/link.js";
import { today } from "../../store.js";
import { setupText } from "../games/words.js";

export function JoinView({ state, dispatch }: ViewProps): JSX.Element {
  const [word, setWord] = useState("");
  // Games may still hold whatever the pupil last played, so it is used only if they say so.
  const [usesOwn, setUsesOwn] = useState(false);
  const own = classSetup(withField(state.draft, "no-save", undefined));
  const join = (round = 1): void => {
    if (word.trim()) dispatch(joinClass(usesOwn ? own : STANDARD_LINK, word, round));
  };
  return (
    <form class="page join" onKeyDown={onEnter(() => join())}>
      <h2>Join a class</h2>
      <label class="field">
        The word on your teacher's screen
        <input
          data-focus
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          maxLength={MAX_LINE_LENGTH}
          value={word}
          onInput={({ currentTarget }) => setWord(currentTarget.value)}
        />
      </label>
      {!isStandard(own) && (
        <label class="check">
          <input type="checkbox" checked={usesOwn} onChange={() => setUsesOwn(!usesOwn)} />
          <span>
            Play the game that I set up, as my teacher asked{" "}
            <small>{setupText(own, today())}</small>
          </span>
        </label>
      )}
      <button type="button" class="primary" disabled={!word.trim()} onClick={() => join()}>
        Join
      </button>
      <button type="button" disabled={!word.trim()} onClick={() => join(2)}>
        My class is on round 2
      </button>
    </form>
  );
}
