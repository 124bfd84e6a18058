import type { JSX } from "preact";
import { MARKS_KEY, shareText } from "../../../core/modes/daily.js";
import type { Round } from "../../../core/modes/round.js";
import { CopyButton } from "../../parts/copy-button.js";

interface Props {
  readonly round: Round;
  /** The round to share: for a daily played again, the first try. */
  readonly standing: Round;
  readonly onAgain: () => void;
}

/** What to do next: play again, or after a daily, share it. */
export function AfterRound({ round, standing, onAgain }: Props): JSX.Element {
  if (!round.puzzle) {
    return (
      <div class="actions">
        <button type="button" class="primary" data-focus onClick={onAgain}>
          Play again
        </button>
      </div>
    );
  }
  const share = shareText(round.puzzle, standing.game);
  return (
    <div class="actions">
      <div class="share">
        {standing.id !== round.id && <p>That was practice: your first result stands.</p>}
        <pre class="card">{share}</pre>
        {standing.game.turns.length > 0 && <p>{MARKS_KEY.join(", ")}</p>}
      </div>
      <CopyButton label="Copy result" text={() => share} primary />
      <button type="button" onClick={onAgain}>
        Practice round
      </button>
    </div>
  );
}
