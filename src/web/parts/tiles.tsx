import type { JSX } from "preact";
import { candidates } from "../../core/game/game.js";
import { contains, longestLabel, size } from "../../core/game/range.js";
import { Icon } from "./icon.js";
import type { LineProps } from "./number-line.js";

export const MOST_TILES = 30;

/** The line of a small range: every number is a target of its own, for young children. */
export function Tiles({ game, pointer, onPick }: LineProps): JSX.Element {
  const { rules, turns } = game;
  const possible = candidates(game);
  const numbers = Array.from({ length: size(rules) }, (_, index) => rules.min + index);
  const digits = longestLabel(rules);
  return (
    <ul class={`tiles ${digits > 3 ? "wide" : ""}`} aria-label="Number line">
      {numbers.map((number) => {
        const answer = turns.find(({ guess }) => guess === number)?.answer;
        const isOut = !contains(possible, number);
        const look = `tile ${answer ?? ""} ${isOut ? "out" : ""} ${number === pointer ? "aim" : ""}`;
        const face = (
          <>
            <span>{number}</span>
            {answer && <Icon name={answer} />}
            {isOut && <span class="unseen"> ruled out</span>}
          </>
        );
        return (
          <li key={number}>
            {onPick ? (
              <button type="button" class={look} onClick={() => onPick(number)}>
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
