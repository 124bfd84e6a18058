import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { focusNext, useKeptFocus } from "./parts/focus.js";
import { Icon } from "./parts/icon.js";
import { usePlay } from "./state/use-play.js";
import { reportTroubleTo } from "./storage/storage.js";
import { GamesView } from "./views/games/games.js";
import { GuessingView } from "./views/play/guessing.js";
import { ReverseView } from "./views/play/reverse.js";
import { StatsView } from "./views/stats/stats.js";

type View = "play" | "games" | "stats";

export function App(): JSX.Element {
  // A new object for every visit, so that even a visit to the same view moves the focus.
  const [visit, setVisit] = useState<{ view: View; linkProblem?: string }>({ view: "play" });
  const [troubles, setTroubles] = useState<readonly string[]>([]);
  reportTroubleTo((trouble) => setTroubles((shown) => [...shown, trouble]));
  const controls = usePlay((linkProblem) => setVisit({ view: "play", linkProblem }));
  const { play } = controls;
  const notices = visit.linkProblem ? [visit.linkProblem, ...troubles] : troubles;
  const { view } = visit;

  useKeptFocus();
  useLayoutEffect(() => {
    scrollTo(0, 0);
    focusNext();
  }, [visit]);

  const dismiss = (): void => {
    setTroubles([]);
    setVisit({ view });
  };
  const inDaily = view === "play" && play.link.mode === "daily";
  const tab = (name: string, isCurrent: boolean, onClick: () => void): JSX.Element => (
    <button type="button" aria-current={isCurrent ? "page" : undefined} onClick={onClick}>
      {name}
    </button>
  );

  return (
    <>
      <header>
        <h1>
          <Icon name="logo" />
          <span>Guess My Number</span>
        </h1>
        <nav aria-label="Main">
          {tab("Play", view === "play" && !inDaily, () =>
            inDaily ? controls.returnFromDaily() : setVisit({ view: "play" }),
          )}
          {tab("Daily", inDaily, controls.visitDaily)}
          {tab("Games", view === "games", () => setVisit({ view: "games" }))}
          {tab("Stats", view === "stats", () => setVisit({ view: "stats" }))}
        </nav>
      </header>
      <main>
        <div aria-live="assertive">
          {notices.length > 0 && (
            <div class="notice">
              <p>{notices.join(" ")}</p>
              <button type="button" onClick={dismiss}>
                Dismiss
              </button>
            </div>
          )}
        </div>
        {view === "games" && <GamesView current={play.link} onStart={controls.start} />}
        {view === "stats" && <StatsView onClear={controls.forget} />}
        {view === "play" && play.kind === "guessing" && (
          <GuessingView play={play} controls={controls} />
        )}
        {view === "play" && play.kind === "reverse" && (
          <ReverseView play={play} controls={controls} />
        )}
      </main>
    </>
  );
}
