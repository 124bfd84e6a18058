// Requirement: the losing message reveals a number that fits the hints.

import { contains, overlap, size } from "../../../core/game/range.js";
import { closingNumbers, has, isLost, type Round } from "../events.js";
import { fail, pass, type Requirement, unknown } from "../finding.js";
import { missAtEdges, playOneRound } from "../plans.js";
import * as words from "../words.js";

const LOSSES_WANTED = 4;

export const reveal: Requirement = {
  dependsOn: ["errors", "hints", "limit"],
  judge({ rules, rounds, candidates }) {
    if (rules.limit === undefined)
      return { ...unknown(words.NEEDS_LIMIT), advice: words.ADVICE.limit };
    // Losses with only one number left are skipped. The `limit` requirement judges those.
    const losses = rounds
      .filter((round) => round.game.kind === "lose" && isLost(round) && !has(round.last, "error"))
      .filter((round) => size(overlap(candidates(round), rules)) !== 1);
    const isAlwaysNamed = (number: number): boolean =>
      losses.every((round) => closingNumbers(round).includes(number));
    // A number that every loss names, even where the hints rule it out, is the limit or the like.
    const isConstant = (number: number): boolean =>
      isAlwaysNamed(number) &&
      losses.filter((round) => !contains(candidates(round), number)).length >= losses.length / 3;
    const fitting = (round: Round, which: "numbers" | "newNumbers"): number[] =>
      closingNumbers(round, which).filter(
        (number) =>
          number !== round.last?.guess &&
          contains(candidates(round), number) &&
          !isConstant(number),
      );
    // A number proves nothing if its line was printed before, or if anything would have fitted.
    const named = losses.filter((round) =>
      fitting(round, "newNumbers").some(
        (number) => !isAlwaysNamed(number) || size(candidates(round)) <= size(rules) / 4,
      ),
    );
    const silent = losses.filter((round) => fitting(round, "numbers").length === 0);
    const isProved = ({ length }: readonly Round[]): boolean =>
      length >= LOSSES_WANTED && length > 0.7 * losses.length;
    if (isProved(named)) return pass(words.REVEALS);
    const [proof] = silent;
    return proof && isProved(silent)
      ? fail(
          words.noRevealText(overlap(candidates(proof), rules), proof.last?.guess ?? NaN),
          proof.game,
        )
      : undefined;
  },
  plan({ rules }, count) {
    // Aiming to win two turns past the limit makes a loss likely, with only a few numbers left. A
    // number in the closing text then rarely fits by chance.
    const turn = (rules.limit ?? 0) + 2;
    return size(rules) >= turn
      ? playOneRound("lose", { ...rules, limit: turn }, count, turn)
      : { ...missAtEdges(rules, count), kind: "lose" };
  },
};
