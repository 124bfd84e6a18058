import { refusalText, wrongValueText } from "../numbers/words.js";
import type { Writer } from "../numbers/write.js";
import type { Round } from "../round/round.js";
import { isDevious, revealedNumber } from "../round/round.js";
import { impossibleGuessText } from "../round/words.js";
import { printable, quoted } from "../text/safe.js";
import type { Entrant, WrongLine } from "./compare.js";

export function entrantName({ line, name }: Entrant): string {
  if (line === 0) return "Perfect play";
  return printable(name) || `Line ${line}`;
}

export function wrongLineText({ line, name, problem }: WrongLine, write: Writer): string {
  return `${name ? `Line ${line}, ${quoted(name)}` : `Line ${line}`}: ${causeText(problem, write)}`;
}

function causeText(problem: WrongLine["problem"], write: Writer): string {
  switch (problem.cause) {
    case "no-guesses":
      return "It has no guesses.";
    case "too-long":
      return "It is too long.";
    case "guess":
      if (problem.refusal.cause === "between") return refusalText(problem.refusal, write);
      return wrongValueText("The guess", problem.typed, problem.refusal, write);
    case "one-or-two":
      return `${quoted(problem.typed)} is ambiguous: it could be one guess or two. Put a semicolon after each guess.`;
    default:
      return impossibleGuessText(problem, write);
  }
}

export function subjectText(round: Round, write: Writer): string {
  const range = write.range(round.game.rules);
  if (isDevious(round)) return `On ${range}, against the devious host.`;
  return `On ${range}, the number was ${write.number(revealedNumber(round))}.`;
}
