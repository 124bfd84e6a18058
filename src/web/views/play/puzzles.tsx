// Buttons that switch between daily puzzles. An unfinished puzzle stays in storage.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { firstTry } from "../../../core/history/order.js";
import { ending, puzzleOf, type Round } from "../../../core/round/round.js";
import { VARIANTS } from "../../../core/variants/variant.js";
import { dailyLink } from "../../state/link.js";
import { showPuzzle, startLink } from "../../state/navigation.js";
import { loadDailies, unfinishedDailies } from "../../storage/saved-games.js";
import { type Dispatch, today } from "../../store.js";
import { dayName } from "./words.js";

interface Props {
  readonly dispatch: Dispatch;
  readonly round: Round;
}

export function PuzzleSwitch({ dispatch, round }: Props): JSX.Element {
  // A link with no date stays today's puzzle when midnight passes.
  const date = (): string | undefined =>
    puzzleOf(round) === today() ? undefined : puzzleOf(round);
  return (
    <div class="switch">
      {VARIANTS.map((variant) => (
        <button
          key={variant}
          type="button"
          aria-pressed={variant === round.variant}
          onClick={() => variant === round.variant || dispatch(showPuzzle(variant, date()))}
        >
          {variant.words.titles.puzzleSwitch}
        </button>
      ))}
    </div>
  );
}

/**
 * On a past puzzle, offers today's. On today's, offers an earlier one that is unfinished, unless
 * the player is in mid-game.
 */
export function OtherDays({ dispatch, round }: Props): JSX.Element | null {
  const [puzzle = round.date, date] = [puzzleOf(round), today()];
  // An import may have brought the same puzzle, finished on another device.
  const isOpen = (each: Round): boolean =>
    puzzleOf(each) !== date &&
    !firstTry(loadDailies(), { date: puzzleOf(each) ?? date, variant: each.variant });
  const waiting = useMemo(() => unfinishedDailies().find(isOpen), [date]);
  const isInMidGame = round.game.turns.length > 0 && !ending(round);
  const other = puzzle === date && !isInMidGame ? waiting : undefined;
  if (puzzle === date && !other) return null;
  const link = other ? dailyLink(other.variant, puzzleOf(other)) : dailyLink(round.variant);
  return (
    <p class="other-day">
      {other &&
        `${other.variant.words.titles.puzzle} of ${dayName(puzzleOf(other) ?? date)} is not finished. `}
      {/* The day is named only if midnight has passed since the round began. */}
      {round.date !== date && `This is the puzzle of ${dayName(puzzle)}. `}
      <button type="button" onClick={() => dispatch(startLink(link))}>
        {other ? "Finish it" : "Today's puzzle"}
      </button>
    </p>
  );
}
