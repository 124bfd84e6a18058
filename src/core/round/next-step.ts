// What a learner should play after a finished round. It follows from that round alone.

import { isFlawless, markOf } from "../coach/review.js";
import { size } from "../game/range.js";
import { MODES } from "../modes/modes.js";
import type { Link } from "../modes/setup.js";
import { judgedTurns } from "../variants/board.js";
import { ending, type Round } from "./round.js";

/** The harder games, easiest first. */
export const LADDER = {
  standard: { mode: "magic", options: {} },
  classic: { mode: "classic", options: {} },
  liar: { mode: "liar", options: { max: "20" } },
  daily: { mode: "daily", options: {} },
} satisfies Record<string, Link>;

/** "coach" and "alone" are the same game, with the coach and without. */
export type NextStep = "coach" | "alone" | keyof typeof LADDER;

/** Undefined where the best thing is the same again, as after a lucky win. */
export function nextStep(round: Round): NextStep | undefined {
  const turns = judgedTurns(round);
  const isFinished = ending(round) === "won" || ending(round) === "lost";
  const isPerfect = isFinished && isFlawless(turns);
  if (round.coached) return isPerfect ? "alone" : undefined;
  if (!isFinished || turns.some((turn) => !["best", "lucky"].includes(markOf(turn))))
    return "coach";
  if (!isPerfect || round.mode === "daily") return undefined;
  if (round.variant.liar) return "daily";
  const count = size(round.game.rules);
  if (count < size(MODES.magic.rules)) return "standard";
  return count < size(MODES.classic.rules) ? "classic" : "liar";
}
