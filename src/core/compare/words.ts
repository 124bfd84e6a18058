import { MODES } from "../modes/modes.js";
import type { Link } from "../modes/setup.js";
import { termsText } from "../modes/words.js";
import { discreetRefusalText, refusalText, wrongValueText } from "../numbers/words.js";
import type { Writer } from "../numbers/write.js";
import { GROUPED, rounded } from "../numbers/write.js";
import type { Round } from "../round/round.js";
import { revealedNumber } from "../round/round.js";
import { impossibleGuessText } from "../round/words.js";
import { printable, quoted } from "../text/safe.js";
import { isDevious, termsOf } from "../variants/board.js";
import type { Collection, PupilGame, WrongLine } from "./compare.js";
import { LONGEST_PASTE, MOST_GAMES } from "./compare.js";
import type { HandInProblem } from "./hand-in.js";
import type { DotPlot } from "./standings.js";

export function pupilGameName({ number, name }: PupilGame, showsNames: boolean): string {
  if (number === 0) return "Perfect play";
  return (showsNames && printable(name)) || `Game ${number}`;
}

export function wrongLineText(
  { line, name, problem }: WrongLine,
  showsNames: boolean,
  write: Writer,
): string {
  const who = showsNames && name ? `, ${quoted(name)}` : "";
  return `Line ${line}${who}: ${causeText(problem, showsNames, write)}`;
}

export const HAND_IN_PROBLEMS: Readonly<Record<HandInProblem["cause"], string>> = {
  "changed-link": "The handed-in game was cut short or changed on its way. Ask for the link again.",
  "newer-link":
    "The handed-in game is from a newer version of this page, or was changed on its way.",
};

function causeText(problem: WrongLine["problem"], showsNames: boolean, write: Writer): string {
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
      if (!showsNames) return `One guess is wrong. ${discreetRefusalText(problem.refusal, write)}`;
      if (problem.refusal.cause === "between") return refusalText(problem.refusal, write);
      return wrongValueText("The guess", problem.typed, problem.refusal, write);
    case "one-or-two":
      return `${showsNames ? quoted(problem.typed) : "Part of it"} could be one guess or two. Put a semicolon after each guess.`;
    default:
      return impossibleGuessText(problem, write);
  }
}

export const TOO_MUCH = `That is too much: Compare takes up to ${GROUPED.count(MOST_GAMES)} games, in ${GROUPED.count(LONGEST_PASTE)} characters.`;

export function leftOutText({ hasLinks, leftOut, repeats }: Collection, write: Writer): string {
  return [
    leftOut > 0 &&
      (hasLinks
        ? `${write.count(leftOut, "other line was", "other lines were")} left out.`
        : "The header was left out."),
    repeats > 0 && `${write.count(repeats, "game came", "games came")} again. Each counts once.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Names a round without revealing its number, since the class may still be playing. */
export function roundName(
  { options, round: roundNumber = 1 }: Link,
  round: Round,
  write: Writer,
): string {
  const { mode, variant, origin } = round;
  const title = mode === "daily" ? variant.words.titles.daily : MODES[mode].title;
  let source = origin.kind === "devious" ? "a devious host" : "a set number";
  if (origin.kind === "daily") source = origin.puzzle;
  if (options.seed)
    source = `seed ${quoted(options.seed.trim())}, round ${write.count(roundNumber)}`;
  return `${title}: ${termsText(termsOf(round), write)}, ${source}`;
}

export function numberText(round: Round, write: Writer): string | undefined {
  return isDevious(round)
    ? undefined
    : `The number was ${write.on(round.step).number(revealedNumber(round))}.`;
}

export function secondTriesText(count: number, write: Writer): string {
  return `${write.count(count, "second try is", "second tries are")} not counted.`;
}

export function dotPlotText({ lengths, notFound, mean }: DotPlot, write: Writer): string {
  if (lengths.length + notFound === 0) return "No games yet.";
  const found = `${write.count(lengths.length)} of ${write.count(lengths.length + notFound)} found it`;
  return mean === undefined
    ? `${found}.`
    : `${found}, in ${write.guesses(rounded(mean))} on average.`;
}
