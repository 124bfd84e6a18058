// Helpers that split and compare a game's output, whatever human language it is in.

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

/** Counts how many of the replies have each phrase. */
export function countPhrases(
  replies: readonly { phrases: readonly string[] }[],
): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { phrases } of replies)
    for (const phrase of new Set(phrases)) counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
  return counts;
}

/** Whether it holds for more than half of the items, or for more than `share` of them. */
export function isMost<Item>(
  items: readonly Item[],
  holds: (item: Item) => boolean,
  share = 0.5,
): boolean {
  return items.filter(holds).length > share * items.length;
}
