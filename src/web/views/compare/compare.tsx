// The teacher's screen: the class's word, and its games as two plots.

import type { JSX } from "preact";
import type { ViewProps } from "../../components/view-props.js";
import { editComparison } from "../../state/class-list.js";
import { format } from "../../state/format.js";
import { show } from "../../state/navigation.js";
import { useClassPlots } from "./class-plots.js";
import { EntryBox } from "./entry-box.js";
import { Invitation } from "./invitation.js";
import { NewsBar } from "./news-bar.js";
import { Plots } from "./plot.js";
import { TapPad } from "./tap-pad.js";

export function CompareView(props: ViewProps): JSX.Element {
  const { state, dispatch } = props;
  const { showsLine = false, isTapping = false } = state.comparison;
  const plots = useClassPlots(state);
  const { word, lesson, others, chosen } = plots;
  const hasGames = lesson.some(({ games }) => games.length > 0);
  return (
    <div class={`compare ${hasGames || isTapping ? "" : "inviting"}`}>
      <div class="compare-form">
        {/* On a touch screen, focusing the box would open the keyboard. */}
        <h2
          class="unseen"
          tabIndex={-1}
          data-focus={matchMedia("(pointer: coarse)").matches || undefined}
        >
          Lead a class
        </h2>
        {isTapping ? (
          <TapPad dispatch={dispatch} round={chosen} />
        ) : (
          <Invitation {...props} word={word} hasGames={hasGames} />
        )}
        <EntryBox {...props} chosen={chosen} />
        <div class="switch">
          <button
            type="button"
            aria-pressed={isTapping}
            onClick={() => dispatch(editComparison({ isTapping: !isTapping }))}
          >
            Count by tapping
          </button>
          <button
            type="button"
            aria-pressed={showsLine}
            onClick={() => dispatch(editComparison({ showsLine: !showsLine }))}
          >
            What is always enough?
          </button>
          <button type="button" onClick={() => dispatch(show({ name: "sheet" }))}>
            Sheet for paper
          </button>
        </div>
        <div class="switch rounds">
          {others.map(({ id, title, games }) => (
            <button
              key={id}
              type="button"
              aria-pressed={id === chosen.id}
              onClick={() => dispatch(editComparison({ chosen: id === chosen.id ? "Before" : id }))}
            >
              {title}: {format.count(games.length, "game")}
            </button>
          ))}
        </div>
      </div>
      <div class="compare-class">
        <Plots {...props} rounds={lesson} chosen={chosen} />
        {others.includes(chosen) && (
          <Plots {...props} key={chosen.id} rounds={[chosen]} chosen={chosen} />
        )}
      </div>
      <NewsBar {...props} plots={plots} />
    </div>
  );
}
