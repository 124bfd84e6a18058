// Requirement: the losing message reveals a number that fits the hints.

import { contains, overlap, size } from "../../../core/game/range.js";
import { closingNumbers, has, isLost, ofKind, type SeenRound } from "../evidence.js";
import { missAtEdges, playOneRound } from "../playing/plans.js";
import * as words from "../words.js";
import { fail, pass, type Requirement, unknown } from "./finding.js";

/** A verdict needs this many losses, which must be over this share of all. */
const [LOSSES_WANTED, AGREEING_SHARE] = [4, 0.7];
/** A number is a constant if the hints rule it out in this share of the losses. */
const RULED_OUT_SHARE = 1 / 3;
/** A number that every loss names counts only if the hints left at most this share of the range. */
const NARROW_SHARE = 0.25;
/** Aiming to win this many turns past the limit makes a loss likely, with only a few numbers left. */
const TURNS_PAST_LIMIT = 2;

export const reveal: Requirement = {
  dependsOn: ["errors", "hints", "limit"],
  judge({ rules, rounds, candidates }) {
    if (rules.limit === undefined)
      return { ...unknown(words.NEEDS_LIMIT), advice: words.ADVICE.limit };
    // Losses with only one number left are skipped. The `limit` requirement judges those.
    const losses = ofKind(rounds, "lose")
      .filter((round) => isLost(round) && !has(round.last, "error"))
      .filter((round) => size(overlap(candidates(round), rules)) !== 1);
    const isAlwaysNamed = (number: number): boolean =>
      losses.every((round) => closingNumbers(round).includes(number));
    // A number that every loss names, even where the hints rule it out, is the limit or the like.
    const isConstant = (number: number): boolean =>
      isAlwaysNamed(number) &&
      losses.filter((round) => !contains(candidates(round), number)).length >=
        RULED_OUT_SHARE * losses.length;
    const fitting = (round: SeenRound, which: "numbers" | "newNumbers"): number[] =>
      closingNumbers(round, which).filter(
        (number) =>
          number !== round.last?.guess &&
          contains(candidates(round), number) &&
          !isConstant(number),
      );
    // A number proves nothing if its line was printed before, or if anything would have fitted.
    const named = losses.filter((round) =>
      fitting(round, "newNumbers").some(
        (number) => !isAlwaysNamed(number) || size(candidates(round)) <= NARROW_SHARE * size(rules),
      ),
    );
    const silent = losses.filter((round) => fitting(round, "numbers").length === 0);
    const isProved = ({ length }: readonly SeenRound[]): boolean =>
      length >= LOSSES_WANTED && length > AGREEING_SHARE * losses.length;
    if (isProved(named)) return pass(words.REVEALS);
    const [proof] = silent;
    return proof && isProved(silent)
      ? fail(words.noRevealText(overlap(candidates(proof), rules), proof.last?.guess ?? NaN), proof)
      : undefined;
  },
  plan({ rules }, count) {
    const turn = (rules.limit ?? 0) + TURNS_PAST_LIMIT;
    return size(rules) >= turn
      ? playOneRound("lose", { ...rules, limit: turn }, count, turn)
      : { ...missAtEdges(rules, count), kind: "lose" };
  },
};
