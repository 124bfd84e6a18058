import type { JSX } from "preact";
import { type DotPlot, NOT_FOUND } from "../../../core/compare/standings.js";
import { dotPlotText } from "../../../core/compare/words.js";
import { numbersIn } from "../../../core/game/range.js";
import { figure } from "../../../core/numbers/format.js";
import { format } from "../../state/format.js";

/** A column of more dots than this becomes two or more columns of smaller ones. */
const MAX_DOTS_HIGH = 8;

interface Props {
  readonly plot: DotPlot;
  /** If this is given, each column is a button that adds a game. */
  readonly onTap?: (length: number) => void;
}

/** A dot for each game, over the number of guesses that it took. */
export function Plot({ plot, onTap }: Props): JSX.Element {
  const { columns, lengths, notFound, mean, worstCase } = plot;
  const longest = Math.max(...lengths);
  const stacks = numbersIn(columns).map((length) => ({
    length,
    label: `${format.count(length)}${length === columns.max && longest > length ? "+" : ""}`,
    dots: lengths.filter((each) => Math.min(each, columns.max) === length).length,
  }));
  if (notFound > 0 || onTap) stacks.push({ length: NOT_FOUND, label: "not found", dots: notFound });
  const dotsPerRow = Math.ceil(
    Math.sqrt(Math.max(1, ...stacks.map(({ dots }) => dots)) / MAX_DOTS_HIGH),
  );
  // The column "not found" is twice as wide, for its label.
  const width = stacks.length + Number(stacks.at(-1)?.length === NOT_FOUND);
  const across = (guesses: number): string =>
    `${((Math.min(guesses, columns.max) - columns.min + 0.5) / width) * 100}%`;
  const perfect = `Perfect play: at most ${format.count(worstCase)}`;
  const spoken = stacks.map(({ label, dots }) => `${label}: ${format.count(dots, "game")}`);
  const Column = onTap ? "button" : "div";
  return (
    <figure class="plot card" style={{ "--dots-per-row": dotsPerRow, "--columns": width }}>
      <figcaption aria-live="polite">{dotPlotText(plot, format)}</figcaption>
      {/* biome-ignore lint/a11y: the role is "img" or "group", and both allow a label */}
      <div
        class={`dots ${onTap ? "tappable" : ""}`}
        role={onTap ? "group" : "img"}
        tabIndex={0}
        aria-label={[...spoken, perfect].join(". ")}
      >
        <p class="mark-perfect" style={{ "--along": across(worstCase + 0.5) }}>
          <b>{perfect}</b>
        </p>
        {stacks.map(({ length, label, dots }) => (
          <Column
            key={length}
            class={`column ${length === NOT_FOUND ? "lost" : ""}`}
            onClick={onTap && (() => onTap(length))}
          >
            <span>
              {Array.from({ length: dots }, (_, dot) => (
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
