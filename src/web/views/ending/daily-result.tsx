// What follows a daily: the result to share, the streak, and more to play.

import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { minutesToMidnight } from "../../../core/daily/calendar.js";
import { shareText } from "../../../core/daily/words.js";
import { firstTry } from "../../../core/history/order.js";
import { practiceReason } from "../../../core/round/practice.js";
import { puzzleOf, type Round } from "../../../core/round/round.js";
import { statsOf } from "../../../core/stats/stats.js";
import type { Variant } from "../../../core/variants/variant.js";
import { onEnter } from "../../browser/focus.js";
import { CopyButton } from "../../components/copy-button.js";
import { format } from "../../state/format.js";
import { dailyLink } from "../../state/link.js";
import { startLink } from "../../state/navigation.js";
import { loadDailies, unfinishedDailies } from "../../storage/saved-games.js";
import { type Dispatch, today } from "../../store.js";
import { nextPuzzleText, streakText } from "./words.js";

export function Streak({ round }: { readonly round: Round }): JSX.Element {
  const date = today();
  const [dailies, unfinished] = useMemo(() => [loadDailies(), unfinishedDailies()], [date]);
  const stats = statsOf(dailies, date, unfinished);
  const { variant } = round;
  const streak = variant.liar ? stats.liarStreak : stats.streak;
  const isTodayWaiting = puzzleOf(round) !== date && !firstTry(dailies, { date, variant });
  return (
    <p class="streak">
      <b>{streakText(streak.current, format)}</b>{" "}
      {!isTodayWaiting && nextPuzzleText(minutesToMidnight(new Date()), format)}
    </p>
  );
}

export function ShareResult({
  round,
  isRepeat,
  className,
}: {
  readonly round: Round;
  readonly isRepeat: boolean;
  readonly className: string;
}): JSX.Element {
  const isPractice = practiceReason(round, isRepeat) !== undefined;
  const result = shareText(puzzleOf(round) ?? round.date, round, isPractice);
  return <CopyButton key={result} label="Share" className={className} text={() => result} />;
}

export function PastPuzzle({
  dispatch,
  variant,
}: {
  readonly dispatch: Dispatch;
  readonly variant: Variant;
}): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const play = (): void => {
    if (field.current?.reportValidity())
      dispatch(startLink(dailyLink(variant, field.current.value)));
  };
  return (
    <details class="past-puzzles">
      <summary>Past puzzles</summary>
      <div class="actions">
        <input
          ref={field}
          type="date"
          aria-label="Date"
          required
          max={today()}
          onKeyDown={onEnter(play)}
        />
        <button type="button" onClick={play}>
          Play it
        </button>
      </div>
    </details>
  );
}
