import type { HandInProblem } from "../../core/compare/hand-in.js";
import { CAUSES } from "../../core/compare/words.js";
import type { OptionProblem } from "../../core/modes/setup.js";
import { type Label, optionProblemText } from "../../core/modes/words.js";
import type { Formatter } from "../../core/numbers/format.js";
import { secretRefusalText } from "../../core/numbers/words.js";
import type { MoveRefusal } from "../../core/round/round.js";
import { moveRefusalText } from "../../core/round/words.js";
import { quoted } from "../../core/text/safe.js";
import { format } from "./format.js";
import type { LinkProblem } from "./link.js";
import type { LoadError, StorageError } from "./state.js";

export const STORAGE_ERRORS: Readonly<Record<StorageError, string>> = {
  full: "Storage is full, so games are not saved. To keep them, export from Stats.",
  blocked: "Storage is blocked, so games are not saved. To keep them, export from Stats.",
};

export function fieldRefusalText(refusal: MoveRefusal, format: Formatter): string {
  const text = moveRefusalText(refusal, format);
  return refusal.cause === "no-giving-up" ? `${text} To leave, press “Leave game”.` : text;
}

export function loadErrorText(loadError: LoadError): string {
  if (loadError.cause === "damaged-session")
    return "The stored game was damaged and could not be resumed.";
  return `That link is broken. ${causeText(loadError)}`;
}

function causeText(problem: LinkProblem | HandInProblem | OptionProblem): string {
  switch (problem.cause) {
    case "changed-link":
    case "newer-link":
      return CAUSES[problem.cause];
    case "escape":
      return "It has a % that stands for no character.";
    case "code":
      return "Its code was not copied whole.";
    case "round":
      return "Its round needs a seed, and a whole number from 1.";
    case "class":
      return "A class needs a seed, as in #seed=otter&class.";
    case "unknown-mode":
      return `There is no game called ${quoted(problem.word)}.`;
    case "unknown-option":
      return `Its game has no option ${quoted(problem.word)}.`;
    case "flag-with-value":
      return `${problem.word} takes no value.`;
    default:
      return optionText(problem, String);
  }
}

/** Describes an invalid option. A set number is never shown, since the page may be projected. */
export function optionText(problem: OptionProblem, label: Label): string {
  if (problem.option === "number" && problem.cause === "number")
    return secretRefusalText(problem.refusal, format);
  return optionProblemText(problem, label, format);
}
