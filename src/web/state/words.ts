import { MODES } from "../../core/modes/modes.js";
import type { OptionProblem } from "../../core/modes/setup.js";
import { optionProblemText } from "../../core/modes/words/options.js";
import { quoted } from "../../core/text/safe.js";
import { write } from "../parts/write.js";
import type { LinkProblem } from "./link.js";
export function brokenLinkText(problem: LinkProblem | OptionProblem): string {
  return `That link is broken. ${causeText(problem)}`;
}

function causeText(problem: LinkProblem | OptionProblem): string {
  switch (problem.cause) {
    case "escape":
      return "It has a % that stands for no character.";
    case "unknown-mode":
      return `There is no game called ${quoted(problem.word)}.`;
    case "unknown-option":
      return `${MODES[problem.mode].title} has no option ${quoted(problem.word)}.`;
    case "flag-with-value":
      return `${problem.word} takes no value.`;
    default:
      return optionProblemText(problem, String, write);
  }
}
