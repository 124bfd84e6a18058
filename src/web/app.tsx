import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { focusNext, useKeptFocus } from "./focus.js";
import { DAILY_LINK, STANDARD_LINK } from "./link.js";
import { Icon } from "./parts/icon.js";
import { usePlay } from "./use-play.js";
import { GamesView } from "./views/games.js";
import { GuessingView } from "./views/guessing.js";
import { ReverseView } from "./views/reverse.js";
import { StatsView } from "./views/stats.js";

type View = "play" | "games" | "stats";

export function App(): JSX.Element {
  // A new object for every visit, so that even a visit to the same view moves the focus.
  const [visit, setVisit] = useState<{ view: View }>({ view: "play" });
  const [notices, setNotices] = useState<readonly string[]>([]);
  const notify = (message: string): void =>
    setNotices((shown) => (shown.includes(message) ? shown : [...shown, message]));
  const table = usePlay(notify, () => setVisit({ view: "play" }));
  const { play } = table;
  const { view } = visit;

  useKeptFocus();
  useLayoutEffect(() => {
    scrollTo(0, 0);
    focusNext();
  }, [visit]);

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
            inDaily ? table.start(STANDARD_LINK) : setVisit({ view: "play" }),
          )}
          {tab("Daily", inDaily, () => table.start(DAILY_LINK))}
          {tab("Games", view === "games", () => setVisit({ view: "games" }))}
          {tab("Stats", view === "stats", () => setVisit({ view: "stats" }))}
        </nav>
      </header>
      <main>
        <div aria-live="assertive">
          {notices.length > 0 && (
            <div class="notice">
              <p>{notices.join(" ")}</p>
              <button type="button" onClick={() => setNotices([])}>
                Dismiss
              </button>
            </div>
          )}
        </div>
        {view === "games" && <GamesView current={play.link} onStart={table.replace} />}
        {view === "stats" && <StatsView />}
        {view === "play" && play.kind === "guessing" && <GuessingView play={play} table={table} />}
        {view === "play" && play.kind === "reverse" && <ReverseView play={play} table={table} />}
      </main>
    </>
  );
}
