import { localDate } from "../../core/daily/calendar.js";
import type { Round, World } from "../../core/round/round.js";
import { startRound } from "../../core/round/round.js";
import type { Terms } from "../../core/variants/board.js";

export function today(): string {
  return localDate(new Date());
}

export function world(): World {
  return { today: today(), randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)) };
}

/** For guesses that were made elsewhere, as by a bot or on paper. */
export function roundOn(terms: Terms, number: number, lie: number): Round {
  const setup = { ...terms, mode: "magic", coach: false } as const;
  return startRound(setup, { kind: "number", number, lie }, world());
}
