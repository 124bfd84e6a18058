// A class's games side by side.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ClassRound, Entrant } from "../../../core/compare/compare.js";
import { collect } from "../../../core/compare/compare.js";
import { dotPlot, standings } from "../../../core/compare/standings.js";
import { entrantName, numberText, roundName } from "../../../core/compare/words.js";
import type { Page } from "../../parts/page.js";
import { editComparison } from "../../state/comparing.js";
import { show } from "../../state/navigation.js";
import { write, writerFor } from "../../state/write.js";
import type { Act } from "../../store.js";
import { Details } from "../ending/details.js";
import { Cards } from "./cards.js";
import { PasteBox } from "./paste-box.js";
import { Plot } from "./plot.js";
import { TypedRound } from "./typed-round.js";

export function CompareView({ state, act, game }: Page & { readonly game?: number }): JSX.Element {
  const { comparison } = state;
  const { text, typedRound, order, showsNames = false } = comparison;
  const read = useMemo(() => collect(text, typedRound), [text, typedRound]);
  const collection = read.ok ? read.value : undefined;
  const rounds = collection?.rounds ?? [];
  const shown = rounds.find(({ key }) => key === comparison.shown) ?? rounds[0];
  // Until there is a game, the class may still be playing, and perfect play would give the number away.
  const games = useMemo(
    () => (shown?.entrants.length ? standings(shown, order) : []),
    [shown, order],
  );

  const opened = games.find(({ number }) => number === game);
  if (opened) return <Opened entrant={opened} showsNames={showsNames} act={act} />;
  return (
    <div class="compare">
      <div class="compare-form">
        <h2>Compare</h2>
        <PasteBox comparison={comparison} read={read} act={act} />
        {!collection?.hasLinks && <TypedRound state={state} act={act} />}
      </div>
      <div class="compare-class">
        {shown && (
          <h3 id="round">
            {roundName(shown.link, shown.round, write)}.{" "}
            {games.length > 0 && numberText(shown.round, write)}
          </h3>
        )}
        <OtherRounds rounds={rounds.filter((other) => other !== shown)} act={act} />
        {shown && games.length > 0 ? (
          <>
            <Plot plot={dotPlot(shown)} />
            <Cards games={games} comparison={comparison} act={act} />
          </>
        ) : (
          <p class="aside">The class's picture, and the number, will show with the first game.</p>
        )}
      </div>
    </div>
  );
}

function OtherRounds({
  rounds,
  act,
}: {
  readonly rounds: readonly ClassRound[];
  readonly act: Act;
}): JSX.Element | null {
  if (rounds.length === 0) return null;
  return (
    <div class="switch other-rounds">
      {rounds.map(({ key, link, round, entrants }) => (
        <button key={key} type="button" onClick={() => act(editComparison({ shown: key }))}>
          {write.count(entrants.length, "game")} of {roundName(link, round, write)}
        </button>
      ))}
    </div>
  );
}

interface OpenedProps {
  readonly entrant: Entrant;
  readonly showsNames: boolean;
  readonly act: Act;
}

function Opened({ entrant, showsNames, act }: OpenedProps): JSX.Element {
  return (
    <div class="page">
      <h2 tabIndex={-1} data-focus translate={entrant.number === 0}>
        {entrantName(entrant, showsNames)}
      </h2>
      <Details round={entrant.round} write={writerFor(entrant.round)} />
      <div class="actions within-reach">
        <button type="button" class="primary" onClick={() => act(show({ name: "compare" }))}>
          Back to all games
        </button>
      </div>
    </div>
  );
}
