// A line that somebody typed.

export const MAX_LINE_LENGTH = 1000;

export function isTooLong(typed: string): boolean {
  // `length` counts some characters twice, so it can only rule a line in.
  return typed.length > MAX_LINE_LENGTH && [...typed].length > MAX_LINE_LENGTH;
}

/** Ready to compare: letter case and extra spaces don't matter. */
export function readWord(typed: string): string {
  // An overlong line arrives cut short, so it is left as it is and matches no word.
  return isTooLong(typed) ? typed : typed.trim().toLowerCase().replace(/\s+/g, " ");
}

export function isQuit(typed: string): boolean {
  return ["q", "quit"].includes(readWord(typed));
}
