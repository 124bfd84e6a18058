// How the judge treats a bot in each variant.

import { MAX_GUESSES } from "../../core/game/game.js";
import { size } from "../../core/game/range.js";
import type { Range } from "../../core/game/types.js";
import type { Variant } from "../../core/variants/variant.js";

interface Policy {
  /** Whether each number is played again, with the lie on each turn. */
  readonly triesLies: boolean;
  /** If the range has more than `maxNumbers` numbers, only `sampleSize` of them are played. */
  readonly maxNumbers: number;
  readonly sampleSize: number;
  /** How often a bot may guess one number before that counts as a repeat. */
  readonly fairRepeats: number;
  /** The most guesses that a bot needs if it just tries all `count` numbers in order. */
  readonly slowestWin: (count: number) => number;
}

const POLICIES: Readonly<Record<Variant["mode"], Policy>> = {
  magic: {
    triesLies: false,
    maxNumbers: 1000,
    sampleSize: 199,
    fairRepeats: 1,
    slowestWin: (count) => count,
  },
  liar: {
    triesLies: true,
    // With more numbers than this, even perfect play would need over 1,500 games.
    maxNumbers: 250,
    sampleSize: 100,
    // Only one answer can be a lie, so asking three times always gives two that agree.
    fairRepeats: 3,
    slowestWin: (count) => 2 * count + 1,
  },
};

export function policyFor(variant: Variant): Policy {
  return POLICIES[variant.mode];
}

/**
 * The default limit is loose enough for a bot that tries every number (twice, against the liar).
 */
export function defaultLimit(range: Range, variant: Variant): number {
  return Math.min(policyFor(variant).slowestWin(size(range)), MAX_GUESSES);
}
