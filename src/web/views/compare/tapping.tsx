// The dot plot, which a teacher can also fill by tapping a column for each pupil.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PupilGame } from "../../../core/compare/compare.js";
import { dotPlot, lengthsOf } from "../../../core/compare/standings.js";
import type { ViewProps } from "../../components/view-props.js";
import { changeTaps } from "../../state/comparing.js";
import { Plot } from "./plot.js";

interface Props extends ViewProps {
  /** Each round has its own taps, stored under this key. */
  readonly roundKey: string;
  readonly pupilGames: readonly PupilGame[];
  readonly worstCase: number;
}

/** How many columns follow the worst case at first, and how many "More columns" adds. */
const MORE_COLUMNS = 5;

export function TappablePlot({
  state,
  dispatch,
  roundKey,
  pupilGames,
  worstCase,
}: Props): JSX.Element {
  const taps = state.comparison.tapped?.[roundKey] ?? [];
  // While the teacher is tapping, the number of columns is frozen so that they do not move.
  const [lastColumn, setLastColumn] = useState<number>();
  const lengths = [...lengthsOf(pupilGames), ...taps];
  const plot = dotPlot(lengths, worstCase);
  if (lastColumn === undefined) {
    const start = (): void => setLastColumn(Math.max(worstCase + MORE_COLUMNS, plot.columns.max));
    return (
      <>
        {lengths.length > 0 && <Plot plot={plot} />}
        <div class="tools">
          <button type="button" onClick={start}>
            Count by tapping
          </button>
        </div>
      </>
    );
  }
  return (
    <>
      <Plot
        plot={{ ...plot, columns: { min: 1, max: lastColumn } }}
        onTap={(length) => dispatch(changeTaps(roundKey, (now) => [...now, length]))}
      />
      <div class="switch">
        <button
          type="button"
          disabled={taps.length === 0}
          onClick={() => dispatch(changeTaps(roundKey, (now) => now.slice(0, -1)))}
        >
          Undo
        </button>
        <button type="button" onClick={() => setLastColumn(lastColumn + MORE_COLUMNS)}>
          More columns
        </button>
        <button type="button" onClick={() => setLastColumn(undefined)}>
          Done
        </button>
      </div>
      <p class="aside">For each pupil, tap how many guesses they took.</p>
    </>
  );
}
