// The review: a bar and a verdict for each guess. Cost and luck are one more press away.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { reviewScales } from "../../../core/coach/number-line.js";
import type { Game } from "../../../core/game/types.js";
import { type Formatter, longestLabel } from "../../../core/numbers/format.js";
import type { Whose } from "../../../core/report/figures.js";
import { type Report, type ReportRow, reportFor } from "../../../core/report/report.js";
import { bestCountText } from "../../../core/report/words.js";
import { perfectRound, type Round } from "../../../core/round/round.js";
import { isDevious } from "../../../core/variants/board.js";
import { ReviewRow } from "./review-row.js";
import { perfectPlayText } from "./words.js";

interface Props {
  readonly round: Round;
  readonly format: Formatter;
  readonly whose?: Whose;
  /** Buttons to show under the review. */
  readonly children?: ComponentChildren;
}

export function Details({ round, format, whose, children }: Props): JSX.Element {
  const [showsPerfect, setShowsPerfect] = useState(false);
  const [showsFigures, setShowsFigures] = useState(false);
  const { game } = round;
  const { key } = round.variant.words;
  const devious = isDevious(round);
  const { risks, rows, summary, glossary } = reportFor(round, format, whose);
  const perfect = perfectRound(round);
  const repeatsGame = guessList(perfect.game) === guessList(game);
  const bars = { round, format, showsFigures };
  return (
    <section class="review card" aria-labelledby="review">
      <div class="review-head">
        <h3 id="review">Review</h3>
        {!repeatsGame && (
          <button
            type="button"
            aria-expanded={showsPerfect}
            onClick={() => setShowsPerfect(!showsPerfect)}
          >
            {showsPerfect ? "Hide perfect play" : "Show perfect play"}
          </button>
        )}
      </div>
      <p>{[...risks, bestCountText(rows, format)].join(" ")}</p>
      <ul class="key" aria-hidden="true">
        <li class="key-candidates">numbers left</li>
        {key && <li class="key-needs-lie">{key.inReview}</li>}
        <li class="key-best">best guesses</li>
        <li class="key-guess">the guess</li>
      </ul>
      <Bars rows={rows} {...bars} />
      <button
        type="button"
        class="figures-switch"
        aria-expanded={showsFigures}
        onClick={() => setShowsFigures(!showsFigures)}
      >
        {showsFigures ? "Hide the figures" : "Show the figures"}
      </button>
      {showsFigures && <Figures summary={summary} glossary={glossary} />}
      {showsPerfect && (
        <>
          <h4 ref={bringIntoView}>{perfectPlayText(perfect.game, devious, format)}</h4>
          <Bars rows={reportFor(perfect, format).rows} {...bars} />
        </>
      )}
      {children && <div class="tools">{children}</div>}
    </section>
  );
}

function Figures({ summary, glossary }: Pick<Report, "summary" | "glossary">): JSX.Element {
  return (
    <>
      <p>{summary}</p>
      <dl ref={bringIntoView} class="glossary">
        {glossary.map(([word, meaning]) => (
          <div key={word}>
            <dt>{word}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function guessList({ turns }: Game): string {
  return turns.map(({ guess }) => guess).join();
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

interface BarsProps {
  readonly rows: readonly ReportRow[];
  readonly round: Round;
  readonly format: Formatter;
  readonly showsFigures: boolean;
}

function Bars({ rows, round, ...shown }: BarsProps): JSX.Element {
  const { format } = shown;
  const { rules } = round.game;
  const scales = reviewScales(
    rules,
    rows.map(({ turn }) => turn.candidates),
  );
  return (
    <ol class="bars" style={{ "--digits": longestLabel(rules, format) }}>
      {rows.map((row, index) => {
        const scale = scales[index] ?? rules;
        const zooms = index > 0 && scale !== scales[index - 1];
        return (
          <li key={index}>
            {zooms && <p class="zoom">Zoomed in on {format.range(scale)}</p>}
            <ReviewRow row={row} variant={round.variant} scale={scale} {...shown} />
          </li>
        );
      })}
    </ol>
  );
}
