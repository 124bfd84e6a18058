// Dot plots of rounds with the same rules, one above the other on one axis.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { NOT_FOUND } from "../../../core/compare/rounds.js";
import { columnsFor, type DotPlot, dotPlot } from "../../../core/compare/standings.js";
import { lineText, plotSummary } from "../../../core/compare/words.js";
import { numbersIn } from "../../../core/game/range.js";
import type { ViewProps } from "../../components/view-props.js";
import { editComparison } from "../../state/class-list.js";
import { format } from "../../state/format.js";
import { show } from "../../state/navigation.js";
import type { TitledRound } from "./class-plots.js";

/** A plot has room for at least this many dots in a column, so that a few dots are not huge. */
const MIN_HEIGHT = 6;

interface Props extends ViewProps {
  readonly rounds: readonly TitledRound[];
  readonly chosen: TitledRound;
}

export function Plots({ state, dispatch, rounds, chosen }: Props): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  // Another round's plot opens below the lesson's two, which already fill the screen.
  useLayoutEffect(() => {
    if (rounds.length === 1) card.current?.scrollIntoView({ block: "center" });
  }, []);
  const plots = rounds.map((round) => ({ round, plot: dotPlot(round) }));
  const lengths = plots.flatMap(({ plot }) => plot.lengths);
  const { min, max } = columnsFor(lengths, plots[0]?.plot.worstCase ?? 0);
  const columns = numbersIn({ min, max }).map((length) => ({
    length,
    label: `${format.count(length)}${length === max && Math.max(...lengths) > max ? "+" : ""}`,
  }));
  if (plots.some(({ plot }) => plot.notFound > 0))
    columns.push({ length: NOT_FOUND, label: "not found" });
  const countAt = (length: number, plot: DotPlot): number =>
    length === NOT_FOUND
      ? plot.notFound
      : plot.lengths.filter((each) => Math.min(each, max) === length).length;
  const counts = plots.flatMap(({ plot }) => columns.map(({ length }) => countAt(length, plot)));
  const style = { "--columns": columns.length, "--tallest": Math.max(MIN_HEIGHT, ...counts) };
  const { showsLine = false } = state.comparison;
  return (
    <div ref={card} class="plots card" style={style}>
      {plots.map(({ round, plot }) => {
        const choose = (): void => dispatch(editComparison({ chosen: round.id }));
        const line = showsLine && lineText(round.terms, plot.worstCase, format);
        const spoken = columns.map(
          ({ label, length }) => `${label}: ${format.count(countAt(length, plot), "game")}`,
        );
        return (
          <figure key={round.id} class="plot">
            <figcaption class="switch">
              <button type="button" aria-pressed={round === chosen} onClick={choose}>
                {round.title}
              </button>
              <b aria-live="polite">{plotSummary(plot, showsLine, format)}</b>
              {round.games.some(({ guesses }) => guesses) && (
                <button
                  type="button"
                  onClick={() => {
                    choose();
                    dispatch(show({ name: "class-games" }));
                  }}
                >
                  See the games
                </button>
              )}
            </figcaption>
            <div class="dots" role="img" aria-label={[...spoken, line].filter(Boolean).join(". ")}>
              {line && (
                <p class="enough" style={{ "--left": (plot.worstCase + 1 - min) / columns.length }}>
                  <b>{line}</b>
                </p>
              )}
              {columns.map(({ length, label }) => (
                <div key={length} class={`column ${length === NOT_FOUND ? "lost" : ""}`}>
                  <span>
                    {Array.from({ length: countAt(length, plot) }, (_, dot) => (
                      <i key={dot} />
                    ))}
                  </span>
                  <b>{label}</b>
                </div>
              ))}
            </div>
          </figure>
        );
      })}
      <p class="axis">
        <b>Number of guesses.</b> <small>Each dot is one pupil's game.</small>
      </p>
    </div>
  );
}
