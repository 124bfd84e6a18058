import { localDate } from "../../core/daily/calendar.js";
import type { World } from "../../core/round/round.js";

export function today(): string {
  return localDate(new Date());
}

export function world(): World {
  return { today: today(), randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)) };
}
