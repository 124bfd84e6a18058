import type { JSX } from "preact";
import { guessLine } from "../../../core/compare/lines.js";
import type { Round } from "../../../core/round/round.js";
import { CopyButton } from "../../parts/copy-button.js";
import { compareOn } from "../../state/comparing.js";
import type { Act } from "../../store.js";

/** The guesses to hand in, and the teacher's way to compare them. */
export function ForTheClass({
  round,
  act,
}: {
  readonly round: Round;
  readonly act: Act;
}): JSX.Element {
  const line = guessLine(round);
  return (
    <div class="tools for-the-class">
      {line && <CopyButton label="Copy my guesses" text={() => line} />}
      <button type="button" onClick={() => act(compareOn(round))}>
        Compare games
      </button>
    </div>
  );
}
