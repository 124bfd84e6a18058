import type { JSX } from "preact";
import type { Candidates } from "../../core/game/candidates.js";
import type { Range } from "../../core/game/types.js";
import { Bands } from "./bands.js";
import { centre, rangeStyle } from "./placement.js";

interface Props {
  readonly candidates: Candidates;
  readonly scale: Range;
  readonly best?: readonly Range[];
  readonly guess?: number;
}

/** A small bar that shows the candidates, the best guesses and the guess that was made. */
export function Bar({ candidates, scale, best = [], guess }: Props): JSX.Element {
  // A wasted guess can lie outside a zoomed scale.
  const left = guess !== undefined && `${Math.max(0, Math.min(1, centre(guess, scale))) * 100}%`;
  return (
    <div class="bar">
      <Bands candidates={candidates} view={scale} />
      {best.map((part) => (
        <div key={part.min} class="bar-best" style={rangeStyle(part, scale)} />
      ))}
      {left && <div class="bar-guess" style={{ left }} />}
    </div>
  );
}
