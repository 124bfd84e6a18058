// Reads a game that was played on paper, such as "Ann: 50 25 30". Its last guess is the number.

import { accept, type Checked, refuse } from "../game/checked.js";
import { type Refusal, readNumber } from "../numbers/read.js";
import { isTooLong } from "../text/typed.js";
import type { Terms } from "../variants/board.js";

export type LineProblem =
  | { readonly cause: "too-long" | "needs-colon" | "colon-in-number" | "no-guesses" }
  | { readonly cause: "guess"; readonly typed: string; readonly refusal: Refusal }
  | { readonly cause: "one-or-two"; readonly typed: string }
  | { readonly cause: "found-earlier"; readonly guess: number }
  | { readonly cause: "over-limit"; readonly limit: number };

/** The first colon ends a name, unless it stands between digits, as in the time 10:37. */
const NAME = /^(.*?(?:\D|\d(?!:\d))):(.*)$/;
/** The separators that a list may use. "," and " " also occur inside numbers: "0,5", "1 3/8". */
const SEPARATORS = [";", ", ", ",", " "];

export function readPaperGame(
  line: string,
  terms: Terms,
): Checked<{ readonly name: string; readonly guesses: readonly number[] }, LineProblem> {
  if (isTooLong(line)) return refuse({ cause: "too-long" });
  // A narrow no-break space stays, since it groups thousands.
  const text = line
    .replace(/[^\S\u202f]+/g, " ")
    .replace(/[：，；]/g, (mark) => mark.normalize("NFKC"))
    .replaceAll("、", ", ");
  const [, name = "", list = text] = NAME.exec(text) ?? [];
  if (list === text && text.includes(":")) return refuse({ cause: "colon-in-number" });
  if (list === text && /^\P{N}*\p{L}/u.test(text)) return refuse({ cause: "needs-colon" });
  const read = readGuesses(list, terms);
  if (!read.ok) return read;

  const guesses = read.value;
  const { limit = guesses.length } = terms.rules;
  const guess = guesses.slice(0, -1).find((each) => each === guesses.at(-1));
  if (guess !== undefined) return refuse({ cause: "found-earlier", guess });
  if (guesses.length > limit) return refuse({ cause: "over-limit", limit });
  return accept({ name: name.trim(), guesses });
}

/** A list that could mean two things is refused. */
function readGuesses(text: string, terms: Terms): Checked<number[], LineProblem> {
  const list = text.replace(/^ |[ ,;]*(\.[ ,;]*)?$/g, "");
  if (!list) return refuse({ cause: "no-guesses" });
  const isGuess = (typed: string): boolean => readNumber(typed, terms.rules, terms.step).ok;
  const splits = SEPARATORS.filter((separator) => list.includes(separator)).map((separator) => {
    const pieces = list.split(separator).map((piece) => piece.trim());
    const badShare = pieces.filter((piece) => !isGuess(piece)).length / pieces.length;
    return { separator, pieces, badShare };
  });
  // Take the separator with the fewest bad pieces, so that an error names the real mistake.
  const [best] = splits.sort((a, b) => a.badShare - b.badShare);
  // A semicolon after a lone "1 3/8" says that it is one guess.
  const isOneGuess = isGuess(list) && (text.includes(";") || (best?.badShare ?? 0) > 0);
  if (!best || isOneGuess) return readEach([list], terms);

  const { separator, pieces } = best;
  const pairs = pieces.slice(1).map((piece, index) => `${pieces[index]}${separator}${piece}`);
  // Two neighbours may be one number, as in "1 3/8" or "1,050", or start a numbered list: "1. 50".
  const typed = pairs.find((pair) => isGuess(pair) || /^\d+(?:[, ]0\d\d$|\. )/.test(pair));
  return typed ? refuse({ cause: "one-or-two", typed }) : readEach(pieces, terms);
}

function readEach(pieces: readonly string[], terms: Terms): Checked<number[], LineProblem> {
  const guesses: number[] = [];
  for (const typed of pieces) {
    const guess = readNumber(typed, terms.rules, terms.step);
    if (!guess.ok) return refuse({ cause: "guess", typed, refusal: guess });
    guesses.push(guess.value);
  }
  return accept(guesses);
}
