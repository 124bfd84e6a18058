import { MODES } from "../modes/modes.js";
import type { Link } from "../modes/setup.js";
import { termsText } from "../modes/words.js";
import { type Formatter, rounded } from "../numbers/format.js";
import { refusalText, wrongValueText } from "../numbers/words.js";
import { type Round, revealedNumber } from "../round/round.js";
import { printable, quoted } from "../text/safe.js";
import { isDevious, type Terms } from "../variants/board.js";
import type { ClassGame } from "./list.js";
import type { LineProblem } from "./paper.js";
import type { ClassRound } from "./rounds.js";
import type { DotPlot } from "./standings.js";

/** A game that was left out never shows its name, since the name may be the reason. */
export function pupilGameName({ number, name, isCounted }: ClassGame, showsNames: boolean): string {
  if (number === 0) return "Perfect play";
  return (showsNames && isCounted !== false && printable(name)) || `Game ${number}`;
}

export const CAUSES = {
  "changed-link": "The handed-in game was cut short or changed on its way. Ask for the link again.",
  "newer-link":
    "The handed-in game is from a newer version of this page, or was changed on its way.",
  "no-game": "This link holds no finished game. If a pupil sent it, ask for the one from Hand in.",
  "no-guesses": "It has no guesses.",
  "too-long": "It is too long.",
  "needs-colon": "A name needs a colon after it, like this: Ann: 80 20 31",
  "colon-in-number":
    "Its colon is between digits, as in a time. If it ends a name, put a space after it.",
} as const;

export function lineProblemText(problem: LineProblem, format: Formatter): string {
  switch (problem.cause) {
    case "guess":
      if (!problem.typed) return "One of its guesses is empty.";
      if (problem.refusal.cause === "between") return refusalText(problem.refusal, format);
      return wrongValueText("The guess", problem.typed, problem.refusal, format);
    case "one-or-two":
      return `${quoted(problem.typed)} could be one guess or two. Put a semicolon after each guess.`;
    case "found-earlier":
      return `The last guess is the number, so the game would have ended at the first ${format.number(problem.guess)}.`;
    case "over-limit":
      return `It has more than the ${format.guesses(problem.limit)} that this game allows.`;
    default:
      return CAUSES[problem.cause];
  }
}

/** Names a round without revealing its number, since the class may still be playing. */
export function roundName(
  { mode, options, round = 1 }: Link,
  terms: Terms,
  format: Formatter,
): string {
  const title = mode === "daily" ? terms.variant.words.titles.daily : MODES[mode].title;
  let source = options.date ?? `round ${format.count(round)}`;
  if (options.seed) source = `word ${quoted(options.seed.trim())}, ${source}`;
  if (options.number !== undefined) source = "a set number";
  if (options.devious !== undefined) source = "a devious host";
  return `${title}: ${termsText(terms, format)}, ${source}`;
}

/** Rounds that would share a name, such as two with set numbers, get a letter each. */
export function roundNames(rounds: readonly ClassRound[], format: Formatter): string[] {
  const names = rounds.map(({ link, terms }) => roundName(link, terms, format));
  return names.map((name, index) => {
    if (names.indexOf(name) === names.lastIndexOf(name)) return name;
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return `${name} (${(earlier + 10).toString(36).toUpperCase()})`;
  });
}

export function numberText(round: Round, format: Formatter): string | undefined {
  return isDevious(round)
    ? undefined
    : `The number was ${format.on(round.step).number(revealedNumber(round))}.`;
}

/** With the line drawn, the count beyond it takes the place of the mean. */
export function plotSummary(plot: DotPlot, showsLine: boolean, format: Formatter): string {
  const { lengths, notFound, secondTries, mean, worstCase } = plot;
  const count = lengths.length + notFound;
  const share = (part: number): string => `${format.count(part)} of ${format.count(count)}`;
  const over = lengths.filter((length) => length > worstCase).length + notFound;
  const average = mean === undefined ? "" : `, in ${format.guesses(rounded(mean))} on average`;
  const result = showsLine
    ? `${share(over)} took more than ${format.guesses(worstCase)}${notFound > 0 ? ", or did not find it" : ""}.`
    : `${share(lengths.length)} found it${average}.`;
  const tries = `${format.count(secondTries, "second try is", "second tries are")} not counted.`;
  return (
    [count > 0 && result, secondTries > 0 && tries].filter(Boolean).join(" ") || "No games yet."
  );
}

export function lineText({ variant }: Terms, worstCase: number, format: Formatter): string {
  return `${variant.liar ? "Perfect play" : "Halving"} never needs more than ${format.count(worstCase)}`;
}
