// What the page says during a round, beside the mode's own texts.

import { otherDateText } from "../../../core/daily/words.js";
import { guessesLeft } from "../../../core/game/game.js";
import { sameRange } from "../../../core/game/range.js";
import type { Game } from "../../../core/game/types.js";
import { DIFFICULTIES } from "../../../core/modes/difficulty.js";
import { MODES } from "../../../core/modes/modes.js";
import type { Formatter } from "../../../core/numbers/format.js";
import { oddsFor } from "../../../core/report/words.js";
import { type PracticeReason, practiceReason } from "../../../core/round/practice.js";
import { ending, puzzleOf, type Round } from "../../../core/round/round.js";
import { limitText, SECOND_PLAYER, stepNote } from "../../../core/round/words.js";
import { quoted } from "../../../core/text/safe.js";
import { type Board, candidatesOf } from "../../../core/variants/board.js";
import { format } from "../../state/format.js";
import { type GuessingPlay, isRepeat } from "../../state/play.js";
import { isSavingOff, type State } from "../../state/state.js";

const PRACTICE: Readonly<Record<PracticeReason, string>> = {
  coached: "Practice: the coach is on",
  seed: "Practice: a shared number",
  number: "Practice: the number was set",
  "two-player": "Practice: another player chose the number",
  devious: "Practice: the host dodges",
  "past-daily": "Practice: a past puzzle",
  "early-daily": "Practice: played a day early",
  "repeated-daily": "Practice: only your first try counts",
};

export function practiceLabel(round: Round, isRepeat: boolean): string | undefined {
  const reason = practiceReason(round, isRepeat);
  return reason && PRACTICE[reason];
}

export const RESUMED = "Resumed: an unfinished game";

export function settingLabels(
  play: GuessingPlay,
  round: Round,
  state: State,
): (string | false | undefined)[] {
  const seed = play.link.options.seed?.trim();
  return [
    practiceLabel(round, isRepeat(play)),
    seed && `Shared word ${quoted(seed)}, round ${format.count(play.roundNumber)}`,
    !play.setup.save && "Not saved: saving is turned off",
    round.mode === "daily" && isSavingOff(state) && "Saved: a daily is always saved",
    play.isResumed && !ending(round) && RESUMED,
  ];
}

export function roundTitle({ mode, game, variant, step }: Round): string {
  if (mode === "daily") return variant.words.titles.daily;
  if (mode !== "magic") return MODES[mode].title;
  if (step) return step.places === undefined ? "Fractions" : "Decimals";
  return DIFFICULTIES.find(({ range }) => sameRange(range, game.rules))?.title ?? "Custom";
}

export function openingNotes(round: Round, format: Formatter): (string | false | undefined)[] {
  const { rules } = round.game;
  const puzzle = puzzleOf(round);
  return [
    round.origin.kind === "two-player" && SECOND_PLAYER,
    round.step && stepNote(round.step),
    round.variant.words.rule,
    rules.limit ? limitText(rules.limit, format) : "Use as few guesses as you can.",
    oddsFor(round, format),
    puzzle && otherDateText(puzzle, round.date),
  ];
}

/** Such as "Monday 28 December". */
export function dayName(date: string): string {
  const options = { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" } as const;
  return new Date(date).toLocaleDateString("en-GB", options);
}

export function leftText(board: Board, format: Formatter): string {
  return board.variant.words.left(candidatesOf(board), format);
}

export function guessesLeftText(game: Game, format: Formatter): string | undefined {
  return game.rules.limit === undefined
    ? undefined
    : `You have ${format.guesses(guessesLeft(game))} to go.`;
}
