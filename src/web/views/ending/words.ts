import type { Game } from "../../../core/game/vocabulary.js";
import type { Writer } from "../../../core/numbers/write.js";
import type { Ending, Round } from "../../../core/round/round.js";
import { ending } from "../../../core/round/round.js";
import { closingNotes, OUT_OF_GUESSES, outcomeText } from "../../../core/round/words.js";
import type { MessageProps } from "../../parts/message.js";

const WHY_IT_ENDED: Readonly<Record<Ending, string | undefined>> = {
  won: undefined,
  lost: OUT_OF_GUESSES,
  "gave-up": "You gave up.",
  left: "You left this one.",
  interrupted: "This round was not finished.",
};

export function endingMessage(round: Round, write: Writer): MessageProps {
  const how = ending(round) ?? "interrupted";
  return {
    headline: outcomeText(round, write),
    look: how === "won" ? "won" : "sentence",
    isEnd: true,
    notes: [WHY_IT_ENDED[how], ...closingNotes(round, write)],
  };
}

export function perfectPlayText(game: Game, devious: boolean, write: Writer): string {
  const guesses = write.guesses(game.turns.length);
  const hit = game.turns.find(({ answer }) => answer === "correct");
  if (!hit) return "Even perfect play runs out of guesses here";
  if (devious) return `Perfect play beats this host in ${guesses}`;
  return `Perfect play finds ${write.number(hit.guess)} in ${guesses}`;
}

export function streakText(days: number, write: Writer): string {
  if (days === 0) return "Win a puzzle on its day to start a streak.";
  return `Your streak is ${write.count(days, "day")}.`;
}

export function nextPuzzleText(minutes: number, write: Writer): string {
  const wait =
    minutes < 90 ? write.count(minutes, "minute") : write.count(Math.round(minutes / 60), "hour");
  return `The next puzzle is in ${wait}.`;
}
