// Requirement: the assignment's texts are printed exactly. `hints` checks when they appear.

import type { Answer } from "../../../../core/game/types.js";
import {
  type Evidence,
  type Finding,
  fail,
  gameUpTo,
  pass,
  type Requirement,
  unknown,
} from "../finding.js";
import { printedIn, repliesOf } from "../game.js";
import { playToWin } from "../plans.js";
import { isWon } from "../round.js";
import * as words from "../words.js";
import { hasError } from "./errors.js";
import { unreliableHints } from "./hints.js";

export const texts: Requirement = {
  judge(evidence) {
    const findings = (["higher", "lower", "correct"] as const).map((answer) =>
      judgeText(answer, evidence),
    );
    const fault = findings.find((finding) => finding?.result === "fail");
    if (fault || !findings.includes(undefined)) return fault ?? findings[0];
    return unreliableHints(evidence) && unknown(words.dependsOnText("hints"));
  },
  plan: playToWin,
};

function judgeText(answer: Answer, evidence: Evidence): Finding | undefined {
  const { rounds, assignment } = evidence;
  const text = assignment.texts[answer];
  if (!text || rounds.some((round) => printedIn(repliesOf(round)).includes(text)))
    return pass(words.TEXTS_MATCH);
  const proof = rounds.find((round) =>
    answer === "correct"
      ? isWon(round) && !hasError(round, evidence)
      : round.misses > 0 && [answer, "miss"].includes(round.turns[0]?.hints[0] ?? ""),
  );
  const turn = answer === "correct" ? proof?.last : proof?.turns[0];
  return proof && turn && fail(words.wrongTextText(text), gameUpTo(proof, turn.index));
}
