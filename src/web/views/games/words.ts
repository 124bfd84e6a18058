import { MODES } from "../../../core/modes/modes.js";
import type { OptionName } from "../../../core/modes/options.js";
import { chosenLine } from "../../../core/modes/options.js";
import type { Link, OptionProblem, Setup } from "../../../core/modes/setup.js";
import { readMode } from "../../../core/modes/setup.js";
import { termsText } from "../../../core/modes/words.js";
import { quoted } from "../../../core/text/safe.js";
import { optionText } from "../../state/words.js";
import { write } from "../../state/write.js";

export const LABELS: { readonly [Name in OptionName]?: string } = {
  min: "Lowest number",
  max: "Highest number",
  limit: "Guess limit",
  step: "This kind of numbers",
  seed: "Seed",
  number: "Number",
};

export function formProblemText(problem: OptionProblem): string {
  return optionText(problem, (name) => LABELS[name] ?? name);
}

/** All that Start would start, in one sentence, so that nothing which is folded away is hidden. */
export function setupText({ mode, options }: Link, today: string): string {
  const read = readMode(mode, options, today);
  if (!read.ok) return `Not ready yet. ${formProblemText(read)}`;
  const terms = read.value;
  const setup = "origin" in terms ? terms : undefined;
  const parts = [
    termsText(terms, write),
    setup && terms.rules.limit === undefined && "no limit",
    terms.variant.liar && "one lie allowed",
    setup && originText(setup.origin),
    setup?.coach && "with the coach",
    chosenLine(options) === false && "line hidden",
    setup?.save === false && "not saved",
  ];
  return `${MODES[mode].title}: ${parts.filter(Boolean).join(", ")}.`;
}

/** A number that was set is never repeated: the page may be on a projector. */
function originText(origin: Setup["origin"]): string | undefined {
  if (origin.kind === "seed") return `seed ${quoted(origin.seed)}`;
  if (origin.kind === "number") return "a number that you set";
  if (origin.kind === "ask") return "two players";
  return origin.kind === "devious" ? "a devious host" : undefined;
}
