// The lines that could not be read. A line may name a pupil, so it shows only while it is mended.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { emptyRound } from "../../../core/compare/rounds.js";
import { unreadText } from "../../../core/compare/words.js";
import { pageAddress } from "../../browser/address.js";
import { onEnter } from "../../browser/focus.js";
import type { ViewProps } from "../../components/view-props.js";
import { dismissLines, enter, mend } from "../../state/class-list.js";
import { format } from "../../state/format.js";

const MAX_LISTED = 100;

export function UnreadLines({
  state,
  dispatch,
  canRead,
}: ViewProps & { readonly canRead: boolean }): JSX.Element {
  const { list, showsNames = false } = state.comparison;
  const [edit, setEdit] = useState<{ id: string; text: string }>();
  const waiting = list.unread.filter(({ problem }) => problem.cause === "no-round");
  const readWaiting = enter(waiting.map(({ text }) => text).join("\n"), {
    isPasted: true,
    address: pageAddress(),
  });
  return (
    <>
      {canRead && waiting.length > 0 && (
        <button type="button" class="primary" onClick={() => dispatch(readWaiting)}>
          Read {format.count(waiting.length, "line")} for this round
        </button>
      )}
      <ul class="unread">
        {list.unread.slice(0, MAX_LISTED).map((line) => {
          const text = edit?.id === line.id ? edit.text : undefined;
          const onMend = (): void => {
            setEdit(text === undefined ? line : undefined);
            if (text !== undefined) dispatch(mend(line, text, pageAddress()));
          };
          return (
            <li key={line.id}>
              <p class="refusal">
                {unreadText(line, showsNames, format.on(emptyRound(line.link)?.terms.step))}
              </p>
              {text !== undefined && (
                <input
                  ref={focusField}
                  aria-label="The line to mend"
                  autocomplete="off"
                  value={text}
                  onInput={({ currentTarget }) =>
                    setEdit({ id: line.id, text: currentTarget.value })
                  }
                  onKeyDown={onEnter(onMend)}
                />
              )}
              <button type="button" onClick={onMend}>
                {text === undefined ? "Mend (shows the line)" : "Read it again"}
              </button>
              <button type="button" onClick={() => dispatch(dismissLines([line]))}>
                Dismiss
              </button>
            </li>
          );
        })}
      </ul>
      {list.unread.length > 1 && (
        <button type="button" onClick={() => dispatch(dismissLines(list.unread))}>
          Dismiss all {format.count(list.unread.length)}
        </button>
      )}
    </>
  );
}

function focusField(field: HTMLInputElement | null): void {
  field?.focus();
}
