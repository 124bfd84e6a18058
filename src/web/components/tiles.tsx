import type { JSX } from "preact";
import { isCandidate, isIn } from "../../core/game/candidates.js";
import { contains, numbersIn, size } from "../../core/game/range.js";
import type { Range } from "../../core/game/types.js";
import type { Formatter } from "../../core/numbers/format.js";
import { type Board, candidatesOf } from "../../core/variants/board.js";
import { Icon } from "./icon.js";
import { Numeral } from "./numeral.js";

const MAX_TILES = 30;
/** Six tiles across a small phone have room for no more characters than this. */
const MAX_LABEL_LENGTH = 6;
/** Up to this many tiles share one row, so that the eleven tenths from 0 to 1 read as a line. */
const MAX_IN_ONE_ROW = 12;

interface Props {
  readonly board: Board;
  readonly format: Formatter;
  readonly pointer?: number;
  readonly hint?: readonly Range[];
  readonly onGuess?: (number: number) => void;
}

export function hasTiles({ game: { rules } }: Board, format: Formatter): boolean {
  return size(rules) <= MAX_TILES && labelWidth(rules, format) <= MAX_LABEL_LENGTH;
}

/** The widest label, in digits. A stacked fraction is only as wide as its denominator. */
function labelWidth(range: Range, format: Formatter): number {
  return Math.max(
    ...numbersIn(range).map((number) => format.number(number).replace(/ ?\d+\//, "").length),
  );
}

/** Replaces the number line on a small range, with a button for each number, for young children. */
export function Tiles({ board, format, pointer, hint = [], onGuess }: Props): JSX.Element {
  const { rules, turns } = board.game;
  const candidates = candidatesOf(board);
  const numbers = numbersIn(rules);
  const count = numbers.length;
  const isStacked = board.step !== undefined && board.step.places === undefined;
  return (
    <ul
      class={`tiles ${onGuess ? "keys" : ""} ${count > MAX_IN_ONE_ROW ? "many" : ""} ${board.step ? "stepped" : ""} ${isStacked ? "stacked" : ""}`}
      style={{
        "--row": count <= MAX_IN_ONE_ROW ? Math.max(10, count) : 10,
        "--phone-row": count <= 10 ? 5 : 6,
        "--digits": Math.max(2, labelWidth(rules, format)),
      }}
      aria-label="Number line"
    >
      {numbers.map((number) => {
        const answer = turns.findLast(({ guess }) => guess === number)?.answer;
        const needsLie = isIn(candidates.needLie, number) && answer !== "correct";
        const isOut = !isCandidate(candidates, number);
        // A ruled-out number between the candidates can still be guessed, to test for a lie.
        const isOpen = contains(candidates, number);
        const className = `tile ${answer ?? ""} ${isOut ? "out" : ""} ${needsLie ? "needs-lie" : ""} ${number === pointer ? "aim" : ""} ${isIn(hint, number) ? "hinted" : ""}`;
        const face = (
          <>
            <Numeral text={format.number(number)} />
            {answer && <Icon name={answer} />}
            {needsLie && <span class="unseen"> dotted</span>}
            {isOut && <span class="unseen"> ruled out</span>}
          </>
        );
        return (
          <li key={number}>
            {onGuess ? (
              // `disabled` would make the tile lose the keyboard's focus after a guess.
              <button
                type="button"
                class={className}
                // The value changes with each guess here, so that double-press.ts ignores a double tap.
                value={turns.filter(({ guess }) => guess === number).length}
                aria-disabled={!isOpen}
                onClick={() => isOpen && onGuess(number)}
              >
                {face}
              </button>
            ) : (
              <div class={className}>{face}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
