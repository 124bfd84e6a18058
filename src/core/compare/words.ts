import { MODES } from "../modes/modes.js";
import type { Link } from "../modes/setup.js";
import { termsText } from "../modes/words.js";
import { type Formatter, GROUPED, rounded } from "../numbers/format.js";
import { refusalText, secretRefusalText, wrongValueText } from "../numbers/words.js";
import { type Round, revealedNumber } from "../round/round.js";
import { impossibleGuessText } from "../round/words.js";
import { printable, quoted } from "../text/safe.js";
import { isDevious, type Terms } from "../variants/board.js";
import {
  type ClassGame,
  type EntryProblem,
  MAX_GAMES,
  MAX_PASTE_LENGTH,
  type UnreadLine,
} from "./list.js";
import type { DotPlot } from "./standings.js";

export function pupilGameName({ number, name }: ClassGame, showsNames: boolean): string {
  if (number === 0) return "Perfect play";
  return (showsNames && printable(name)) || `Game ${number}`;
}

export function unreadText(
  { line, problem }: UnreadLine,
  showsNames: boolean,
  format: Formatter,
): string {
  const who = showsNames && problem.name ? `, ${quoted(problem.name)}` : "";
  return `Line ${line}${who}: ${causeText(problem, showsNames, format)}`;
}

export const CAUSES = {
  "changed-link": "The handed-in game was cut short or changed on its way. Ask for the link again.",
  "newer-link":
    "The handed-in game is from a newer version of this page, or was changed on its way.",
  "no-game":
    "It has this page's address, but no game. If a pupil sent it, ask for the link from Hand in.",
  "no-round": "Its round has no number yet. Type the class's seed above.",
  "among-links": "It came among links, so it may be talk. If it is a game, press Mend and Enter.",
  "no-guesses": "It has no guesses.",
  "too-long": "It is too long.",
  quotes: "A quotation mark is left open, or runs into other text.",
  "header-or-game":
    "It counts 1, 2, 3, as a header row does. If it is a game, put spaces between its guesses.",
  "needs-colon": "Put a colon after the name, like this: Ann: 50 25 30",
  "colon-in-number":
    "Its colon is between digits, as in a time. If it ends a name, put a space after it.",
} as const;

function causeText(problem: EntryProblem, showsNames: boolean, format: Formatter): string {
  switch (problem.cause) {
    // What was typed may be a name, so it is repeated only while names are shown.
    case "guess":
      if (!problem.typed) return "One of its guesses is empty.";
      if (!showsNames)
        return `One guess is not allowed. ${secretRefusalText(problem.refusal, format)}`;
      if (problem.refusal.cause === "between") return refusalText(problem.refusal, format);
      return wrongValueText("The guess", problem.typed, problem.refusal, format);
    case "one-or-two":
      return `${showsNames ? quoted(problem.typed) : "Part of it"} could be one guess or two. Put a semicolon after each guess.`;
    case "game-over":
    case "out-of-range":
      return impossibleGuessText(problem, format);
    default:
      return CAUSES[problem.cause];
  }
}

export const TOO_MUCH = `That is too much: Compare takes up to ${GROUPED.count(MAX_GAMES)} games, and ${GROUPED.count(MAX_PASTE_LENGTH)} characters at once.`;

/** Names a round without revealing its number, since the class may still be playing. */
export function roundName(
  { mode, options, round = 1 }: Link,
  terms: Terms,
  format: Formatter,
): string {
  const title = mode === "daily" ? terms.variant.words.titles.daily : MODES[mode].title;
  let source = options.date ?? `round ${format.count(round)}`;
  if (options.seed) source = `seed ${quoted(options.seed.trim())}, ${source}`;
  if (options.number !== undefined) source = "a set number";
  if (options.devious !== undefined) source = "a devious host";
  return `${title}: ${termsText(terms, format)}, ${source}`;
}

export function numberText(round: Round, format: Formatter): string | undefined {
  return isDevious(round)
    ? undefined
    : `The number was ${format.on(round.step).number(revealedNumber(round))}.`;
}

/** A plot's heading and subheading. The mean comes second, as it mostly shows the number drawn. */
export function dotPlotTexts(
  { lengths, notFound, mean, worstCase }: DotPlot,
  format: Formatter,
): [string, string] {
  if (lengths.length + notFound === 0) return ["No games yet.", ""];
  const share = (count: number): string =>
    `${format.count(count)} of ${format.count(lengths.length + notFound)}`;
  const over = lengths.filter((length) => length > worstCase).length + notFound;
  const average = mean === undefined ? "" : `, in ${format.guesses(rounded(mean))} on average`;
  return [
    `${share(over)} needed more than ${format.count(worstCase)}${notFound > 0 ? ", or did not find it" : ""}.`,
    `${share(lengths.length)} found it${average}.`,
  ];
}
