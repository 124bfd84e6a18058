// One guess of a review. It opens to show what each answer to it would have left.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { markOf } from "../../../core/coach/review.js";
import { MARK_NAMES } from "../../../core/coach/words.js";
import type { Range } from "../../../core/game/types.js";
import type { Formatter } from "../../../core/numbers/format.js";
import { outcomesOf, type ReportRow } from "../../../core/report/report.js";
import { bestGuessesText, figuresText, outcomeLines } from "../../../core/report/words.js";
import type { Variant } from "../../../core/variants/variant.js";
import { Bar } from "../../components/bar.js";
import { Numeral } from "../../components/numeral.js";
import { TurnChip } from "../../components/turn-chip.js";
import { MarkIcon } from "../../components/turn-list.js";

interface Props {
  readonly row: ReportRow;
  readonly variant: Variant;
  readonly scale: Range;
  readonly format: Formatter;
  readonly showsFigures: boolean;
}

export function ReviewRow(props: Props): JSX.Element {
  const { row, variant, scale, format, showsFigures } = props;
  const { turn, bestGuesses } = row;
  const [isOpen, setIsOpen] = useState(false);
  const mark = markOf(turn);
  return (
    <details onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>
        <TurnChip turn={turn} format={format} saysAnswer />
        <Bar candidates={turn.candidates} scale={scale} best={bestGuesses} guess={turn.guess} />
        <span class={`verdict ${mark}`}>
          <MarkIcon mark={mark} />
          {MARK_NAMES[mark]}
        </span>
        <span class="facts">
          <span>{bestGuessesText(row, format)}</span>
          {row.isLie && <b>This answer was the lie.</b>}
          {showsFigures && <span>{figuresText(row)}</span>}
        </span>
      </summary>
      {isOpen && <BothAnswers {...props} title="This guess" guess={turn.guess} />}
      {isOpen && turn.verdict !== "best" && (
        <BothAnswers
          {...props}
          title="A best guess"
          guess={variant.perfectGuess(turn.candidates)}
        />
      )}
    </details>
  );
}

function BothAnswers(
  props: Props & { readonly title: string; readonly guess: number },
): JSX.Element {
  const { row, variant, format, title, guess } = props;
  const before = row.turn.candidates;
  return (
    <div class="answers">
      <p>
        {title}: <Numeral text={format.number(guess)} />
      </p>
      {outcomesOf(variant, before, guess).map((outcome) => {
        const [heading, ...facts] = outcomeLines(outcome, format);
        return (
          <div key={outcome.answer} class={outcome.answer}>
            <b>{heading}</b>
            <Bar candidates={outcome.left} scale={before} guess={guess} />
            {facts.map((fact) => (
              <p key={fact}>{fact}</p>
            ))}
          </div>
        );
      })}
    </div>
  );
}
