// What the coach says of a round, in the words of its variant.

import type { Verdict } from "../coach/review.js";
import { costliest, isFlawless } from "../coach/review.js";
import { FLAWLESS, worstCaseText } from "../coach/words.js";
import { candidateCount } from "../game/candidates.js";
import type { Writer } from "../numbers/write.js";
import type { Round } from "../round/round.js";
import { isDevious } from "../round/round.js";
import { candidatesOf, judgedTurn, judgedTurns, worstCaseOf } from "../variants/board.js";
import type { Outcome, ReportRow } from "./report.js";

export function hintOn(round: Round, write: Writer): string {
  return round.variant.words.hint(candidatesOf(round), write);
}

export function oddsOn(round: Round, write: Writer): string | undefined {
  return round.variant.words.odds(round.game.rules, isDevious(round), write);
}

/** On the last guess, if there is one. */
export function verdictOn(
  round: Round,
  write: Writer,
): { readonly verdict: Verdict; readonly text: string } | undefined {
  const { turns } = round.game;
  const { words } = round.variant;
  const last = turns.at(-1);
  if (!last) return undefined;
  const turn = judgedTurn(round, last, turns.length - 1);
  const text = words.verdict(turn, write);
  return {
    verdict: turn.verdict,
    text: turn.gaveAwayWin ? `${text} ${words.lostWin(turn, write)}` : text,
  };
}

/** On the costliest miss, if any cost something. A hit is never held against the player. */
export function tipOn(round: Round, write: Writer): string | undefined {
  const turn = costliest(judgedTurns(round).filter(({ answer }) => answer !== "correct"));
  return turn && round.variant.words.tip(turn, write);
}

/** How the game compares with perfect play. Against a devious host, par is out of reach. */
export function standingOn(round: Round, write: Writer): string {
  const flawless = isFlawless(judgedTurns(round));
  const comparison = isDevious(round)
    ? worstCaseText(round.game, worstCaseOf(round), write)
    : round.variant.words.standing(round.game, flawless, write);
  return flawless ? `${FLAWLESS} ${comparison}` : comparison;
}

/** As much of the standing as a review's summary does not say too. It may be empty. */
export function remarkOn(round: Round, write: Writer): string {
  if (isDevious(round)) return standingOn(round, write);
  const remark = round.variant.words.remark?.(round.game.rules, write) ?? "";
  return isFlawless(judgedTurns(round)) ? `${FLAWLESS} ${remark}`.trimEnd() : remark;
}

/** Such as "cost 0.09, luck -0.40". */
export function figuresText({ figures }: ReportRow): string {
  return figures.map(([title, value]) => `${title.toLowerCase()} ${value}`).join(", ");
}

export function outcomeLines({ answer, left, worstCase }: Outcome, write: Writer): string[] {
  const heading = answer === "lower" ? "If too high" : "If too low";
  if (worstCase === 0) return [heading, "This answer could not come."];
  return [
    heading,
    `${write.count(candidateCount(left), "number")} left`,
    `up to ${write.count(worstCase, "more guess", "more guesses")}`,
  ];
}
