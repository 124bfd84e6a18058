import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ending } from "../core/round/round.js";
import { focusNext, keepFocus } from "./browser/focus.js";
import { Icon } from "./components/icon.js";
import { Notices } from "./components/notices.js";
import type { ViewProps } from "./components/view-props.js";
import { show, visitDaily } from "./state/navigation.js";
import { roundOf } from "./state/play.js";
import { currentPlay, type Transition, type View } from "./state/state.js";
import { ClassGamesView } from "./views/compare/class-games.js";
import { CompareView } from "./views/compare/compare.js";
import { HandedInView } from "./views/compare/handed-in.js";
import { JoinView } from "./views/compare/join.js";
import { SheetView } from "./views/compare/sheet.js";
import { GamesView } from "./views/games/games.js";
import { HideNumberView } from "./views/play/hiding.js";
import { PendingQuestion } from "./views/play/pending-question.js";
import { ReverseView } from "./views/play/reverse.js";
import { RoundView } from "./views/play/round.js";
import { PastView } from "./views/stats/past.js";
import { StatsView } from "./views/stats/stats.js";

export function App({ state, dispatch }: ViewProps): JSX.Element {
  const { view } = state;
  const round = roundOf(currentPlay(state));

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
      onClick={() => dispatch(visit)}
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
            state.isDailyWaiting ? "Today's puzzle is waiting" : undefined,
          )}
          {tab(
            "Games",
            ["games", "join", "compare", "class-games", "sheet"],
            show({ name: "games" }),
          )}
          {tab("Stats", ["stats", "past"], show({ name: "stats" }))}
        </nav>
      </header>
      <main>
        <Notices state={state} dispatch={dispatch} />
        <Screen state={state} dispatch={dispatch} />
        <PendingQuestion state={state} dispatch={dispatch} />
      </main>
    </div>
  );
}

function Screen(props: ViewProps): JSX.Element {
  const { view } = props.state;
  if (view.name === "games") return <GamesView {...props} />;
  if (view.name === "stats") return <StatsView {...props} />;
  if (view.name === "join") return <JoinView {...props} />;
  if (view.name === "compare") return <CompareView {...props} />;
  if (view.name === "class-games") return <ClassGamesView {...props} game={view.game} />;
  if (view.name === "sheet") return <SheetView {...props} />;
  if (view.name === "handed-in")
    return <HandedInView {...props} game={view.game} isShown={view.isShown} />;
  if (view.name === "past") return <PastView {...props} id={view.id} />;
  const play = currentPlay(props.state);
  if (play.kind === "reverse") return <ReverseView {...props} play={play} />;
  if (!play.round) return <HideNumberView {...props} play={play} />;
  return <RoundView key={play.round.id} {...props} play={play} round={play.round} />;
}
