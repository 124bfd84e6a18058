import type { ComponentChildren, JSX } from "preact";
import { NOT_FOUND } from "../../../core/compare/rounds.js";
import type { DotPlot } from "../../../core/compare/standings.js";
import { dotPlotTexts } from "../../../core/compare/words.js";
import { numbersIn } from "../../../core/game/range.js";
import type { Range } from "../../../core/game/types.js";
import { figure } from "../../../core/numbers/format.js";
import { format } from "../../state/format.js";

/** The plots share this many rows of dots. A taller stack becomes columns of smaller dots. */
const MAX_DOTS_HIGH = 8;

interface Props {
  readonly plot: DotPlot;
  /** All the plots on this axis, which get the same columns and the same size of dots. */
  readonly all: readonly DotPlot[];
  readonly columns: Range;
  /** If this is given, each column is a button that adds a game. */
  readonly onTap?: (length: number) => void;
  readonly hasNotFound: boolean;
  readonly children: ComponentChildren;
}

/** A dot for each game, over the number of guesses that it took. */
export function Plot({ plot, all, columns, hasNotFound, onTap, children }: Props): JSX.Element {
  const { mean, worstCase } = plot;
  const dotsAt = (length: number, { lengths, notFound }: DotPlot): number =>
    length === NOT_FOUND
      ? notFound
      : lengths.filter((each) => Math.min(each, columns.max) === length).length;
  const isCut = all.some(({ lengths }) => Math.max(...lengths) > columns.max);
  const stacks = numbersIn(columns).map((length) => ({
    length,
    label: `${format.count(length)}${length === columns.max && isCut ? "+" : ""}`,
  }));
  if (hasNotFound) stacks.push({ length: NOT_FOUND, label: "not found" });
  const tallest = Math.max(
    1,
    ...all.flatMap((each) => stacks.map(({ length }) => dotsAt(length, each))),
  );
  const dotsPerRow = Math.ceil(Math.sqrt((tallest * all.length) / MAX_DOTS_HIGH));
  // The column "not found" is twice as wide, for its label.
  const width = stacks.length + Number(hasNotFound);
  const across = (guesses: number): string =>
    `${((Math.min(guesses, columns.max) - columns.min + 0.5) / width) * 100}%`;
  const enough = `${format.count(worstCase)} is always enough`;
  const [heading, subheading] = dotPlotTexts(plot, format);
  const spoken = stacks.map(
    ({ label, length }) => `${label}: ${format.count(dotsAt(length, plot), "game")}`,
  );
  const Column = onTap ? "button" : "div";
  return (
    <figure class="plot" style={{ "--dots-per-row": dotsPerRow, "--columns": width }}>
      <figcaption class="switch">
        {children}
        <div class="headings" aria-live="polite">
          <b>{heading}</b>
          <p>{subheading}</p>
        </div>
      </figcaption>
      {/* biome-ignore lint/a11y: the role is "img" or "group", and both allow a label */}
      <div
        class={`dots ${onTap ? "tappable" : ""}`}
        role={onTap ? "group" : "img"}
        tabIndex={0}
        aria-label={[...spoken, enough].join(". ")}
      >
        <p class="mark-enough" style={{ "--along": across(worstCase + 0.5) }}>
          <b>{enough}</b>
        </p>
        {stacks.map(({ length, label }) => (
          <Column
            key={length}
            class={`column ${length === NOT_FOUND ? "lost" : ""}`}
            onClick={onTap && (() => onTap(length))}
          >
            <span>
              {Array.from({ length: dotsAt(length, plot) }, (_, dot) => (
                <i key={dot} />
              ))}
            </span>
            <b>{label}</b>
          </Column>
        ))}
        {mean !== undefined && (
          <p class="mark-mean" style={{ "--along": across(mean) }}>
            <b>Mean {figure(mean, 1)}</b>
          </p>
        )}
      </div>
    </figure>
  );
}
