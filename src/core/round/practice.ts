// Which rounds count in the stats.
import { dayNumber } from "../daily/calendar.js";
import type { Round } from "./round.js";

export type PracticeReason =
  | "coached"
  | "seed"
  | "number"
  | "two-player"
  | "devious"
  | "past-daily"
  | "early-daily"
  | "repeated-daily";

/** Undefined for a round that counts. Only the history knows whether a daily is a repeat. */
export function practiceReason(round: Round, isRepeat = false): PracticeReason | undefined {
  const { origin, date, coached } = round;
  if (origin.kind !== "random" && origin.kind !== "daily") return origin.kind;
  if (coached) return "coached";
  if (origin.kind !== "daily") return undefined;
  if (origin.puzzle !== date) return origin.puzzle < date ? "past-daily" : "early-daily";
  return isRepeat ? "repeated-daily" : undefined;
}

/** A daily counts until the end of the day after it. From then on, it is a past puzzle. */
export function onDay(round: Round, today: string): Round {
  const isLate = round.origin.kind === "daily" && dayNumber(today) > dayNumber(round.date) + 1;
  return isLate && !practiceReason(round) ? { ...round, date: today } : round;
}
