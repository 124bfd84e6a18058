// Dates are "YYYY-MM-DD" texts. Counting days in UTC keeps clock changes out of the arithmetic.

const DAY_MS = 86_400_000;

/** The date on the player's own calendar. */
export function localDate(now: Date): string {
  const utc = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(utc).toISOString().slice(0, 10);
}

/** Days since 1970-01-01. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function isDate(text: string): boolean {
  if (!/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(text)) return false;
  // Date rolls a day such as 30 February into the next month, so its day no longer matches.
  const day = text.slice(8);
  return day <= "28" || new Date(text).getUTCDate() === Number(day);
}

export function minutesToMidnight(now: Date): number {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
}
