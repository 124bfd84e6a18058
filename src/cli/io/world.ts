import { localDate } from "../../core/modes/calendar.js";
import type { World } from "../../core/modes/round.js";
export function today(): string {
  return localDate(new Date());
}

export function world(): World {
  return { today: today(), randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)) };
}
