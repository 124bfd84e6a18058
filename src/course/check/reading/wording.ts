// Learns how a game words its hints, its refusal, its win and the end of a round. It learns from
// every trial so far, so one odd trial is outweighed as more are played.

import { narrow } from "../../../core/game/game.js";
import { contains, size } from "../../../core/game/range.js";
import type { Range, Rules } from "../../../core/game/types.js";
import { type Hint, ofKind } from "../evidence.js";
import type { Exchange, Meanings, Recording, Run } from "./exchange.js";
import { repliesOf, runsOf } from "./exchange.js";
import type { HintTable } from "./hints.js";
import {
  hintsIn,
  label,
  labelEnds,
  learnHints,
  sidesWithoutHints,
  withExtraHints,
  withHints,
} from "./hints.js";
import { refusalsIn } from "./refusals.js";
import { countRuns, lossPhrases, phrasesByTurn, repeatRatesIn, usualPhrases } from "./routine.js";
import { countPhrases } from "./text.js";

/** How a game words everything but a win. */
interface Misses extends HintTable {
  readonly hasHints: boolean;
  /** The keys of the replies to a word, and to numbers far outside the range. */
  readonly refusals: readonly string[];
  readonly certainRefusals: readonly string[];
  /** The phrases of an ordinary miss. */
  readonly recurring: ReadonlySet<string>;
  /** Those, and the phrases that a game prints on a certain turn, such as its loss. */
  readonly routine: ReadonlySet<string>;
  readonly loss: readonly string[];
  readonly guessPrompts: ReadonlySet<string>;
}

export interface Wording extends Misses {
  readonly meanings: Meanings;
  readonly unhinted: readonly Hint[];
  readonly win: ReadonlySet<string>;
  /** The phrases that follow both a win and a loss, such as "Game over". */
  readonly ending: readonly string[];
  /** The prompts that follow a win, such as "Play again?". */
  readonly closingPrompts: ReadonlySet<string>;
}

/** A phrase belongs to an ordinary miss if it comes again soon in over this share of its runs. */
const RECURRING_SHARE = 0.4;
/** A phrase is routine if over this share of the runs at the ends have it. */
const ROUTINE_SHARE = 0.75;
/** A hint for near misses shows only in won rounds, where chance could put it on one side. */
const SIGHTINGS_IN_WON_ROUNDS = 8;
/** A win's phrase is over this many times as common in wins as in the misses before them. */
const WIN_ODDS = 2;

export function learnWording(all: readonly Recording[], rules: Rules, meanings: Meanings): Wording {
  const recordings = all.filter(({ trial }) => !trial.draw);
  const runs = runsOf(recordings);
  const misses = learnMisses(recordings, rules, meanings);
  const longest = Math.max(...runs.map((run) => run.filter((each) => goesOn(each, misses)).length));
  const won = ofKind(recordings, "win", "last-guess", "lose")
    .map((each) => upToWin(repliesOf(each), misses, rules, longest))
    .filter(({ length }) => length > 0);
  const labelled = won.map((run) => label(run, run.at(-1)?.guess ?? NaN));
  const isNewHint = (phrase: string): boolean => misses.hasHints && !misses.literal.has(phrase);
  const hints = withHints(misses, labelled, SIGHTINGS_IN_WON_ROUNDS, isNewHint);
  const hinted = { ...misses, ...withExtraHints(hints, runs.flat(), meanings) };
  const unhinted = sidesWithoutHints(recordings, rules);
  return { ...hinted, ...learnWins(won, hinted), meanings, unhinted };
}

