// Why a guess against the liar was not best.

import type { Candidates } from "../game/candidates.js";
import { isCandidate } from "../game/candidates.js";
import { contains, size } from "../game/range.js";
import type { Range } from "../game/vocabulary.js";
import { liarBestBand, positionOf } from "./solver.js";

export type Side = "lower" | "higher";

export type Cause =
  /** It lay beyond all the candidates. */
  | { readonly kind: "beyond" }
  /** No number fitted any more, so it was time to halve. */
  | { readonly kind: "lie-out" }
  /** It was guessed before, and a new number would have told more. */
  | { readonly kind: "asked-again" }
  /** It was too far from the middle of the fitting numbers. */
  | { readonly kind: "off-centre" }
  /** It went by the fitting numbers, and the stretch that needs a lie on one side was heavier. */
  | { readonly kind: "outweighed"; readonly side: Side; readonly isHalving: boolean };

/** For a guess that cost something. */
export function causeOf(before: Candidates, guess: number): Cause {
  const { fitting } = before;
  if (!contains(before, guess)) return { kind: "beyond" };
  if (size(fitting) === 0) return { kind: "lie-out" };

  const side = heavySide(before);
  const best = liarBestBand(before);
  const offset = guess - centreOf(fitting);
  const isHalving = Math.abs(offset) <= Math.max(0.5, size(fitting) / 6);
  const stoppedShort =
    side === "lower"
      ? guess > best.max && (isHalving || offset < 0)
      : guess < best.min && (isHalving || offset > 0);
  if (side && stoppedShort) return { kind: "outweighed", side, isHalving };
  // While any number fits, the only gaps between the candidates are earlier guesses.
  return { kind: isCandidate(before, guess) ? "off-centre" : "asked-again" };
}

/** The side that pulls every best guess off the middle of the fitting numbers, if one does. */
export function heavySide(candidates: Candidates): Side | undefined {
  const [best, centre] = [liarBestBand(candidates), centreOf(candidates.fitting)];
  if (best.max < centre) return "lower";
  return best.min > centre ? "higher" : undefined;
}

/** How many candidates need a lie on that side of the fitting ones. */
export function needingLieOn(side: Side, candidates: Candidates): number {
  const [left, , right] = positionOf(candidates);
  return side === "lower" ? left : right;
}

/** It ends in a half where two numbers share the middle. */
function centreOf({ min, max }: Range): number {
  return (min + max) / 2;
}
