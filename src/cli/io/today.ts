import { localDate } from "../../core/modes/calendar.js";
export function today(): string {
  return localDate(new Date());
}
