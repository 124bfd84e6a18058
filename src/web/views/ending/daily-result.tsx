import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { minutesToMidnight } from "../../../core/daily/calendar.js";
import { MARKS_KEY, shareText } from "../../../core/daily/words.js";
import { firstTry } from "../../../core/history/order.js";
import { practiceOn } from "../../../core/modes/setup.js";
import { practiceReason } from "../../../core/round/practice.js";
import type { Round } from "../../../core/round/round.js";
import { puzzleOf } from "../../../core/round/round.js";
import { statsOf } from "../../../core/stats/stats.js";
import { termsOf } from "../../../core/variants/board.js";
import { CopyButton } from "../../parts/copy-button.js";
import { dailyLink } from "../../state/link.js";
import { startLink } from "../../state/navigation.js";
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
  const dailies = useMemo(loadDailies, [date]);
  const stats = statsOf(dailies, date);
  const todayWaits = puzzle !== date && !firstTry(dailies, { date, variant: round.variant });
  const streak = round.variant.liar ? stats.liarStreak : stats.streak;
  const share = shareText(puzzle, round, practiceReason(round, isRepeat) !== undefined);
  return (
    <>
      <p class="streak">
        <b>{streakText(streak.current, write)}</b>{" "}
        {todayWaits
          ? "Today's puzzle is ready."
          : nextPuzzleText(minutesToMidnight(new Date()), write)}
      </p>
      {todayWaits && (
        <button type="button" onClick={() => act(startLink(dailyLink(round.variant)))}>
          Play it
        </button>
      )}
      <CopyButton label="Copy result" text={() => share} primary />
      <button type="button" onClick={() => act(startLink(practiceOn(termsOf(round))))}>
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
