// Helpers that split and compare a game's output, whatever human language it is in.

import escapeStringRegexp from "escape-string-regexp";

const PHRASE_SEPARATORS = /[\n.!?:;,()[\]¡¿。！？，：、]| [-–—] |-?\d+(?:st|nd|rd|th)?/;

/** Cuts at punctuation and at numbers: "50 is too low, 3 left" gives "is too low" and "left". */
export function phrasesOf(text: string): string[] {
  return text
    .split(PHRASE_SEPARATORS)
    .map((phrase) => phrase.trim())
    .filter((phrase) => phrase !== "");
}

/** Replaces each number with #, so that texts which differ only in numbers compare equal. */
export function maskNumbers(text: string): string {
  return text.replace(/-?\d+/g, "#").trim();
}

export function linesOf(text: string): string[] {
  return text.split("\n").filter((line) => line.trim() !== "");
}

/** The lines of `text` that are not in `earlier`, numbers aside. */
export function linesNotIn(text: string, earlier: string): string {
  const old = new Set(linesOf(earlier).map(maskNumbers));
  return linesOf(text)
    .filter((line) => !old.has(maskNumbers(line)))
    .join("\n");
}

/** Whether the last phrase of `text` is also in `earlier`, as a repeated prompt would be. */
export function repeatsPrompt(text: string, earlier: string): boolean {
  return phrasesOf(earlier).includes(phrasesOf(text).at(-1) ?? "");
}

/** The source of a pattern that finds the text as whole words, however they are spaced. */
export function wholeWords(text: string): string {
  // Word boundaries apply only to letters with a case, since Chinese has no spaces.
  const before = /^\p{LC}/u.test(text) ? String.raw`(?<!\p{LC})` : "";
  const after = /\p{LC}$/u.test(text) ? String.raw`(?!\p{LC})` : "";
  return before + escapeStringRegexp(text).replace(/\s+/g, String.raw`\s+`) + after;
}

const NUMBER_WORDS = [
  "zero one two three four five six seven eight nine ten eleven twelve",
  "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
].map((words) => words.split(" "));

/** Every number in the text, in any form (7, 1,000, seven), so that formatting fails no game. */
export function numbersNamedIn(text: string): number[] {
  const written = [/\d+/g, /-\d+/g, /\d{1,3}(?:[,. ']\d{3})+/g].flatMap(
    (pattern) => text.match(pattern) ?? [],
  );
  const spelt = text
    .toLowerCase()
    .split(/\P{L}+/u)
    .flatMap((word) => NUMBER_WORDS.map((words) => words.indexOf(word)))
    .filter((number) => number >= 0);
  return [...written.map((number) => Number(number.replace(/[^\d-]/g, ""))), ...spelt];
}

/** Maps each phrase to the fraction of the texts that contain it. */
export function phraseFrequencies(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const phrase of texts.flatMap((text) => [...new Set(phrasesOf(text))]))
    counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
  return new Map([...counts].map(([phrase, count]) => [phrase, count / texts.length]));
}

export function phrasesInMost(texts: readonly string[]): string[] {
  return [...phraseFrequencies(texts)].filter(([, share]) => share > 0.5).map(([phrase]) => phrase);
}
