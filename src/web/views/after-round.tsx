import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MARKS_KEY, shareText } from "../../core/daily.js";
import type { Round } from "../../core/round.js";
import { CopyButton } from "../parts/copy-button.js";
import { standingResult } from "../play.js";
import type { GuessingProps } from "./guessing.js";

/** What to do next: play again, or after a daily, share it. */
export function AfterRound({
  play,
  table,
  round,
}: GuessingProps & { readonly round: Round }): JSX.Element {
  const { puzzle } = round;
  const standing = useMemo(() => standingResult(puzzle) ?? round, [round]);
  const again = (): void => table.start(play.link, play.roundNumber + 1);
  if (!puzzle) {
    return (
      <div class="actions">
        <button type="button" class="primary" data-focus onClick={again}>
          Play again
        </button>
      </div>
    );
  }
  const share = shareText(puzzle, standing.game);
  return (
    <div class="actions">
      <div class="share">
        {standing.id !== round.id && <p>That was practice: your first result stands.</p>}
        <pre class="card">{share}</pre>
        <p>{MARKS_KEY.join(", ")}</p>
      </div>
      <CopyButton label="Copy result" text={() => share} primary />
      <button type="button" onClick={again}>
        Practice round
      </button>
    </div>
  );
}
