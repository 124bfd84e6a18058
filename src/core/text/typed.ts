// Helpers for typed input: its length limit, and comparing words.

export const MAX_LINE_LENGTH = 1000;

export function isTooLong(typed: string): boolean {
  // `length` counts an emoji as two, so a line that seems too long is recounted by code point.
  return typed.length > MAX_LINE_LENGTH && [...typed].length > MAX_LINE_LENGTH;
}

/** Normalises letter case and spaces, so that typed words can be compared. */
export function readWord(typed: string): string {
  // An overlong line arrives cut short, so it is left as it is and matches no word.
  return isTooLong(typed) ? typed : typed.trim().toLowerCase().replace(/\s+/g, " ");
}

export function isQuit(typed: string): boolean {
  return ["q", "quit"].includes(readWord(typed));
}
