import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Collection, CollectionProblem, WrongLine } from "../../../core/compare/compare.js";
import { LONGEST_PASTE } from "../../../core/compare/compare.js";
import { leftOutText, TOO_MUCH, wrongLineText } from "../../../core/compare/words.js";
import type { Checked } from "../../../core/game/checked.js";
import { Confirmation } from "../../parts/confirmation.js";
import { editComparison } from "../../state/comparing.js";
import type { Comparison } from "../../state/state.js";
import { write } from "../../state/write.js";
import type { Act } from "../../store.js";

interface Props {
  readonly comparison: Comparison;
  readonly read: Checked<Collection, CollectionProblem>;
  readonly act: Act;
}

/** What was typed or pasted, and what could not be read in it. */
export function PasteBox({ comparison, read, act }: Props): JSX.Element {
  const { text, showsNames = false } = comparison;
  const box = useRef<HTMLTextAreaElement>(null);
  const [isEditing, setIsEditing] = useState(false);
  const [isRefused, setIsRefused] = useState(false);
  const [isClearing, setIsClearing] = useState(false);
  const timer = useRef<number | undefined>(undefined);
  const restore = (): void => {
    if (box.current && box.current.value !== text) box.current.value = text;
  };
  useLayoutEffect(restore, [text]);
  const wrong = read.ok ? read.value.wrong : [];
  const round = read.ok ? read.value.rounds[0]?.round : undefined;

  const commit = (typed: string): void => {
    setIsRefused(typed.length > LONGEST_PASTE);
    if (typed.length <= LONGEST_PASTE) act(editComparison({ text: typed }));
    else restore();
  };
  // A phone's keyboard pastes one line at a time, with an event for each. One reading covers them all.
  const onInput = (event: InputEvent & { currentTarget: HTMLTextAreaElement }): void => {
    const { currentTarget, inputType } = event;
    setIsEditing(inputType !== "insertFromPaste");
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => commit(currentTarget.value));
  };
  // Before the browser lays it out, which takes seconds for a few megabytes.
  const onPaste = (event: ClipboardEvent): void => {
    if ((event.clipboardData?.getData("text").length ?? 0) <= LONGEST_PASTE) return;
    event.preventDefault();
    setIsRefused(true);
  };
  const goTo = ({ line, start, text: row }: WrongLine): void => {
    if (!box.current) return;
    setIsEditing(true);
    box.current.focus();
    box.current.setSelectionRange(start, start + row.length);
    box.current.scrollTo(
      0,
      (line - 2) * Number.parseFloat(getComputedStyle(box.current).lineHeight),
    );
  };
  const clear = (isSure: boolean): void => {
    setIsClearing(false);
    if (isSure) act(editComparison({ text: "", showsNames: false }));
  };
  return (
    <>
      <label for="games">
        Paste handed-in links, or type one game a line: a name if you like, then the guesses and
        nothing else
      </label>
      <textarea
        ref={box}
        id="games"
        // It is full of names, and may be on the projector.
        class={text && !showsNames && !isEditing ? "blurred" : ""}
        data-focus
        autocomplete="off"
        spellcheck={false}
        wrap="off"
        aria-invalid={wrong.length > 0}
        aria-describedby="left-out"
        onInput={onInput}
        onPaste={onPaste}
        onClick={() => setIsEditing(true)}
        onKeyDown={({ key }) => key.startsWith("Arrow") && setIsEditing(true)}
        onBlur={() => setIsEditing(false)}
      />
      <div id="left-out" role="status">
        {(isRefused || (!read.ok && read.cause === "too-many")) && (
          <p class="refusal">{TOO_MUCH}</p>
        )}
        {read.ok && <p class="aside">{leftOutText(read.value, write)}</p>}
      </div>
      <ul id="wrong" class="wrong-lines">
        {wrong.map((each, place) => (
          <li key={place}>
            <button type="button" class="refusal" onClick={() => goTo(each)}>
              {wrongLineText(each, showsNames, write.on(round?.step))}
            </button>
          </li>
        ))}
      </ul>
      {text && (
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
