// Sums up the recordings, by the wording that was learnt, as the evidence that requirements judge.

import { overlap, size } from "../../../core/game/range.js";
import type { Range } from "../../../core/game/types.js";
import type { Assignment } from "../../assignments/assignment.js";
import type { Evidence, Hint, SeenRound } from "../evidence.js";
import { ANY_NUMBER, has, isWon, ordinary, SIDES } from "../evidence.js";
import { directionOf } from "./direction.js";
import { type Played, roundIn } from "./events.js";
import type { Recording } from "./exchange.js";
import { refusesAll, takesGuesses } from "./likeness.js";
import type { Wording } from "./wording.js";

type Example = Evidence["examples"]["correct"];

/** The hints still count as true if this share of the rounds contradict themselves. */
const MISREAD_SHARE = 0.02;
/** A round shows where its number is once at most this share of the range is left. */
const NARROW_SHARE = 0.25;
/** A number that changes after fewer of the trials than this share is taken from the clock. */
const CLOCK_CHANGE_SHARE = 0.4;

export function evidenceOf(
  recordings: readonly Recording[],
  wording: Wording,
  assignment: Assignment,
): Evidence {
  const { rules } = assignment;
  const all = recordings.map((each) => ({ ...each, round: roundIn(each, wording) }));
  const unforced = all.filter(({ trial }) => !trial.draw);
  const rounds = unforced.map(({ round }) => round);
  const examples = examplesOf(unforced, wording);
  const contradictions = ordinary(rounds).filter(({ contradiction }) => contradiction).length;
  const hasTrueHints =
    contradictions <= MISREAD_SHARE * rounds.length && !!examples.higher === !!examples.lower;
  const candidates = (round: SeenRound): Range => {
    const isInTime = round.turns.length <= (rules.limit ?? Infinity);
    const guess = isWon(round) && isInTime ? round.last?.guess : undefined;
    if (guess !== undefined) return { min: guess, max: guess };
    return hasTrueHints && size(round.left) > 0 ? round.left : ANY_NUMBER;
  };
  return {
    assignment,
    rules,
    isUnderstood: takesGuesses(unforced, wording, rules),
    refusesAll: refusesAll(unforced),
    rounds,
    forced: all.flatMap(({ trial, round }) => (trial.draw ? round : [])),
    examples,
    direction: directionOf(unforced, wording, rules),
    unhinted: wording.unhinted,
    candidates,
    hasTrueHints,
    changes: changesIn(ordinary(rounds).map(candidates), rules),
  };
}

function changesIn(lefts: readonly Range[], rules: Range): Evidence["changes"] {
  const narrow = lefts.filter((left) => size(left) <= NARROW_SHARE * size(rules));
  const changes = narrow.filter((left, at) => size(overlap(left, narrow[at - 1] ?? left)) === 0);
  if (changes.length === 0) return "never";
  return changes.length < CLOCK_CHANGE_SHARE * (narrow.length - 1) ? "by-clock" : "each-game";
}

function examplesOf(
  played: readonly Played[],
  { learnt, literal, win }: Wording,
): Evidence["examples"] {
  const find = (event: Hint | "won", isIt: (phrase: string) => boolean): Example => {
    for (const { exchanges, round } of played)
      for (const { index } of round.turns.filter((turn) => has(turn, event)))
        for (const { text, phrases } of exchanges[index]?.lines ?? []) {
          const phrase = phrases.find(isIt);
          if (phrase) return { line: text.trim(), phrase };
        }
    return undefined;
  };
  const [higher, lower] = SIDES.map((side) =>
    find(side, (phrase) => (learnt.get(phrase) ?? literal.get(phrase)) === side),
  );
  return { higher, lower, correct: find("won", (phrase) => win.has(phrase)) };
}
