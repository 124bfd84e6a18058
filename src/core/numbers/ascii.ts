// Converts digits and punctuation from any keyboard to ASCII, which is all the parsers read.

/** Characters that people type in place of ASCII punctuation. */
const LOOK_ALIKES: readonly (readonly [RegExp, string | ((found: string) => string)])[] = [
  [/[\u2212\u2010-\u2014\ufe63\uff0d]/g, "-"], // Minus signs and dashes.
  [/\uff0b/g, "+"], // Full width.
  [/[\uff0c\u066c]/g, ","], // Full width, and Arabic.
  [/[\uff0e\u066b]/g, "."], // Full width, and Arabic.
  [/\u2019/g, "'"], // Swiss thousands.
  [/[\u00a0\u2009\u202f]/g, " "], // French thousands.
  // A space goes before the fraction, or "1½" would become "11/2".
  [/[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+/g, (fraction) => ` ${fraction.normalize("NFKC")}`],
  [/[\u2044\u2215\uff0f]/g, "/"], // The fraction and division slashes, and full width.
  // Right-to-left keyboards and pasted text put invisible direction marks around a number.
  [/^[\u200e\u200f\u061c]+|[\u200e\u200f\u061c]+$/g, ""],
];

export function toAscii(typed: string): string {
  const text = typed.trim();
  if (/^[ -~]*$/.test(text)) return text;
  const digits = text.replace(/\p{Nd}/gu, digitValue);
  return LOOK_ALIKES.reduce(
    (result, [marks, plain]) =>
      result.replace(marks, (found) => (typeof plain === "string" ? plain : plain(found))),
    digits,
  ).trim();
}

/** Unicode keeps each script's digits in a run from 0 to 9, so a digit's offset is its value. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first -= 1;
  return String((code - first) % 10);
}
