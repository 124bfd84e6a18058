import type { Game } from "../../../core/game/types.js";
import type { Formatter } from "../../../core/numbers/format.js";
import { type Ending, ending, type Round } from "../../../core/round/round.js";
import { closingNotes, OUT_OF_GUESSES, outcomeText } from "../../../core/round/words.js";
import type { MessageProps } from "../../components/message.js";

const WHY_IT_ENDED: Readonly<Record<Ending, string | undefined>> = {
  won: undefined,
  lost: OUT_OF_GUESSES,
  "gave-up": "You gave up.",
  left: "You left this one.",
  interrupted: "This round was not finished.",
};

export function endingMessage(round: Round, format: Formatter): MessageProps {
  const how = ending(round) ?? "interrupted";
  return {
    headline: outcomeText(round, format),
    className: how === "won" ? "won" : "sentence",
    isEnd: true,
    notes: [WHY_IT_ENDED[how], ...closingNotes(round, format)],
  };
}

export function perfectPlayText(game: Game, devious: boolean, format: Formatter): string {
  const guesses = format.guesses(game.turns.length);
  const hit = game.turns.find(({ answer }) => answer === "correct");
  if (!hit) return "Even perfect play runs out of guesses here";
  if (devious) return `Perfect play beats this host in ${guesses}`;
  return `Perfect play finds ${format.number(hit.guess)} in ${guesses}`;
}

export function streakText(days: number, format: Formatter): string {
  if (days === 0) return "Win a puzzle on its day to start a streak.";
  return `Your streak is ${format.count(days, "day")}.`;
}

export function nextPuzzleText(minutes: number, format: Formatter): string {
  const wait =
    minutes < 90 ? format.count(minutes, "minute") : format.count(Math.round(minutes / 60), "hour");
  return `The next puzzle is in ${wait}.`;
}
