import { dayNumber } from "../daily/calendar.js";

export interface Streak {
  readonly current: number;
  readonly longest: number;
}

/** `won` is undefined for a puzzle that can still be finished. */
interface Daily {
  readonly date: string;
  readonly won?: boolean;
}

/** Days in a row with the puzzle won. One that can still be won, such as today's, does not end it. */
export function streakOf(dailies: readonly Daily[], today: string): Streak {
  const days = dailies.map(({ date, won }) => ({ day: dayNumber(date), won }));
  let run = 0;
  let longest = 0;
  let previous = -Infinity;
  for (const { day, won } of days.sort((a, b) => a.day - b.day)) {
    if (day > previous + 1 || won === false) run = 0;
    if (won) run += 1;
    longest = Math.max(longest, run);
    previous = day;
  }
  return { current: previous >= dayNumber(today) - 1 ? run : 0, longest };
}
