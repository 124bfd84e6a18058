import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { minutesToMidnight } from "../../../core/modes/calendar.js";
import { practiceReason } from "../../../core/modes/practice.js";
import { puzzleOf, type Round } from "../../../core/modes/round.js";
import { MARKS_KEY, shareText } from "../../../core/modes/words/daily.js";
import { statsOf } from "../../../core/stats/stats.js";
import { CopyButton } from "../../parts/copy-button.js";
import { playAgain } from "../../state/navigation.js";
import { write } from "../../state/write.js";
import { loadDailies } from "../../storage/saved-games.js";
import { type Act, today } from "../../store.js";
import { nextPuzzleText, streakText } from "./words.js";

interface Props {
  readonly round: Round;
  readonly isRepeat: boolean;
  readonly act: Act;
}

/** What follows a daily: the streak, the next puzzle, and the result to share. */
export function DailyResult({ round, isRepeat, act }: Props): JSX.Element {
  const date = today();
  const puzzle = puzzleOf(round) ?? date;
  const stats = useMemo(() => statsOf(loadDailies(), date), [date]);
  const streak = round.liar ? stats.liarStreak : stats.streak;
  const share = shareText(puzzle, round, practiceReason(round, isRepeat) !== undefined);
  return (
    <>
      <p class="streak">
        <b>{streakText(streak.current, write)}</b>{" "}
        {nextPuzzleText(minutesToMidnight(new Date()), write)}
      </p>
      <CopyButton label="Copy result" text={() => share} primary />
      <button type="button" onClick={() => act(playAgain)}>
        Practice round
      </button>
      <div class="share">
        <pre class="card" translate={false}>
          {share}
        </pre>
        {round.game.turns.length > 0 && (
          <details>
            <summary>What the marks mean</summary>
            <p>{MARKS_KEY}</p>
          </details>
        )}
      </div>
    </>
  );
}
