// The box for pasted or typed games, with its errors. The text names pupils and may be projected,
// so a paste folds the box away, and a small empty box takes further pastes.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import {
  type Collection,
  type CollectionProblem,
  MAX_PASTE_LENGTH,
  type WrongLine,
} from "../../../core/compare/compare.js";
import { leftOutText, TOO_MUCH, wrongLineText } from "../../../core/compare/words.js";
import type { Checked } from "../../../core/game/checked.js";
import { Confirmation } from "../../components/confirmation.js";
import { editComparison } from "../../state/comparing.js";
import { format } from "../../state/format.js";
import type { Comparison } from "../../state/state.js";
import type { Dispatch } from "../../store.js";
import { selectInBox, TextBox } from "./text-box.js";

interface Props {
  readonly comparison: Comparison;
  readonly read: Checked<Collection, CollectionProblem>;
  readonly dispatch: Dispatch;
}

const MAX_LISTED = 100;

export function PasteBox({ comparison, read, dispatch }: Props): JSX.Element {
  const { text, tapped = {}, showsNames = false } = comparison;
  const [isOpen, setIsOpen] = useState(false);
  const [isRefused, setIsRefused] = useState(false);
  const [isClearing, setIsClearing] = useState(false);
  // Changing the key replaces the textarea, so that Ctrl+Z cannot bring the names back.
  const [boxKey, setBoxKey] = useState(0);
  useLayoutEffect(() => setIsOpen(false), [showsNames]);
  const isFolded = text !== "" && !isOpen && !showsNames;
  const wrong = read.ok ? read.value.wrong : [];
  const step = read.ok ? read.value.rounds[0]?.round.step : undefined;

  const onText = (inBox: string, isPasted: boolean): void => {
    if (isFolded && !isPasted && !inBox.includes("\n")) return;
    const whole = isFolded ? `${text.trimEnd()}\n${inBox}` : inBox;
    const isTooLong = whole.length > MAX_PASTE_LENGTH;
    setIsRefused(isTooLong);
    setIsOpen(!isFolded && !isPasted);
    if (isFolded || isPasted || isTooLong) setBoxKey(boxKey + 1);
    if (!isTooLong) dispatch(editComparison({ text: whole }));
  };
  const clear = (isSure: boolean): void => {
    setIsClearing(false);
    if (!isSure) return;
    setBoxKey(boxKey + 1);
    dispatch(
      editComparison({ text: "", tapped: undefined, showsNames: false, countsSecondTries: false }),
    );
  };
  const listed = (line: WrongLine): JSX.Element => {
    const message = wrongLineText(line, showsNames, format.on(step));
    if (isFolded) return <p class="refusal">{message}</p>;
    return (
      <button type="button" class="refusal" onClick={() => selectInBox(line)}>
        {message}
      </button>
    );
  };
  return (
    <>
      <label for="games">
        Paste {isFolded && "more "}handed-in links, or type one game a line, like this: Ann: 50 25
        30
      </label>
      <TextBox
        key={`${boxKey} ${isFolded}`}
        text={isFolded ? "" : text}
        isSmall={isFolded}
        isWrong={!isFolded && wrong.length > 0}
        onText={onText}
      />
      {text && !showsNames && (
        <button type="button" onClick={() => setIsOpen(isFolded)}>
          {isFolded ? "Open the box (names will show)" : "Fold the box away"}
        </button>
      )}
      <div id="left-out" role="status">
        {(isRefused || (!read.ok && read.cause === "too-many")) && (
          <p class="refusal">{TOO_MUCH}</p>
        )}
        {read.ok && <p class="aside">{leftOutText(read.value, format)}</p>}
      </div>
      <ul id="wrong" class="wrong-lines" tabIndex={wrong.length > 0 ? 0 : undefined}>
        {wrong.slice(0, MAX_LISTED).map((line, index) => (
          <li key={index}>{listed(line)}</li>
        ))}
        {wrong.length > MAX_LISTED && <li>And {format.count(wrong.length - MAX_LISTED)} more.</li>}
      </ul>
      {(text || Object.keys(tapped).length > 0) && (
        <button type="button" onClick={() => setIsClearing(true)}>
          Clear
        </button>
      )}
      {isClearing && (
        <Confirmation
          question="Clear these games?"
          detail="They are kept nowhere else on this page."
          yes="Yes, clear"
          no="Cancel"
          onAnswer={clear}
        />
      )}
    </>
  );
}
