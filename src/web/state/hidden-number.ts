// A number in a link, as letters that cannot be read at a glance. It is no secret from a pupil who
// reads this. Links depend on it, so it must never change.

const SYMBOLS = "0123456789-./ ";
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
/** Padding hides how many digits there are, and its absence shows a code that was cut short. */
const SHORTEST = 6;

/** Each letter depends on the one before, so one digit has no one letter. */
function shiftAfter(letter: number): number {
  return (letter * 7 + 3) % LETTERS.length;
}

export function hideNumber(text: string): string {
  let letter = 0;
  return Array.from(`${text} `.padEnd(SHORTEST), (symbol) => {
    letter = (shiftAfter(letter) + SYMBOLS.indexOf(symbol)) % LETTERS.length;
    return LETTERS[letter];
  }).join("");
}

/** Undefined for letters that `hideNumber` cannot have written. */
export function revealNumber(code: string): string | undefined {
  const letters = Array.from(code, (letter) => LETTERS.indexOf(letter));
  const symbols = letters.map(
    (letter, place) =>
      SYMBOLS[(letter - shiftAfter(letters[place - 1] ?? 0) + LETTERS.length) % LETTERS.length],
  );
  const text = symbols.join("").trim();
  return text !== "" && hideNumber(text) === code ? text : undefined;
}
