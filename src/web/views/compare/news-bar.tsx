// What the last change did, with Undo and Clear. It stays in view, however long the page is.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirmation } from "../../components/confirmation.js";
import type { ViewProps } from "../../components/view-props.js";
import { clearGames, undo } from "../../state/class-list.js";
import type { ClassPlots } from "./class-plots.js";
import { newsText } from "./words.js";

interface Props extends ViewProps {
  readonly plots: ClassPlots;
  readonly children?: ComponentChildren;
}

export function NewsBar({ state, dispatch, plots, children }: Props): JSX.Element {
  const { games, typed, news, earlier = [], showsNames = false } = state.comparison;
  const [isClearing, setIsClearing] = useState(false);
  return (
    <div class="news actions within-reach">
      {children}
      <p role="status">{news && newsText(news, showsNames, plots)}</p>
      <button type="button" disabled={earlier.length === 0} onClick={() => dispatch(undo)}>
        Undo
      </button>
      <button
        type="button"
        disabled={games.length === 0 && !typed}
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
            if (isSure) dispatch(clearGames);
          }}
        />
      )}
    </div>
  );
}
