// A class's games side by side.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type ClassRound, emptyRound, roundsOf } from "../../../core/compare/rounds.js";
import { standings } from "../../../core/compare/standings.js";
import { numberText, pupilGameName, roundName } from "../../../core/compare/words.js";
import type { ViewProps } from "../../components/view-props.js";
import { format } from "../../state/format.js";
import { show } from "../../state/navigation.js";
import { recordReveal } from "../../storage/tries.js";
import { EndingView } from "../ending/ending.js";
import { Cards } from "./cards.js";
import { EntryBox } from "./entry-box.js";
import { NewsBar } from "./news-bar.js";
import { Plots } from "./plots.js";
import { RoundPicker } from "./round-picker.js";
import { UnreadLines } from "./unread-lines.js";

export function CompareView({
  game,
  ...props
}: ViewProps & { readonly game?: number }): JSX.Element | null {
  const { list, round: link, order, showsNames = false } = props.state.comparison;
  const rounds = useMemo(() => roundsOf(list.games), [list.games]);
  const empty = useMemo(() => emptyRound(link), [link]);
  const shown: ClassRound | undefined = rounds.find(({ key }) => key === empty?.key) ?? empty;
  const games = useMemo(() => {
    if (shown?.start && shown.games.some(({ round }) => round)) recordReveal(shown.start);
    return shown ? standings(shown, order) : [];
  }, [shown, order]);
  if (!shown) return null;

  const opened = games.find(({ number }) => number === game);
  if (opened?.round) {
    return (
      <div class="page">
        <h2 tabIndex={-1} data-focus translate={opened.number === 0}>
          {pupilGameName(opened, showsNames)}
        </h2>
        <EndingView {...props} round={opened.round} whose="theirs">
          <button
            type="button"
            class="primary"
            onClick={() => props.dispatch(show({ name: "compare" }))}
          >
            Back to all games
          </button>
        </EndingView>
      </div>
    );
  }
  const revealed = games.some(({ number }) => number === 0) && shown.start;
  return (
    <div class="compare">
      <div class="compare-form">
        {/* On a touch screen, focusing the box would open the keyboard. */}
        <h2 tabIndex={-1} data-focus={matchMedia("(pointer: coarse)").matches || undefined}>
          Compare
        </h2>
        <RoundPicker {...props} shown={shown} />
        <EntryBox {...props} />
        <UnreadLines {...props} canRead={shown.start !== undefined} />
      </div>
      <div class="compare-class">
        <Plots dispatch={props.dispatch} rounds={rounds} shown={shown} />
        {games.length > 0 && (
          <h3 id="round">
            {roundName(shown.link, shown.terms, format)}. {revealed && numberText(revealed, format)}
          </h3>
        )}
        {games.length > 0 && <Cards {...props} games={games} />}
      </div>
      <NewsBar {...props} />
    </div>
  );
}
