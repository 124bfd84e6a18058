import type { JSX } from "preact";
import type { DotPlot } from "../../../core/compare/standings.js";
import { dotPlotText } from "../../../core/compare/words.js";
import { numbersIn } from "../../../core/game/range.js";
import { figure } from "../../../core/numbers/write.js";
import { write } from "../../state/write.js";

/** A column of more dots than this becomes two or more columns of smaller ones. */
const TALLEST = 8;

/** A dot for each game, over the number of guesses that it took. */
export function Plot({ plot }: { readonly plot: DotPlot }): JSX.Element {
  const { columns, lengths, notFound, mean, worstCase } = plot;
  const longest = Math.max(...lengths);
  const stacks = numbersIn(columns).map((guesses) => ({
    label: `${write.count(guesses)}${guesses === columns.max && longest > guesses ? "+" : ""}`,
    dots: lengths.filter((length) => Math.min(length, columns.max) === guesses).length,
    isLost: false,
  }));
  if (notFound > 0) stacks.push({ label: "not found", dots: notFound, isLost: true });
  const abreast = Math.ceil(Math.sqrt(Math.max(...stacks.map(({ dots }) => dots)) / TALLEST));
  const across = (guesses: number): string =>
    `${((Math.min(guesses, columns.max) - columns.min + 0.5) / stacks.length) * 100}%`;
  const perfect = `Perfect play: at most ${write.count(worstCase)}`;
  const spoken = stacks.map(({ label, dots }) => `${label}: ${write.count(dots, "game")}`);
  return (
    <figure class="plot card" style={{ "--abreast": abreast, "--columns": stacks.length }}>
      <figcaption>{dotPlotText(plot, write)}</figcaption>
      <div class="dots" role="img" aria-label={[...spoken, perfect].join(". ")}>
        <p class="mark-perfect" style={{ "--along": across(worstCase + 0.5) }}>
          <b>{perfect}</b>
        </p>
        {stacks.map(({ label, dots, isLost }) => (
          <div key={label} class={isLost ? "lost" : ""}>
            <div>
              {Array.from({ length: dots }, (_, dot) => (
                <i key={dot} />
              ))}
            </div>
            <b>{label}</b>
          </div>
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
