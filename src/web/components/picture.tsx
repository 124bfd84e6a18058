// A finished game as a stack of bars. Each row has the numbers that were left, and then the guess
// that was made from them.

import type { JSX } from "preact";
import { reviewScales } from "../../core/coach/number-line.js";
import { markOf, VERDICTS } from "../../core/coach/review.js";
import { MARK_NAMES } from "../../core/coach/words.js";
import { candidateCount } from "../../core/game/candidates.js";
import { size } from "../../core/game/range.js";
import { longestLabel } from "../../core/numbers/format.js";
import { reportFor } from "../../core/report/report.js";
import { bestGuessesText, figuresText, LEFT_BEFORE } from "../../core/report/words.js";
import type { Round } from "../../core/round/round.js";
import { formatterFor } from "../state/format.js";
import { Bar } from "./bar.js";
import { Numeral } from "./numeral.js";
import { TurnChip } from "./turn-chip.js";
import { MarkIcon } from "./turn-list.js";

interface Props {
  readonly round: Round;
  /** Adds each guess's cost and luck under its bar. */
  readonly showsFigures?: boolean;
}

/** A phone has no room for a bar between numbers of more characters than this. */
const MAX_BESIDE_BAR = 7;

export function Picture({ round, showsFigures }: Props): JSX.Element {
  const format = formatterFor(round);
  const { rules } = round.game;
  const { rows } = reportFor(round, format);
  const scales = reviewScales(
    rules,
    rows.map(({ turn }) => turn.candidates),
  );
  const marks = rows.map(({ turn }) => markOf(turn));
  const [digits, key] = [longestLabel(rules, format), round.variant.words.key];
  const style = {
    "--rows": rows.length,
    "--digits": digits,
    "--count": format.count(size(rules)).length,
  };
  return (
    <div class={`picture ${digits > MAX_BESIDE_BAR ? "long" : ""}`} style={style}>
      <p class="captions" aria-hidden="true">
        <span>{LEFT_BEFORE}</span>
        <span>Guess</span>
      </p>
      <ol aria-label="Guesses made">
        {rows.map((row, index) => {
          const { turn } = row;
          const [scale = rules, count] = [scales[index], candidateCount(turn.candidates)];
          return (
            <li key={index} class={row.isLie ? "lie" : ""}>
              {scale !== (scales[index - 1] ?? rules) && (
                <p class="zoom">Zoomed in on {format.range(scale)}</p>
              )}
              <details>
                <summary>
                  <span class="unseen">Out of </span>
                  <Numeral text={format.count(count)} />
                  <span class="unseen"> left, the guess was </span>
                  <Bar
                    candidates={turn.candidates}
                    scale={scale}
                    best={row.bestGuesses}
                    guess={turn.guess}
                  />
                  <TurnChip turn={turn} format={format} saysAnswer />
                  <MarkIcon mark={markOf(turn)} isLabelled />
                  {row.isLie && <b>This answer was the lie.</b>}
                </summary>
                <p>{bestGuessesText(row, format)}</p>
              </details>
              {showsFigures && <p class="cost">{figuresText(row)}</p>}
            </li>
          );
        })}
      </ol>
      <ul class="key" aria-hidden="true">
        {[...VERDICTS, "lucky" as const]
          .filter((mark) => marks.includes(mark))
          .map((mark) => (
            <li key={mark}>
              <MarkIcon mark={mark} /> {MARK_NAMES[mark]}
            </li>
          ))}
        {key && <li class="key-needs-lie">{key.inReview}</li>}
        <li>Press a row for more.</li>
      </ul>
    </div>
  );
}
