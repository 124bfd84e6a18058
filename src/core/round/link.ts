// Converts a round to the link that sets it up again, and a link to its round.

import { normaliseSeed } from "../game/seed.js";
import { liarOption } from "../modes/modes.js";
import type { Options } from "../modes/options.js";
import { type Link, readSetup, setupForRound } from "../modes/setup.js";
import { PLAIN, stepText } from "../numbers/format.js";
import { type Terms, termsOf } from "../variants/board.js";
import { type Round, seedOf, startRound } from "./round.js";

/** `roundNumber` counts from 1 and rises with Play again, so that later rounds match too. */
export function linkTo(round: Round, roundNumber = 1): Link {
  const { mode, step, variant, origin } = round;
  const { number } = PLAIN.on(step);
  const liar = liarOption(mode, variant);
  if (origin.kind === "daily") return { mode, options: { date: origin.puzzle, liar } };

  const terms = { ...termsOptions(termsOf(round)), liar };
  if (origin.kind === "devious") return { mode, options: { ...terms, devious: "" } };
  const seed = seedOf(round);
  if (seed === undefined) {
    const lie = variant.liar ? String(origin.lie) : undefined;
    return { mode, options: { ...terms, number: number(origin.number), lie } };
  }
  const suffix = `/${roundNumber}`;
  if (roundNumber === 1 || !seed.endsWith(suffix)) return { mode, options: { ...terms, seed } };
  return { mode, options: { ...terms, seed: seed.slice(0, -suffix.length) }, round: roundNumber };
}

export function termsOptions({ rules, step }: Omit<Terms, "variant">): Options {
  const [min, max] = [rules.min, rules.max].map(PLAIN.on(step).number);
  return { step: step && stepText(step), min, max, limit: rules.limit?.toString() };
}

/** Starts the link's round. Undefined if the link is invalid, or does not fix the number. */
export function roundFromLink({ mode, options, round = 1 }: Link): Round | undefined {
  // Any date is allowed here, since this round is only used to replay games.
  const today = options.date ?? "";
  const read = mode === "reverse" ? undefined : readSetup(mode, options, today);
  if (!read?.ok) return undefined;
  const { origin } = setupForRound(read.value, round);
  if (origin.kind === "ask" || origin.kind === "random") return undefined;
  return startRound(read.value, origin, { today, randomBytes: (count) => new Uint8Array(count) });
}

export function termsKey({ rules: { min, max, limit }, step, variant }: Terms): string {
  return JSON.stringify([min, max, limit, step, variant.liar]);
}

/** A key that two rounds share if they have the same terms and host, whatever their mode. */
export function roundKey(round: Round): string {
  const { game, step, variant, origin } = round;
  const { min, max, limit } = game.rules;
  const secret = origin.kind === "devious" ? [] : [origin.number, origin.lie];
  return JSON.stringify([
    min,
    max,
    limit,
    step,
    variant.liar,
    normaliseSeed(seedOf(round) ?? ""),
    ...secret,
  ]);
}
