import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ending } from "../core/round/round.js";
import { focusNext, keepFocus } from "./browser/focus.js";
import { Icon } from "./parts/icon.js";
import { Notices } from "./parts/notices.js";
import type { Page } from "./parts/page.js";
import { show, visitDaily } from "./state/navigation.js";
import { roundOf } from "./state/play.js";
import { current, type Transition, type View } from "./state/state.js";
import { CompareView } from "./views/compare/compare.js";
import { HandedInView } from "./views/compare/handed-in.js";
import { GamesView } from "./views/games/games.js";
import { HidingView } from "./views/play/hiding.js";
import { PendingQuestion } from "./views/play/pending-question.js";
import { ReverseView } from "./views/play/reverse.js";
import { RoundView } from "./views/play/round.js";
import { PastView } from "./views/stats/past.js";
import { StatsView } from "./views/stats/stats.js";

export function App({ state, act }: Page): JSX.Element {
  const { view } = state;
  const round = roundOf(current(state));

  // The focus moves only when the view changes or a round ends, so that typing is not disturbed.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    focusNext();
  }, [view, round && ending(round)]);
  useLayoutEffect(keepFocus);

  const tab = (
    label: string,
    names: readonly View["name"][],
    visit: Transition,
    news?: string,
  ): JSX.Element => (
    <button
      type="button"
      class={news && "waiting"}
      title={news}
      aria-current={names.includes(view.name) ? "page" : undefined}
      onClick={() => act(visit)}
    >
      {label}
    </button>
  );
  const isPlaying = (view.name === "play" || view.name === "daily") && !(round && ending(round));
  return (
    <div class={isPlaying ? "frame" : undefined}>
      <header>
        <h1>
          <Icon name="logo" />
          <span>Guess My Number</span>
        </h1>
        <nav aria-label="Main">
          {tab("Play", ["play"], show({ name: "play" }))}
          {tab(
            "Daily",
            ["daily"],
            visitDaily,
            state.dailyWaits ? "Today's puzzle is waiting" : undefined,
          )}
          {tab("Games", ["games", "compare"], show({ name: "games" }))}
          {tab("Stats", ["stats", "past"], show({ name: "stats" }))}
        </nav>
      </header>
      <main>
        <Notices state={state} act={act} />
        <Screen state={state} act={act} />
        <PendingQuestion state={state} act={act} />
      </main>
    </div>
  );
}

function Screen(page: Page): JSX.Element {
  const { view } = page.state;
  if (view.name === "games") return <GamesView {...page} />;
  if (view.name === "stats") return <StatsView {...page} />;
  if (view.name === "compare") return <CompareView {...page} game={view.game} />;
  if (view.name === "handed-in") return <HandedInView {...page} isShown={view.isShown} />;
  if (view.name === "past") return <PastView {...page} id={view.id} />;
  const play = current(page.state);
  if (play.kind === "reverse") return <ReverseView {...page} play={play} />;
  if (!play.round) return <HidingView {...page} play={play} />;
  return <RoundView key={play.round.id} {...page} play={play} round={play.round} />;
}
