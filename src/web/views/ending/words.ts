import type { Game } from "../../../core/game/vocabulary.js";
import type { Writer } from "../../../core/numbers/write.js";
import type { Ending, Round } from "../../../core/round/round.js";
import { ending } from "../../../core/round/round.js";
import { closingNotes, OUT_OF_GUESSES, outcomeText } from "../../../core/round/words.js";
import type { MessageProps } from "../../parts/message.js";
import type { Story } from "./story.js";

const WHY_IT_ENDED: Readonly<Record<Ending, string | undefined>> = {
  won: undefined,
  lost: `${OUT_OF_GUESSES} Good try!`,
  "gave-up": "You gave up this one, and that is fine.",
  left: "You left this one, and that is fine.",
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

export function praiseText({ guesses, perfect, counts, isWon }: Story, write: Writer): string {
  if (perfect === guesses) {
    return guesses === 1 ? "Your guess was perfect!" : "Every guess was perfect!";
  }
  if (perfect > 0) {
    return `${write.count(perfect)} of your ${write.guesses(guesses)} ${perfect === 1 ? "was" : "were"} perfect.`;
  }
  if (isWon) return guesses === 1 ? "What a lucky guess!" : "You kept going, and you found it!";
  return `You ruled out ${write.count((counts[0] ?? 0) - (counts.at(-1) ?? 0), "number")}.`;
}

export function perfectPlayText(game: Game, devious: boolean, write: Writer): string {
  const guesses = write.guesses(game.turns.length);
  const hit = game.turns.find(({ answer }) => answer === "correct");
  if (!hit) return "Even perfect play runs out of guesses here";
  if (devious) return `Perfect play beats this host in ${guesses}`;
  return `Perfect play finds ${write.number(hit.guess)} in ${guesses}`;
}

export function streakText(days: number, write: Writer): string {
  if (days === 0) return "Win a daily puzzle on its day to start a streak.";
  return `Your streak is ${write.count(days, "day")}.`;
}

export function nextPuzzleText(minutes: number, write: Writer): string {
  const wait =
    minutes < 90 ? write.count(minutes, "minute") : write.count(Math.round(minutes / 60), "hour");
  return `The next puzzle comes at midnight, in ${wait}.`;
}
