// Requirement: the winning message states the number of guesses made.

import { worstCase } from "../../../../core/coach/perfect-play.js";
import { size } from "../../../../core/game/range.js";
import { fail, pass, type Requirement, unknown } from "../finding.js";
import { printedIn } from "../game.js";
import { hasNoOpenQuestion, playOneRound } from "../plans.js";
import { isWon, type Round } from "../round.js";
import { numbersNamedIn } from "../text.js";
import * as words from "../words.js";
import { hasError } from "./errors.js";
import { unreliableHints } from "./hints.js";

export const count: Requirement = {
  judge(evidence) {
    const { rounds, rules } = evidence;
    // A win on the first or the last guess may be worded differently.
    const wins = rounds
      .filter(isWon)
      .filter(hasNoOpenQuestion)
      .filter(({ kind }) => kind === "win" || kind === "last-guess")
      .filter(({ turns: { length }, last }) => ![1, rules.limit, last.guess].includes(length));
    const errorFree = wins.filter((round) => !hasError(round, evidence, "printed"));
    if (wins.length - errorFree.length > 2) return unknown(words.dependsOnText("errors"));

    // Games of one length prove little, since the game may always print that same number.
    const distinctLengths = (some: readonly Round[]): number =>
      new Set(some.map(({ turns }) => turns.length)).size;
    const [right, wrong] = [
      errorFree.filter(statesCount),
      errorFree.filter((each) => !statesCount(each)),
    ];
    const enough = (rules.limit ?? Infinity) > 3 ? 2 : 1;
    const [proof] = wrong;
    if (proof && distinctLengths(wrong) >= enough && wrong.length > 2 * right.length)
      return fail(words.wrongCountText(proof.turns.length), proof);
    if (distinctLengths(right) >= enough && right.length > 3 * wrong.length)
      return pass(words.COUNTS);
    return unreliableHints(evidence) && unknown(words.dependsOnText("hints"));
  },
  // We aim to win on different turns, so that the count varies even if the number stays the same.
  plan: (evidence, count) =>
    playOneRound("last-guess", evidence, count, worstCase(size(evidence.rules)) + (count % 3) - 1),
};

export function statesCount({ exchanges, turns, last }: Round): boolean {
  return numbersNamedIn(printedIn(exchanges.slice(last?.index))).includes(turns.length);
}
