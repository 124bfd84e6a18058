import { MODES } from "../modes/modes.js";
import type { Link } from "../modes/setup.js";
import { termsText } from "../modes/words.js";
import { type Formatter, GROUPED, rounded } from "../numbers/format.js";
import { refusalText, secretRefusalText, wrongValueText } from "../numbers/words.js";
import { type Round, revealedNumber } from "../round/round.js";
import { impossibleGuessText } from "../round/words.js";
import { printable, quoted } from "../text/safe.js";
import { isDevious, termsOf } from "../variants/board.js";
import type { Collection, PupilGame, WrongLine } from "./compare.js";
import { MAX_GAMES, MAX_PASTE_LENGTH } from "./compare.js";
import type { HandInProblem } from "./hand-in.js";
import type { DotPlot } from "./standings.js";

export function pupilGameName({ number, name }: PupilGame, showsNames: boolean): string {
  if (number === 0) return "Perfect play";
  return (showsNames && printable(name)) || `Game ${number}`;
}

export function wrongLineText(
  { line, name, problem }: WrongLine,
  showsNames: boolean,
  format: Formatter,
): string {
  const who = showsNames && name ? `, ${quoted(name)}` : "";
  return `Line ${line}${who}: ${causeText(problem, showsNames, format)}`;
}

export const HAND_IN_PROBLEMS: Readonly<Record<HandInProblem["cause"], string>> = {
  "changed-link": "The handed-in game was cut short or changed on its way. Ask for the link again.",
  "newer-link":
    "The handed-in game is from a newer version of this page, or was changed on its way.",
};

function causeText(problem: WrongLine["problem"], showsNames: boolean, format: Formatter): string {
  switch (problem.cause) {
    case "changed-link":
    case "newer-link":
      return HAND_IN_PROBLEMS[problem.cause];
    case "no-guesses":
      return "It has no guesses.";
    case "too-long":
      return "It is too long.";
    case "quotes":
      return "A quotation mark is left open, or runs into other text.";
    case "header-or-game":
      return "It counts 1, 2, 3, as a header row does. Delete it, or if it is a game, put spaces between its guesses.";
    case "needs-colon":
      return "Put a colon after the name, like this: Ann: 50 25 30";
    // What was typed may be a name, so it is repeated only while names are shown.
    case "guess":
      if (!problem.typed) return "One of its guesses is empty.";
      if (!showsNames) return `One guess is wrong. ${secretRefusalText(problem.refusal, format)}`;
      if (problem.refusal.cause === "between") return refusalText(problem.refusal, format);
      return wrongValueText("The guess", problem.typed, problem.refusal, format);
    case "one-or-two":
      return `${showsNames ? quoted(problem.typed) : "Part of it"} could be one guess or two. Put a semicolon after each guess.`;
    default:
      return impossibleGuessText(problem, format);
  }
}

export const TOO_MUCH = `That is too much: Compare takes up to ${GROUPED.count(MAX_GAMES)} games, in ${GROUPED.count(MAX_PASTE_LENGTH)} characters.`;

export function leftOutText({ hasLinks, leftOut, repeats }: Collection, format: Formatter): string {
  return [
    leftOut > 0 &&
      (hasLinks
        ? `${format.count(leftOut, "other line was", "other lines were")} left out.`
        : "The header was left out."),
    repeats > 0 && `${format.count(repeats, "game came", "games came")} again. Each counts once.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Names a round without revealing its number, since the class may still be playing. */
export function roundName(
  { options, round: roundNumber = 1 }: Link,
  round: Round,
  format: Formatter,
): string {
  const { mode, variant, origin } = round;
  const title = mode === "daily" ? variant.words.titles.daily : MODES[mode].title;
  let source = origin.kind === "devious" ? "a devious host" : "a set number";
  if (origin.kind === "daily") source = origin.puzzle;
  if (options.seed)
    source = `seed ${quoted(options.seed.trim())}, round ${format.count(roundNumber)}`;
  return `${title}: ${termsText(termsOf(round), format)}, ${source}`;
}

export function numberText(round: Round, format: Formatter): string | undefined {
  return isDevious(round)
    ? undefined
    : `The number was ${format.on(round.step).number(revealedNumber(round))}.`;
}

export function secondTriesText(count: number, format: Formatter): string {
  return `${format.count(count, "second try is", "second tries are")} not counted.`;
}

export function dotPlotText({ lengths, notFound, mean }: DotPlot, format: Formatter): string {
  if (lengths.length + notFound === 0) return "No games yet.";
  const found = `${format.count(lengths.length)} of ${format.count(lengths.length + notFound)} found it`;
  return mean === undefined
    ? `${found}.`
    : `${found}, in ${format.guesses(rounded(mean))} on average.`;
}
