import { localDate } from "../../core/daily/calendar.js";
import type { OriginChoice } from "../../core/modes/setup.js";
import { type Round, startRound, type World } from "../../core/round/round.js";
import type { Terms } from "../../core/variants/board.js";

export function today(): string {
  return localDate(new Date());
}

export function world(): World {
  // A game needs no secure randomness, and loading node:crypto would slow the start by a tenth.
  const randomBytes = (count: number): Uint8Array =>
    Uint8Array.from({ length: count }, () => Math.random() * 256);
  return { today: today(), randomBytes };
}

/** Starts a round in which to replay guesses that were made elsewhere, as by a bot or on paper. */
export function startReplayRound(terms: Terms, origin: OriginChoice): Round {
  const setup = { ...terms, mode: "magic", coach: false } as const;
  return startRound(setup, origin, world());
}