function learnMisses(all: readonly Recording[], rules: Rules, meanings: Meanings): Misses {
  const edges = ofKind(all, "edges").map(repliesOf);
  const rates = repeatRatesIn(
    ofKind(all, "edges", "far", "win", "last-guess").map(repliesOf),
    rules,
  );
  const { far, certain, likely } = refusalsIn(all, rules, meanings);
  const hintsFrom = (recordings: readonly Recording[]): HintTable =>
    learnHints(labelEnds(recordings, rules, certain), rates, meanings);
  const inside = hintsFrom(ofKind(all, "edges"));
  // Both ends get the same true hint when the number lies above them.
  const isInside = far !== undefined || [...inside.learnt.values()].includes("lower");
  const table = isInside ? inside : hintsFrom(ofKind(all, "edges", "far"));
  const hasHints = table.learnt.size + table.literal.size > 0;
  const hasHint = (reply?: Exchange): boolean => !!reply && hintsIn(reply, table).length > 0;

  const frequent = [...rates].flatMap(([phrase, rate]) => (rate > RECURRING_SHARE ? phrase : []));
  const recurring = new Set([...frequent, ...table.learnt.keys(), ...table.literal.keys()]);
  const isUsual = ({ end, question, phrases }: Exchange): boolean =>
    end === "waiting" && !question.offer && phrases.every((phrase) => recurring.has(phrase));
  const byTurn = phrasesByTurn(edges, recurring);
  return {
    ...table,
    hasHints,
    refusals: hasHints ? likely : [],
    certainRefusals: certain,
    recurring,
    routine: new Set([...recurring, ...byTurn.flat(), ...usualPhrases(edges, ROUTINE_SHARE)]),
    loss: lossPhrases(edges, byTurn, rules, hasHint),
    guessPrompts: guessPromptsIn(all, hasHints ? hasHint : isUsual),
  };
}

/** The prompt for the first guess, and each prompt at which a guess was answered as a miss. */
function guessPromptsIn(
  all: readonly Recording[],
  isMiss: (reply: Exchange) => boolean,
): Set<string> {
  const beforeMiss = runsOf(all).flatMap((run) =>
    run.slice(1).flatMap((next, turn) => (isMiss(next) ? (run[turn] ?? []) : [])),
  );
  const first = all.flatMap(({ exchanges, opening }) => exchanges[opening] ?? []);
  return new Set([...first, ...beforeMiss].map(({ prompt }) => prompt));
}

function goesOn({ end, prompt }: Exchange, { guessPrompts }: Misses): boolean {
  return end === "waiting" && guessPrompts.has(prompt);
}

/** The replies up to the first that can only be a win, or none. Some run had `longest` misses. */
function upToWin(run: Run, misses: Misses, rules: Rules, longest: number): Run {
  let left: Range = rules;
  for (const [turn, reply] of run.entries()) {
    const { guess = NaN, phrases, key } = reply;
    const answer = hintsIn(reply, misses).at(-1);
    const isOnlyOneLeft = size(left) === 1 && left.min === guess;
    const isEarly = turn < Math.min(longest, (rules.limit ?? Infinity) - 1);
    const isWin = goesOn(reply, misses)
      ? isOnlyOneLeft && !answer
      : isOnlyOneLeft || (!answer && isEarly);
    const isNew =
      phrases.some((phrase) => !misses.routine.has(phrase)) &&
      !misses.certainRefusals.includes(key);
    if (isWin && isNew && contains(rules, guess)) return run.slice(0, turn + 1);
    if (reply.question.offer) break;
    if (answer) left = narrow(left, { guess, answer });
  }
  return [];
}

function learnWins(
  won: readonly Run[],
  misses: Misses,
): Pick<Wording, "win" | "ending" | "closingPrompts"> {
  const { literal, routine, recurring } = misses;
  const wins = won.flatMap((run) => run.slice(-1));
  const inWins = [...countPhrases(wins)].filter(([phrase]) => !literal.has(phrase));
  const inMisses = countRuns(won.map((run) => run.slice(0, -1)));
  // "Play again?" may follow other endings too, so it is no sign of a win.
  const asked = wins.flatMap(({ question, lines }) =>
    question.offer && lines[1] ? (lines.at(-1)?.phrases ?? []) : [],
  );
  const win = inWins.filter(
    ([phrase, count]) =>
      !routine.has(phrase) &&
      !asked.includes(phrase) &&
      count > WIN_ODDS * (inMisses.get(phrase) ?? 0),
  );
  return {
    win: new Set(win.map(([phrase]) => phrase)),
    ending: inWins
      .flatMap(([phrase, count]) => (count > wins.length / 2 ? phrase : []))
      .filter((phrase) => routine.has(phrase) && !recurring.has(phrase) && !inMisses.has(phrase)),
    closingPrompts: new Set(
      wins.filter((each) => !goesOn(each, misses)).map(({ prompt }) => prompt),
    ),
  };
}
