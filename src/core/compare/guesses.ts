// Reads a typed list of guesses. A list that could mean two things is refused.

import { accept, type Checked, refuse } from "../game/checked.js";
import { type Refusal, readNumber } from "../numbers/read.js";
import type { Terms } from "../variants/board.js";

export type GuessesProblem =
  | { readonly cause: "no-guesses" }
  | { readonly cause: "guess"; readonly typed: string; readonly refusal: Refusal }
  | { readonly cause: "one-or-two"; readonly typed: string };

type Guesses = Checked<number[], GuessesProblem>;

/** The separators that a list may use. "," and " " also occur inside numbers: "0,5", "1 3/8". */
const SEPARATORS = [";", ", ", ",", " "];

/** Each cell is one guess. */
export function readCells(cells: readonly string[], { rules, step }: Terms): Guesses {
  const guesses: number[] = [];
  for (const typed of cells) {
    const guess = readNumber(typed, rules, step);
    if (!guess.ok) return refuse({ cause: "guess", typed, refusal: guess });
    guesses.push(guess.value);
  }
  return guesses.length > 0 ? accept(guesses) : refuse({ cause: "no-guesses" });
}

export function readList(text: string, terms: Terms): Guesses {
  const list = text.replace(/^ |[ ,;]*(\.[ ,;]*)?$/g, "");
  const isGuess = (typed: string): boolean => readNumber(typed, terms.rules, terms.step).ok;
  const splits = SEPARATORS.filter((separator) => list.includes(separator)).map((separator) => {
    const pieces = list.split(separator).map((piece) => piece.trim());
    return {
      separator,
      pieces,
      badShare: pieces.filter((piece) => !isGuess(piece)).length / pieces.length,
    };
  });
  // Take the separator with the fewest bad pieces, so that an error names the real mistake.
  const [best] = splits.sort((a, b) => a.badShare - b.badShare);
  // A semicolon after a lone "1 3/8" says that it is one guess.
  const isOneGuess = isGuess(list) && (text.includes(";") || (best?.badShare ?? 0) > 0);
  if (!best || isOneGuess) return readCells(list ? [list] : [], terms);

  const { separator, pieces } = best;
  const pairs = pieces.slice(1).map((piece, index) => `${pieces[index]}${separator}${piece}`);
  // Two neighbours may be one number, as in "1 3/8" or "1,050", or start a numbered list: "1. 50".
  const typed = pairs.find((pair) => isGuess(pair) || /^\d+(?:[, ]0\d\d$|\. )/.test(pair));
  return typed ? refuse({ cause: "one-or-two", typed }) : readCells(pieces, terms);
}
