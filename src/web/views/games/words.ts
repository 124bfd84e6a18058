import { MODES } from "../../../core/modes/modes.js";
import type { OptionName } from "../../../core/modes/options.js";
import { type Link, type OptionProblem, readMode } from "../../../core/modes/setup.js";
import { termsText } from "../../../core/modes/words.js";
import { printable } from "../../../core/text/safe.js";
import { format } from "../../state/format.js";
import { optionText } from "../../state/words.js";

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

/** Describes the game that Start would begin. The other settings are shown as chips. */
export function setupText({ mode, options, round = 1 }: Link, today: string): string {
  const read = readMode(mode, options, today);
  if (!read.ok) return `Not ready yet. ${formProblemText(read)}`;
  const hasNoLimit = "origin" in read.value && read.value.rules.limit === undefined;
  return `${MODES[mode].title}: ${termsText(read.value, format)}${hasNoLimit ? ", no limit" : ""}${round > 1 ? `, round ${format.count(round)}` : ""}.`;
}

const SETTING_NAMES: { readonly [Name in OptionName]?: string } = {
  ...LABELS,
  step: "Step",
  number: "A number that you set",
  devious: "Devious host",
  "two-player": "Two players",
  liar: "With a lie",
  coach: "Coach",
  "no-line": "Line hidden",
  "no-save": "Not saved",
};

/** The text of a setting's chip. A set number is never shown, since the page may be projected. */
export function settingText(option: OptionName, typed: string, isInForce: boolean): string {
  const name = SETTING_NAMES[option] ?? option;
  const value = option === "number" ? "" : printable(typed.trim().slice(0, 24));
  const text = value === "" ? name : `${name}: ${value}`;
  return isInForce ? text : `${text} (not in force)`;
}
