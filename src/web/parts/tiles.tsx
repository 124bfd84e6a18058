import type { JSX } from "preact";
import { candidates } from "../../core/game/game.js";
import { contains, size } from "../../core/game/range.js";
import type { Game } from "../../core/game/vocabulary.js";
import { longestLabel } from "../../core/numbers/write.js";
import { Icon } from "./icon.js";
import { write } from "./write.js";

export interface LineProps {
  readonly game: Game;
  /** The number to point at: the one being typed, asked about or revealed. */
  readonly pointer?: number;
  readonly onPick?: (number: number) => void;
}

export const MOST_TILES = 30;

/** The line of a small range: every number is a target of its own, for young children. */
export function Tiles({ game, pointer, onPick }: LineProps): JSX.Element {
  const { rules, turns } = game;
  const possible = candidates(game);
  const numbers = Array.from({ length: size(rules) }, (_, index) => rules.min + index);
  const digits = longestLabel(rules, write);
  return (
    <ul class={`tiles ${digits > 3 ? "wide" : ""}`} aria-label="Number line">
      {numbers.map((number) => {
        const answer = turns.find(({ guess }) => guess === number)?.answer;
        const isOut = !contains(possible, number);
        const look = `tile ${answer ?? ""} ${isOut ? "out" : ""} ${number === pointer ? "aim" : ""}`;
        const face = (
          <>
            <span>{write.number(number)}</span>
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
