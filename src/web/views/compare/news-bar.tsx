// What the last change did, with Undo and Clear. It stays in view, however long the page is.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirmation } from "../../components/confirmation.js";
import type { ViewProps } from "../../components/view-props.js";
import { addGames, clearList, undo } from "../../state/class-list.js";
import { format } from "../../state/format.js";
import { newsText } from "./words.js";

export function NewsBar({ state, dispatch }: ViewProps): JSX.Element {
  const { list, news, earlier = [], showsNames = false } = state.comparison;
  const [isClearing, setIsClearing] = useState(false);
  const doubtful = news?.kind === "added" ? news.doubtful : [];
  return (
    <div class="actions within-reach news">
      <p role="status">{news && newsText(news, showsNames)}</p>
      {doubtful.length > 0 && (
        <button type="button" onClick={() => dispatch(addGames(doubtful))}>
          Add {format.count(doubtful.length, "game")} anyway
        </button>
      )}
      <button type="button" disabled={earlier.length === 0} onClick={() => dispatch(undo)}>
        Undo
      </button>
      <button
        type="button"
        disabled={list.games.length + list.unread.length + list.seen.length === 0}
        onClick={() => setIsClearing(true)}
      >
        Clear
      </button>
      {isClearing && (
        <Confirmation
          question="Clear the games of every round?"
          detail="They are kept nowhere else on this page, and this cannot be undone."
          yes="Yes, clear"
          no="Cancel"
          onAnswer={(isSure) => {
            setIsClearing(false);
            if (isSure) dispatch(clearList);
          }}
        />
      )}
    </div>
  );
}
