import type { JSX } from "preact";
import { practiceReason } from "../../../core/modes/practice.js";
import type { Round } from "../../../core/modes/round.js";
import { puzzleOf } from "../../../core/modes/round.js";
import { FIRST_RESULT_STANDS, MARKS_KEY, shareText } from "../../../core/modes/words/daily.js";
import { CopyButton } from "../../parts/copy-button.js";

interface Props {
  readonly round: Round;
  /** For a daily played again, the first try. */
  readonly standing: Round;
  readonly onAgain: () => void;
}

/** What to do next: play again, or after a daily, share it. */
export function AfterRound({ round, standing, onAgain }: Props): JSX.Element {
  const puzzle = puzzleOf(round);
  if (!puzzle) {
    return (
      <div class="actions">
        <button type="button" class="primary" data-focus onClick={onAgain}>
          Play again
        </button>
      </div>
    );
  }
  const share = shareText(
    puzzle,
    round.game,
    practiceReason(round, standing.id !== round.id) !== undefined,
  );
  return (
    <div class="actions">
      <div class="share">
        {standing.id !== round.id && <p>{FIRST_RESULT_STANDS}</p>}
        <pre class="card">{share}</pre>
        {round.game.turns.length > 0 && <p>{MARKS_KEY}</p>}
      </div>
      <CopyButton label="Copy result" text={() => share} primary />
      <button type="button" onClick={onAgain}>
        Practice round
      </button>
    </div>
  );
}
