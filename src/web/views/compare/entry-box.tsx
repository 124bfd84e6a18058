// The way in for links and paper games. A chat names pupils, so it never shows in the box.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readLinks } from "../../../core/compare/links.js";
import { MAX_PASTE_LENGTH } from "../../../core/compare/list.js";
import { pageAddress } from "../../browser/address.js";
import { onEnter } from "../../browser/focus.js";
import type { ViewProps } from "../../components/view-props.js";
import { addLinks, addPaperGames, editComparison, refuseTooMuch } from "../../state/class-list.js";
import type { TitledRound } from "./class-plots.js";
import { problemTexts } from "./words.js";

const MAX_ROWS = 5;

export function EntryBox({
  state,
  dispatch,
  chosen,
}: ViewProps & { readonly chosen: TitledRound }): JSX.Element {
  const { typed, news } = state.comparison;
  const [showsNames, setShowsNames] = useState(false);
  const timer = useRef<number | undefined>(undefined);
  /** Returns whether the text was dealt with. If so, `rest` stays in the box. */
  const takeLinks = (text: string, rest: string): boolean => {
    const isTooMuch = text.length > MAX_PASTE_LENGTH;
    const links = isTooMuch ? undefined : readLinks(text, pageAddress());
    if (isTooMuch) dispatch(refuseTooMuch);
    else if (links) dispatch(addLinks(links, rest));
    return isTooMuch || links !== undefined;
  };
  const submit = (): void => {
    if (typed.trim() && !takeLinks(typed, "")) dispatch(addPaperGames(typed, chosen));
  };
  // Links are taken wherever the focus is, so that a chat cannot land in the class's word.
  useLayoutEffect(() => {
    const onPaste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (takeLinks(text, typed)) event.preventDefault();
      else if (!typed && event.target instanceof HTMLTextAreaElement) {
        event.preventDefault();
        dispatch(addPaperGames(text, chosen));
      }
    };
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  });
  // A phone's keyboard fires no paste event, but an event for each line, which the timer merges.
  const onInput = ({ currentTarget: box }: { currentTarget: HTMLTextAreaElement }): void => {
    clearTimeout(timer.current);
    const keep = (): void => dispatch(editComparison({ typed: box.value }));
    if (box.value.length <= typed.length + 1) keep();
    else timer.current = window.setTimeout(() => takeLinks(box.value, typed) || keep());
  };
  return (
    <>
      <label for="games">
        Paste the pupils' links. Or type a game from paper, for <b>{chosen.title}</b>.
      </label>
      <div class="entry">
        <textarea
          id="games"
          data-focus
          rows={Math.min(typed.split("\n").length, MAX_ROWS)}
          placeholder="Name: each guess in turn"
          autocomplete="off"
          spellcheck={false}
          wrap="off"
          value={typed}
          onInput={onInput}
          onKeyDown={onEnter(submit)}
        />
        <button type="button" onClick={submit}>
          Add
        </button>
      </div>
      <ul class="unread refusal">
        {problemTexts(news, showsNames, chosen).map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      {news?.kind === "added" && Boolean(news.unusable?.length) && (
        <button type="button" onClick={() => setShowsNames(!showsNames)}>
          {showsNames ? "Hide names" : "Show whose"}
        </button>
      )}
    </>
  );
}
