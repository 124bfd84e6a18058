// Encodes a link's number as letters, so that it cannot be read at a glance. This is not
// encryption. Links that people have already shared depend on the encoding, so it must not change.

const SYMBOLS = "0123456789-./ ";
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
/** Short numbers are padded with spaces to this length, so that a code does not show their size. */
const MIN_LENGTH = 6;

/** Each letter depends on the one before, so that a digit does not always get the same letter. */
function shiftAfter(letter: number): number {
  return (letter * 7 + 3) % LETTERS.length;
}

export function hideNumber(text: string): string {
  let letter = 0;
  return Array.from(`${text} `.padEnd(MIN_LENGTH), (symbol) => {
    letter = (shiftAfter(letter) + SYMBOLS.indexOf(symbol)) % LETTERS.length;
    return LETTERS[letter];
  }).join("");
}

/** Decodes a code. Every code ends in an encoded space, so a truncated one gives undefined. */
export function revealNumber(code: string): string | undefined {
  const letters = Array.from(code, (letter) => LETTERS.indexOf(letter));
  const symbols = letters.map(
    (letter, index) =>
      SYMBOLS[(letter - shiftAfter(letters[index - 1] ?? 0) + LETTERS.length) % LETTERS.length],
  );
  const text = symbols.join("").trim();
  return text !== "" && hideNumber(text) === code ? text : undefined;
}
