// The games of one plot as cards, or one of them as its picture.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { standings } from "../../../core/compare/standings.js";
import { numberText, pupilGameName } from "../../../core/compare/words.js";
import type { ViewProps } from "../../components/view-props.js";
import { format } from "../../state/format.js";
import { show } from "../../state/navigation.js";
import { recordReveal } from "../../storage/tries.js";
import { EndingView } from "../ending/ending.js";
import { Cards } from "./cards.js";
import { useClassPlots } from "./class-plots.js";
import { NewsBar } from "./news-bar.js";

export function ClassGamesView({
  game,
  ...props
}: ViewProps & { readonly game?: number }): JSX.Element {
  const { order, showsNames = false } = props.state.comparison;
  const plots = useClassPlots(props.state);
  const { chosen } = plots;
  const games = useMemo(() => {
    if (chosen.start && chosen.games.some(({ id }) => id)) recordReveal(chosen.start);
    return standings(chosen, order);
  }, [chosen, order]);
  const opened = games.find(({ number }) => number === game);
  const back = (label: string, name: "compare" | "class-games"): JSX.Element => (
    <button type="button" class="primary" onClick={() => props.dispatch(show({ name }))}>
      {label}
    </button>
  );
  if (opened?.round) {
    return (
      <div class="play ended pupil-game">
        <h2 tabIndex={-1} data-focus translate={opened.number === 0}>
          {pupilGameName(opened, showsNames)}
        </h2>
        <EndingView {...props} round={opened.round} whose="theirs">
          {back("Back to all games", "class-games")}
        </EndingView>
      </div>
    );
  }
  const revealed = games.some(({ number }) => number === 0) && chosen.start;
  return (
    <div class="class-games">
      <h2 tabIndex={-1} data-focus>
        {chosen.title}. {revealed && numberText(revealed, format)}
      </h2>
      <Cards {...props} games={games} />
      <NewsBar {...props} plots={plots}>
        {back("Back to the plots", "compare")}
      </NewsBar>
    </div>
  );
}
