// What can be heard in a game's text: the three answers, and numbers. Nothing else is guessed at.

import type { Answer } from "../../core/game/vocabulary.js";
import type { Assignment } from "./assignment.js";

const ANSWERS: readonly Answer[] = ["higher", "lower", "correct"];

/** Gives each of the phrases in a text, in order, as whole words in any case. */
export function listenerFor(phrases: Assignment["phrases"]): (text: string) => Answer[] {
  // Longest first, so that "not correct" is not heard as "correct".
  const answers = ANSWERS.toSorted((a, b) => phrases[b].length - phrases[a].length);
  const pattern = new RegExp(
    answers.map((answer) => `(${wholeWords(phrases[answer])})`).join("|"),
    "giu",
  );
  return (text) =>
    Array.from(text.matchAll(pattern)).flatMap((found) =>
      answers.filter((_, place) => found[place + 1] !== undefined),
    );
}

/** Only letters that have a case make a word longer, since Chinese has no spaces to go by. */
function wholeWords(phrase: string): string {
  const before = /^\p{LC}/u.test(phrase) ? String.raw`(?<!\p{LC})` : "";
  const after = /\p{LC}$/u.test(phrase) ? String.raw`(?!\p{LC})` : "";
  return before + literally(phrase).replace(/\s+/g, String.raw`\s+`) + after;
}

export function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, String.raw`\$&`);
}

const SPELT = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const ORDINALS =
  "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(
    " ",
  );

/** Every number that the text could be naming, so that a game never fails for how it writes one. */
export function numbersNamedIn(text: string): number[] {
  const written = [/\d+/g, /-\d+/g, /\d{1,3}(?:[,. ']\d{3})+/g].flatMap(
    (pattern) => text.match(pattern) ?? [],
  );
  const words = text.toLowerCase().split(/\P{L}+/u);
  const spelt = words
    .map((word) => Math.max(SPELT.indexOf(word), ORDINALS.indexOf(word)))
    .filter((number) => number >= 0);
  return [...written.map((number) => Number(number.replace(/[^\d-]/g, ""))), ...spelt];
}

/** The same for texts that differ only in their numbers. */
export function shapeOf(text: string): string {
  return text.replace(/\d+/g, "#").trim();
}
