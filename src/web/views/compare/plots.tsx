// The plots of rounds with the same rules, one above the other. The teacher can tap games in.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassRound } from "../../../core/compare/rounds.js";
import { columnsFor, dotPlot } from "../../../core/compare/standings.js";
import { roundName } from "../../../core/compare/words.js";
import { termsKey } from "../../../core/round/link.js";
import { addGames } from "../../state/class-list.js";
import { editComparison } from "../../state/comparing.js";
import { format } from "../../state/format.js";
import type { Dispatch } from "../../store.js";
import { Plot } from "./plot.js";

interface Props {
  readonly dispatch: Dispatch;
  readonly rounds: readonly ClassRound[];
  readonly shown: ClassRound;
}

/** A projector has room for this many plots beside that of the round on the screen. */
const MAX_OTHER_PLOTS = 2;
/** How many columns follow the worst case while tapping, and how many "More columns" adds. */
const MORE_COLUMNS = 5;

export function Plots({ dispatch, rounds, shown }: Props): JSX.Element {
  // While the teacher is tapping, the number of columns is frozen so that they do not move.
  const [extraColumns, setExtraColumns] = useState<number>();
  const isTapping = extraColumns !== undefined;
  const largest = rounds
    .filter((round) => round !== shown && termsKey(round.terms) === termsKey(shown.terms))
    .sort((a, b) => b.games.length - a.games.length)
    .slice(0, MAX_OTHER_PLOTS);
  const stacked = rounds.filter((round) => round === shown || largest.includes(round));
  if (isTapping && !stacked.includes(shown)) stacked.push(shown);
  const { worstCase } = dotPlot(shown);
  const plots = stacked.map(dotPlot);
  const fitted = columnsFor(
    plots.flatMap(({ lengths }) => lengths),
    worstCase,
  );
  const columns = isTapping ? { min: 1, max: worstCase + extraColumns } : fitted;
  const hasNotFound = isTapping || plots.some(({ notFound }) => notFound > 0);
  const tap = (length: number): void =>
    dispatch(addGames([{ name: "", link: shown.link, length }]));
  const button = (round: ClassRound): JSX.Element => (
    <button
      key={round.key}
      type="button"
      aria-pressed={round === shown}
      onClick={() => dispatch(editComparison({ round: round.link }))}
    >
      {roundName(round.link, round.terms, format)}
      {!stacked.includes(round) && ` (${format.count(round.games.length, "game")})`}
    </button>
  );
  return (
    <>
      {stacked.length > 0 && (
        <div class="plots card" style={{ "--plots": stacked.length }}>
          {stacked.map((round) => (
            <Plot
              key={round.key}
              plot={dotPlot(round)}
              all={plots}
              columns={columns}
              hasNotFound={hasNotFound}
              onTap={isTapping && round === shown ? tap : undefined}
            >
              {button(round)}
            </Plot>
          ))}
        </div>
      )}
      {isTapping && <p class="aside">For each pupil, tap how many guesses they took.</p>}
      <div class="switch rounds">
        <button
          type="button"
          onClick={() =>
            setExtraColumns(isTapping ? undefined : Math.max(MORE_COLUMNS, fitted.max - worstCase))
          }
        >
          {isTapping ? "Stop tapping" : "Count by tapping"}
        </button>
        {isTapping && (
          <button type="button" onClick={() => setExtraColumns(extraColumns + MORE_COLUMNS)}>
            More columns
          </button>
        )}
        {rounds.filter((round) => !stacked.includes(round)).map(button)}
      </div>
    </>
  );
}
