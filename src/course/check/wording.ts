// Learns how a game words its hints, its refusal, its win and the end of a round. It learns from
// every game so far, so one odd game is outweighed as more are played.

import { narrow } from "../../core/game/game.js";
import { contains, size } from "../../core/game/range.js";
import type { Range } from "../../core/game/types.js";
import type { Assignment } from "../assignments/assignment.js";
import { type Exchange, type Game, type Hint, keyOf, repliesOf } from "./game.js";
import {
  type HintTable,
  hintsIn,
  label,
  labelEnds,
  learnHints,
  sidesWithoutHints,
  withExtraHints,
  withHints,
} from "./hints.js";
import { refusalsIn } from "./refusals.js";
import { lossPhrases, phrasesByTurn, repeatRatesIn, usualPhrases } from "./routine.js";
import { countPhrases, phrasesInMost } from "./text.js";

export interface Wording extends HintTable {
  readonly unhinted: readonly Hint[];
  /** The keys of the replies to a word, and to numbers far outside the range. */
  readonly refusals: readonly string[];
  /** The phrases of an ordinary miss. */
  readonly recurring: ReadonlySet<string>;
  /** Those, and the phrases that a game prints on a certain turn, such as its loss. */
  readonly routine: ReadonlySet<string>;
  readonly win: ReadonlySet<string>;
  /** A reply that has most of the phrases of one of these lists ends the round. */
  readonly endings: readonly (readonly string[])[];
  readonly guessPrompts: ReadonlySet<string>;
  /** The prompts that follow a win, such as "Play again?". */
  readonly closingPrompts: ReadonlySet<string>;
}

/** A hint for near misses shows only in won games, where chance could put it on one side. */
const SIGHTINGS_IN_WON_GAMES = 8;

export function learnWording(all: readonly Game[], assignment: Assignment): Wording {
  const { rules } = assignment;
  const games = all.filter(({ draw }) => !draw);
  const runs = games.filter(({ kind }) => kind !== "bad-input" && kind !== "again").map(repliesOf);
  const ofKind = (...kinds: Game["kind"][]): Game[] =>
    games.filter(({ kind }) => kinds.includes(kind));
  const edges = ofKind("edges").map(repliesOf);
  const repeatRates = repeatRatesIn(
    ofKind("edges", "far", "win", "last-guess").map(repliesOf),
    rules,
  );
  const refusals = refusalsIn(games, assignment);
  const inside = learnHints(
    labelEnds(ofKind("edges"), rules, refusals.certain),
    repeatRates,
    assignment,
  );
  // Both ends get the same true hint when the number lies above them.
  const table =
    refusals.far !== undefined || [...inside.learnt.values()].includes("lower")
      ? inside
      : learnHints(
          labelEnds(ofKind("edges", "far"), rules, refusals.certain),
          repeatRates,
          assignment,
        );
  const frequent = [...repeatRates].flatMap(([phrase, rate]) => (rate > 0.4 ? phrase : []));
  const recurring = new Set([...frequent, ...table.learnt.keys(), ...table.literal.keys()]);
  const hasHint = (reply?: Exchange): boolean => !!reply && hintsIn(reply, table).length > 0;
  const hasHints = table.learnt.size + table.literal.size > 0;

  const leadsToMiss = (next: Exchange): boolean =>
    hasHints
      ? hasHint(next)
      : next.end === "waiting" &&
        !next.offer &&
        next.phrases.every((phrase) => recurring.has(phrase));
  const guessPrompts = new Set([
    ...games.flatMap(({ exchanges, opening }) => exchanges[opening]?.prompt ?? []),
    ...runs.flatMap((run) =>
      run.slice(1).flatMap((next, turn) => (leadsToMiss(next) ? (run[turn]?.prompt ?? []) : [])),
    ),
  ]);
  const byTurn = phrasesByTurn(edges, recurring);
  const routine = new Set([...recurring, ...byTurn.flat(), ...usualPhrases(edges, 0.75)]);
  const goesOn = ({ end, prompt }: Exchange): boolean =>
    end === "waiting" && guessPrompts.has(prompt);
  const longest = Math.min(
    (rules.limit ?? Infinity) - 1,
    Math.max(...runs.map((run) => run.filter(goesOn).length)),
  );

  /** A game's replies up to the first that can only be a win, or none. */
  const upToWin = (run: readonly Exchange[]): Exchange[][] => {
    let left: Range = rules;
    for (const [turn, reply] of run.entries()) {
      const { guess = NaN, phrases } = reply;
      const answer = hintsIn(reply, table).at(-1);
      const isOnlyOneLeft = size(left) === 1 && left.min === guess;
      const isWin = goesOn(reply)
        ? isOnlyOneLeft && !answer
        : isOnlyOneLeft || (!answer && turn < longest);
      const isNew =
        phrases.some((phrase) => !routine.has(phrase)) && !refusals.certain.includes(keyOf(reply));
      if (isWin && isNew && contains(rules, guess)) return [run.slice(0, turn + 1)];
      if (reply.offer) break;
      if (answer) left = narrow(left, { guess, answer });
    }
    return [];
  };
  const won = ofKind("win", "last-guess", "lose").map(repliesOf).flatMap(upToWin);
  const labelled = won.map((run) => label(run, run.at(-1)?.guess ?? NaN));
  const isNewHint = (phrase: string): boolean => hasHints && !table.literal.has(phrase);
  const hints = withExtraHints(
    withHints(table, labelled, SIGHTINGS_IN_WON_GAMES, isNewHint),
    runs.flat(),
    assignment,
  );
  const wins = won.flatMap((run) => run.slice(-1));
  const inWins = wins.map(({ phrases }) => phrases.filter((phrase) => !hints.literal.has(phrase)));
  const inMisses = countPhrases(
    won.map((run) => run.slice(0, -1).flatMap(({ phrases }) => phrases)),
  );
  const win = [...countPhrases(inWins)]
    .filter(([phrase, count]) => !routine.has(phrase) && count > 2 * (inMisses.get(phrase) ?? 0))
    .map(([phrase]) => phrase);
  const afterBoth = phrasesInMost(inWins).filter(
    (phrase) => routine.has(phrase) && !recurring.has(phrase) && !inMisses.has(phrase),
  );
  return {
    ...hints,
    unhinted: sidesWithoutHints(games, labelEnds(ofKind("edges"), rules)),
    refusals: hasHints ? refusals.likely : [],
    recurring,
    routine,
    win: new Set(win),
    endings: [afterBoth, lossPhrases(edges, byTurn, rules, hasHint)],
    guessPrompts,
    closingPrompts: new Set(wins.filter((reply) => !goesOn(reply)).map(({ prompt }) => prompt)),
  };
}
