// Requirement: the losing message reveals a number that fits the hints.

import { contains, overlap, size } from "../../../../core/game/range.js";
import type { Range } from "../../../../core/game/types.js";
import { fail, pass, type Requirement, unknown } from "../finding.js";
import { printedIn } from "../game.js";
import { missAtEdges, playOneRound } from "../plans.js";
import { candidatesAfter, isLost, type Round } from "../round.js";
import { linesNotIn, numbersNamedIn } from "../text.js";
import * as words from "../words.js";
import { hasError } from "./errors.js";
import { unreliableHints } from "./hints.js";

const LOSSES_WANTED = 3;

export const reveal: Requirement = {
  judge(evidence) {
    const { rules, rounds } = evidence;
    if (rules.limit === undefined) return unknown(words.NEEDS_LIMIT);
    if (rounds.some(({ misses }) => misses > (rules.limit ?? 0)) && !rounds.some(isLost))
      return unknown(words.dependsOnText("limit"));
    // Losses with only one number left are skipped. The `limit` requirement judges those.
    const losses = rounds
      .filter(isLost)
      .filter(
        ({ kind, turns }) => kind === "lose" && size(overlap(candidatesAfter(turns), rules)) !== 1,
      );
    const errorFree = losses.filter((round) => !hasError(round, evidence));
    if (losses.length - errorFree.length >= LOSSES_WANTED)
      return unknown(words.dependsOnText("errors"));

    const isTrusted = !unreliableHints(evidence);
    const left = ({ turns }: Round): Range => candidatesAfter(isTrusted ? turns : []);
    const namedIn = ({ exchanges, last }: Round, isNew = false): number[] => {
      const earlier = isNew ? printedIn(exchanges.slice(0, last?.index)) : "";
      return numbersNamedIn(linesNotIn(printedIn(exchanges.slice(last?.index)), earlier));
    };
    // A number that appears in every loss, even where the hints rule it out, is not the secret
    // number. It is probably the limit or an end of the range.
    const isConstant = (number: number): boolean =>
      errorFree.every((round) => namedIn(round).includes(number)) &&
      errorFree.some((round) => !contains(left(round), number));
    const fitting = (round: Round, isNew: boolean): number[] =>
      namedIn(round, isNew).filter(
        (number) =>
          number !== round.last?.guess && contains(left(round), number) && !isConstant(number),
      );
    // A number in a line that was printed before, such as a prompt, proves nothing either way.
    const named = errorFree.map((round) => fitting(round, true)).filter(({ length }) => length > 0);
    const silent = errorFree.filter((round) => fitting(round, false).length === 0);
    const [proof] = silent;
    if (named.length >= LOSSES_WANTED && named.length > 0.7 * errorFree.length)
      return pass(words.REVEALS);
    if (proof && silent.length >= LOSSES_WANTED && silent.length > 0.7 * errorFree.length)
      return fail(words.noRevealText(overlap(left(proof), rules), proof.last.guess), proof);
    return undefined;
  },
  plan(evidence, count) {
    // Aiming to win two turns past the limit makes a loss likely, with only a few numbers left. A
    // number in the closing text then rarely fits by chance.
    const turn = (evidence.rules.limit ?? 0) + 2;
    if (size(evidence.rules) >= turn) return playOneRound("lose", evidence, count, turn);
    return { ...missAtEdges(evidence, count), kind: "lose" };
  },
};
