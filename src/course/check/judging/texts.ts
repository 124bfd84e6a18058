// Requirement: the assignment's texts are printed exactly. `hints` checks when they appear.

import type { Answer } from "../../../core/game/types.js";
import { type Evidence, has, type Reaction } from "../evidence.js";
import { playToWin } from "../playing/plans.js";
import * as words from "../words.js";
import { type Finding, fail, pass, type Requirement, upTo } from "./finding.js";

export const texts: Requirement = {
  dependsOn: ["errors", "hints", "random"],
  judge(evidence) {
    const findings = (["higher", "lower", "correct"] as const).map((answer) =>
      judgeText(answer, evidence),
    );
    const fault = findings.find((finding) => finding?.result === "fail");
    return fault ?? (findings.includes(undefined) ? undefined : findings[0]);
  },
  plan: ({ rules }, count) => playToWin(rules, count),
};

function judgeText(
  answer: Answer,
  { rounds, assignment, rules, unhinted }: Evidence,
): Finding | undefined {
  const text = assignment.texts[answer];
  if (!text || rounds.some(({ turns }) => turns.some((turn) => turn.texts.includes(answer))))
    return pass(words.TEXTS_MATCH);
  const isDue = (turn: Reaction): boolean => {
    if (answer === "correct") return has(turn, "won") && !turn.error;
    const isBareEnd =
      unhinted.includes(answer) &&
      turn.events.join() === "miss" &&
      turn.guess === rules[answer === "higher" ? "min" : "max"];
    return isBareEnd || (has(turn, answer) && has(turn, "miss"));
  };
  const proof = rounds.find(({ trial, turns }) => trial.kind !== "far" && turns.some(isDue));
  return proof && fail(words.wrongTextText(text), upTo(proof, proof.turns.find(isDue)));
}
