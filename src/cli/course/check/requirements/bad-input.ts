// Requirement: bad input does not win, end the game or use up a guess.

import { contains } from "../../../../core/game/range.js";
import type { Rules } from "../../../../core/game/types.js";
import { type Evidence, type Finding, fail, gameUpTo, pass, type Requirement } from "../finding.js";
import { type Game, hasEnded, repliesOf } from "../game.js";
import { edgeGuess } from "../plans.js";
import { isLost, type Round, readRound } from "../round.js";
import { phrasesOf } from "../text.js";
import * as words from "../words.js";

/** We type bad input before guess 1 and before guess 2, since different code may read each. */
const BAD_INPUT_INDEXES = [0, 2];

export function badInputsFor(rules: Rules): string[] {
  return ["abc", "", "-5", "4.5", "12abc"].filter(
    (line) => !line || !contains(rules, Number(line)),
  );
}

export const badInput: Requirement = {
  judge(evidence) {
    const findings = badInputsFor(evidence.rules).map((typed) => judgeInput(typed, evidence));
    const fault = findings.find((finding) => finding?.result === "fail");
    return fault ?? (findings.includes(undefined) ? undefined : findings[0]);
  },
  plan(evidence, count) {
    const { rules, wording } = evidence;
    const inputs = badInputsFor(rules);
    const typed = inputs[count % inputs.length];
    const next = (game: Game): string | number | undefined => {
      const { last, turns, misses } = readRound(game, wording, rules);
      if (last || misses >= missesExpected(evidence)) return undefined;
      return BAD_INPUT_INDEXES.includes(repliesOf(game).length)
        ? typed
        : edgeGuess(rules, turns.length, count);
    };
    return { kind: "bad-input", badInput: typed, next };
  },
};

/**
 * How many misses a game should still allow after bad input. This uses the limit that the game
 * really has, so that a wrong limit fails only the `limit` requirement.
 */
function missesExpected({ rounds, rules }: Evidence): number {
  const clean = rounds.filter(({ kind }) => kind === "edges").map(({ misses }) => misses);
  return Math.min(Math.max(1, ...clean), rules.limit ?? 3);
}

function judgeInput(typed: string, evidence: Evidence): Finding | undefined {
  const rounds = evidence.rounds.filter((round) => round.badInput === typed);
  const [direct] = rounds.flatMap((round) => judgeRepliesToBadInput(round, evidence) ?? []);
  if (direct) return direct;
  if (rounds.some(({ misses }) => misses >= missesExpected(evidence)))
    return pass(words.SURVIVES_BAD_INPUT);
  // One short game could be a lucky win whose wording we have not learnt, so a failure needs two.
  const [proof, another] = rounds.filter(isLost);
  return proof && another && fail(words.usesGuessText(typed, proof.turns.length), proof);
}

function judgeRepliesToBadInput(round: Round, { wording, rounds }: Evidence): Finding | undefined {
  const typed = round.badInput ?? "";
  // If the game ends even after a valid miss, bad input is not the cause of its ending.
  const goesOn = rounds.some(({ misses }) => misses > 0);
  for (const [index, reply] of round.exchanges.entries()) {
    if (index <= round.opening || reply.typed !== typed) continue;
    const proof = gameUpTo(round, index);
    if (phrasesOf(reply.printed).some((phrase) => wording.win.includes(phrase)))
      return fail(words.badInputText(typed, "won"), proof);
    if (hasEnded(reply) && goesOn) return fail(words.badInputText(typed, "ended"), proof);
    if (reply.end === "flood" || reply.end === "timeout")
      return fail(words.badInputText(typed, "stuck"), proof);
  }
  return undefined;
}
