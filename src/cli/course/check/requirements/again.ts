// Requirement: a win offers another round. "y" gives a new number and count, and "n" exits.

import {
  type Evidence,
  type Finding,
  fail,
  gameUpTo,
  pass,
  type Requirement,
  repeatsToRuleOutLuck,
  unknown,
} from "../finding.js";
import { type Game, hasEnded } from "../game.js";
import { nextGuess, type RulesAndWording } from "../plans.js";
import { isLost, isWon, type Round, readRound } from "../round.js";
import { repeatsPrompt } from "../text.js";
import * as words from "../words.js";
import { statesCount } from "./count.js";
import { hasError } from "./errors.js";
import { unreliableHints } from "./hints.js";
import { random } from "./random.js";

/** A wrong count in the second round must be seen this often before it fails. */
const MISCOUNTS_WANTED = 5;

export const again: Requirement = {
  judge(evidence) {
    const wins = evidence.rounds.filter(isWon).filter((round) => !hasError(round, evidence));
    const [win] = wins;
    if (win && wins.every(({ last }) => hasEnded(last))) return fail(words.NO_PLAY_AGAIN, win);
    const played = wins.filter(({ kind }) => kind === "again");
    const [fault] = played.flatMap((first) => judgeRestart(first, evidence) ?? []);
    if (fault) return fault;

    const pairs = played.flatMap((first) => {
      const second = secondRound(first, evidence);
      return second && isWon(second) && second.turns.length > 1 ? { first, second } : [];
    });
    // We expect a guess count in the second round only if every first round printed one. A single
    // match could be a coincidence.
    const hasCount = pairs.every(({ first }) => first.turns.length === 1 || statesCount(first));
    const miscounted = hasCount ? pairs.filter(({ second }) => !statesCount(second)) : [];
    const proof = miscounted.filter(({ first }) => first.turns.length > 1)[MISCOUNTS_WANTED - 1];
    if (proof) return fail(words.COUNT_NOT_RESET, proof.first);
    const isNew = pairs.some(({ first, second }) => first.last.guess !== second.last.guess);
    if (isNew && pairs.length > 2 * miscounted.length + 1) return pass(words.PLAYS_AGAIN);
    const withPause = pairs.filter(({ first }) => first.pauses);
    if (isNew || !withPause[0] || withPause.length < repeatsToRuleOutLuck(evidence.rules))
      return unreliableHints(evidence) && unknown(words.dependsOnText("hints"));
    return random.judge(evidence)?.result === "pass"
      ? fail(words.NUMBER_NOT_RESET, withPause[0].first)
      : unknown(words.dependsOnText("random"));
  },
  plan(evidence, count) {
    const next = (game: Game): string | number | undefined => {
      const first = readRound(game, evidence.wording, evidence.rules);
      if (!isWon(first)) return first.last ? undefined : nextGuess(first, evidence, count);
      const second = secondRound(first, evidence);
      if (!second) return linesToRestart(first)[game.exchanges.length - 1 - first.last.index];
      if (!second.last) return nextGuess(second, evidence, count + 1);
      // After answering "n", we type one more guess to see whether the game has really stopped.
      return ["n", evidence.rules.min][game.exchanges.length - 1 - second.last.index];
    };
    // A game that seeds each round from the clock repeats its number unless a second has passed.
    return { kind: "again", next, pauses: count > 3 };
  },
};

/** The lines that start a second round: "y", then the answers to any repeated intro questions. */
function linesToRestart({ exchanges, opening, last }: Round): string[] {
  const reply = exchanges[(last?.index ?? 0) + 1]?.printed ?? "";
  const asked = exchanges
    .slice(0, opening + 1)
    .findLastIndex((each) => repeatsPrompt(reply, each.printed));
  const answers = asked < 0 ? [] : exchanges.slice(asked + 1, opening + 1);
  return ["y", ...answers.map(({ typed = "" }) => typed)];
}

function secondRound(first: Round, { wording, rules }: RulesAndWording): Round | undefined {
  const opening = (first.last?.index ?? 0) + linesToRestart(first).length;
  return opening < first.exchanges.length
    ? readRound({ ...first, opening }, wording, rules)
    : undefined;
}

function judgeRestart(first: Round, evidence: Evidence): Finding | undefined {
  const { wording, rules } = evidence;
  const afterYes = first.exchanges[(first.last?.index ?? 0) + 1];
  if (afterYes && hasEnded(afterYes)) return fail(words.IGNORES_YES, first);
  const second = secondRound(first, evidence);
  if (!second?.last || second.last.result === "unclear") return undefined;
  const losses = evidence.rounds.filter((round) => round.kind === "edges" && isLost(round));
  const usualLimit = Math.max(0, ...losses.map(({ turns }) => turns.length));
  if (isLost(second) && second.turns.length < usualLimit)
    return fail(words.COUNT_NOT_RESET, gameUpTo(first, second.last.index));
  const third = readRound({ ...first, opening: second.last.index + 1 }, wording, rules);
  return third.misses > 0 ? fail(words.IGNORES_NO, first) : undefined;
}
