import type { JSX } from "preact";
import { isCandidate, isIn } from "../../core/game/candidates.js";
import { contains, numbersIn } from "../../core/game/range.js";
import { longestLabel, type Writer } from "../../core/numbers/write.js";
import type { Board } from "../../core/variants/board.js";
import { candidatesOf } from "../../core/variants/board.js";
import { Icon } from "./icon.js";
import { Numeral } from "./numeral.js";

export const MOST_TILES = 30;
/** Tenths are eleven tiles, and their order is easiest to see in one row. */
const ONE_ROW = 12;
/** More tiles than this get shorter rows on a phone. */
const MANY_TILES = 15;

interface Props {
  readonly board: Board;
  readonly write: Writer;
  readonly pointer?: number;
  readonly onGuess?: (number: number) => void;
}

/** The line of a small range: every number is a button of its own, for young children. */
export function Tiles({ board, write, pointer, onGuess }: Props): JSX.Element {
  const { rules, turns } = board.game;
  const candidates = candidatesOf(board);
  const numbers = numbersIn(rules);
  const shape = `${longestLabel(rules, write) > 3 ? "wide" : ""} ${numbers.length > MANY_TILES ? "many" : ""}`;
  return (
    <ul
      class={`tiles ${shape}`}
      style={{
        "--row": numbers.length <= ONE_ROW ? Math.max(10, numbers.length) : 10,
        "--phone-row": numbers.length <= ONE_ROW ? Math.max(5, Math.ceil(numbers.length / 2)) : 5,
      }}
      aria-label="Number line"
    >
      {numbers.map((number) => {
        const answer = turns.findLast(({ guess }) => guess === number)?.answer;
        const needsLie = isIn(candidates.needLie, number) && answer !== "correct";
        const isOut = !isCandidate(candidates, number);
        // Asking a number again is a fair test for a lie.
        const isOpen = contains(candidates, number);
        const look = `tile ${answer ?? ""} ${isOut ? "out" : ""} ${needsLie ? "needs-lie" : ""} ${number === pointer ? "aim" : ""}`;
        const face = (
          <>
            <Numeral text={write.number(number)} />
            {answer && <Icon name={answer} />}
            {needsLie && <span class="unseen"> needs a lie</span>}
            {isOut && <span class="unseen"> ruled out</span>}
          </>
        );
        return (
          <li key={number}>
            {onGuess ? (
              // Not `disabled`, which would throw a keyboard's focus out of the tiles after a guess.
              <button
                type="button"
                class={look}
                aria-disabled={!isOpen}
                onClick={() => isOpen && onGuess(number)}
              >
                {face}
              </button>
            ) : (
              <div class={look}>{face}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
